//! What a window would give the example: a GL context and pixels to draw into, with no display.

use std::ffi::{c_char, c_void, CStr};
use std::{fs, io, ptr::null_mut};

const SIDE: i32 = 256;

const EGL_SURFACELESS: u32 = 0x31DD;
const EGL_OPENGL_API: u32 = 0x30A2;
const EGL_NONE: i32 = 0x3038;
/// A pbuffer for OpenGL, with 8 bits of red.
const CONFIG: [i32; 7] = [0x3033, 1, 0x3040, 8, 0x3024, 8, EGL_NONE];
const SIZE: [i32; 5] = [0x3057, SIDE, 0x3056, SIDE, EGL_NONE];
const VERSION: [i32; 5] = [0x3098, 4, 0x30FB, 5, EGL_NONE];
const GL_COLOR_BUFFER_BIT: u32 = 0x4000;
const GL_RGB: u32 = 0x1907;
const GL_UNSIGNED_BYTE: u32 = 0x1401;

type Object = *mut c_void;

#[link(name = "EGL")]
#[link(name = "OpenGL")]
extern "C" {
    fn eglGetProcAddress(name: *const c_char) -> *const c_void;
    fn eglGetPlatformDisplay(platform: u32, native: Object, list: Object) -> Object;
    fn eglInitialize(display: Object, major: *mut i32, minor: *mut i32) -> u32;
    fn eglBindAPI(api: u32) -> u32;
    fn eglChooseConfig(
        display: Object,
        list: &[i32; 7],
        out: &mut Object,
        max: i32,
        count: &mut i32,
    ) -> u32;
    fn eglCreatePbufferSurface(display: Object, config: Object, list: &[i32; 5]) -> Object;
    fn eglCreateContext(display: Object, config: Object, share: Object, list: &[i32; 5]) -> Object;
    fn eglMakeCurrent(display: Object, draw: Object, read: Object, context: Object) -> u32;
    fn glClear(mask: u32);
    fn glReadPixels(x: i32, y: i32, width: i32, height: i32, format: u32, kind: u32, out: *mut u8);
}

/// Makes a context current for the rest of the thread.
pub fn open() -> io::Result<()> {
    unsafe {
        let display = eglGetPlatformDisplay(EGL_SURFACELESS, null_mut(), null_mut());
        let mut config = null_mut();
        eglInitialize(display, null_mut(), null_mut());
        eglBindAPI(EGL_OPENGL_API);
        eglChooseConfig(display, &CONFIG, &mut config, 1, &mut 0);
        let surface = eglCreatePbufferSurface(display, config, &SIZE);
        let context = eglCreateContext(display, config, null_mut(), &VERSION);
        if context.is_null() || eglMakeCurrent(display, surface, surface, context) == 0 {
            return Err(io::Error::other("EGL has no OpenGL 4.5 context"));
        }
        glClear(GL_COLOR_BUFFER_BIT);
    }
    Ok(())
}

pub fn load(name: &CStr) -> *const c_void {
    unsafe { eglGetProcAddress(name.as_ptr()) }
}

/// Writes the pixels as a PPM file.
pub fn save(path: &str) -> io::Result<()> {
    let mut file = format!("P6 {SIDE} {SIDE} 255\n").into_bytes();
    let mut row = [0; SIDE as usize * 3];
    for y in (0..SIDE).rev() {
        unsafe { glReadPixels(0, y, SIDE, 1, GL_RGB, GL_UNSIGNED_BYTE, row.as_mut_ptr()) };
        file.extend(row);
    }
    fs::write(path, file)
}
