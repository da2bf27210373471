//! The host's callbacks. A document may be used on any thread, so those that it keeps are `Sync`.
//! A panic in a callback aborts, since it cannot pass through C.

use std::ffi::{c_char, c_void, CStr};
use std::{cell::RefCell, marker::PhantomData, mem, ptr, slice};

use crate::{error::hear, sys, Field, Mesh, Mirror, Texture};

macro_rules! callbacks {
    ($(#[$attribute:meta])* $name:ident = $raw:ident) => {
        $(#[$attribute])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug)]
        pub struct $name<'k>(sys::$raw, PhantomData<&'k ()>);

        unsafe impl Mirror for $name<'_> {
            type Raw = sys::$raw;
        }
    };
}

macro_rules! none_by_default {
    ($($name:ident),*) => {
        $(impl Default for $name<'_> {
            fn default() -> Self {
                Self(unsafe { mem::zeroed() }, PhantomData)
            }
        })*
    };
}

callbacks! {
    /// The default is malloc and free. Make another with [`Mirror::from_raw`].
    Allocator = ringfx_allocator
}
callbacks! {
    /// Hears each failure and warning. The default only gives errors their message.
    Log = ringfx_log
}
callbacks! {
    /// Keeps linked programs between runs.
    ProgramCache = ringfx_program_cache
}
callbacks! {
    /// Where files come from. The default is the disk.
    FileSystem = ringfx_file_system
}
callbacks! {
    /// Answers `{"host": "name"}` in a file.
    Resolver = ringfx_resolver
}
none_by_default!(Allocator, ProgramCache, FileSystem, Resolver);

fn user_of<T>(host: &T) -> *mut c_void {
    ptr::from_ref(host).cast_mut().cast()
}

/// `user` came from `user_of::<T>`, and that borrow still holds.
unsafe fn host<'k, T>(user: *mut c_void) -> &'k T {
    unsafe { &*user.cast() }
}

impl<'k> Log<'k> {
    pub fn new<F: Fn(&str) + Sync>(function: &'k F) -> Self {
        unsafe extern "C" fn write<F: Fn(&str)>(user: *mut c_void, message: *const c_char) {
            let message = unsafe { CStr::from_ptr(message) }.to_string_lossy();
            hear(&message);
            let function = unsafe { host::<F>(user) };
            function(&message);
        }
        Self(sys::ringfx_log { write: Some(write::<F>), user: user_of(function) }, PhantomData)
    }
}

impl Default for Log<'_> {
    fn default() -> Self {
        Self::new(&|_: &str| {})
    }
}

/// What a [`ProgramCache`] calls. Keys cover the source and the driver.
pub trait Programs {
    fn load(&self, key: u64) -> Option<Vec<u8>>;
    fn store(&self, key: u64, program: &[u8]);
}

thread_local! {
    /// ringfx reads a loaded program before it makes the next callback.
    static LOADED_PROGRAM: RefCell<Option<Vec<u8>>> = const { RefCell::new(None) };
}

impl<'k> ProgramCache<'k> {
    pub fn new<P: Programs>(programs: &'k P) -> Self {
        unsafe extern "C" fn load<P: Programs>(
            user: *mut c_void,
            key: u64,
            size: *mut usize,
        ) -> *const c_void {
            let program = unsafe { host::<P>(user) }.load(key);
            let (start, length) =
                program.as_ref().map_or((ptr::null(), 0), |bytes| (bytes.as_ptr(), bytes.len()));
            LOADED_PROGRAM.set(program);
            unsafe { size.write(length) };
            start.cast()
        }
        unsafe extern "C" fn store<P: Programs>(
            user: *mut c_void,
            key: u64,
            data: *const c_void,
            size: usize,
        ) {
            unsafe { host::<P>(user).store(key, slice::from_raw_parts(data.cast(), size)) }
        }
        let raw = sys::ringfx_program_cache {
            load: Some(load::<P>),
            store: Some(store::<P>),
            user: user_of(programs),
        };
        Self(raw, PhantomData)
    }
}

/// What a [`FileSystem`] calls. Paths are UTF-8, with forward slashes.
pub trait Files: Sync {
    /// The whole file. `None` fails the load with `IO_ERROR`.
    fn read(&self, path: &str) -> Option<Vec<u8>>;

    /// Hears of each path before it is read: these are the files to watch for a reload.
    fn watch(&self, _path: &str) {}
}

impl<'k> FileSystem<'k> {
    pub fn new<F: Files>(files: &'k F) -> Self {
        unsafe extern "C" fn read<F: Files>(
            user: *mut c_void,
            path: *const c_char,
            bytes: *mut sys::ringfx_bytes,
        ) -> sys::ringfx_result {
            let path = unsafe { CStr::from_ptr(path) }.to_string_lossy();
            let Some(contents) = unsafe { host::<F>(user) }.read(&path) else {
                return sys::RINGFX_IO_ERROR;
            };
            let contents = Box::into_raw(contents.into_boxed_slice());
            unsafe {
                bytes.write(sys::ringfx_bytes { data: contents.cast(), size: contents.len() })
            };
            sys::RINGFX_OK
        }
        unsafe extern "C" fn release(_: *mut c_void, bytes: sys::ringfx_bytes) {
            let contents =
                ptr::slice_from_raw_parts_mut(bytes.data.cast::<u8>().cast_mut(), bytes.size);
            drop(unsafe { Box::from_raw(contents) });
        }
        unsafe extern "C" fn watch<F: Files>(user: *mut c_void, path: *const c_char) {
            unsafe { host::<F>(user).watch(&CStr::from_ptr(path).to_string_lossy()) }
        }
        let raw = sys::ringfx_file_system {
            read: Some(read::<F>),
            release: Some(release),
            watch: Some(watch::<F>),
            user: user_of(files),
        };
        Self(raw, PhantomData)
    }
}

/// What a [`Resolver`] calls. The world is borrowed meanwhile, so make the ids beforehand.
pub trait Resources {
    fn texture(&self, _name: &str) -> Option<Texture> {
        None
    }

    fn mesh(&self, _name: &str) -> Option<Mesh> {
        None
    }

    fn field(&self, _name: &str) -> Option<Field> {
        None
    }
}

impl<'k> Resolver<'k> {
    pub fn new<R: Resources>(resources: &'k R) -> Self {
        macro_rules! answer {
            ($method:ident, $id:ident) => {{
                unsafe extern "C" fn answer<R: Resources>(
                    user: *mut c_void,
                    name: *const c_char,
                ) -> sys::$id {
                    let name = unsafe { CStr::from_ptr(name) }.to_string_lossy();
                    let found = unsafe { host::<R>(user) }.$method(&name);
                    found.unwrap_or_default().into_raw()
                }
                Some(answer::<R>)
            }};
        }
        let raw = sys::ringfx_resolver {
            texture: answer!(texture, ringfx_texture),
            mesh: answer!(mesh, ringfx_mesh),
            field: answer!(field, ringfx_field),
            user: user_of(resources),
        };
        Self(raw, PhantomData)
    }
}
