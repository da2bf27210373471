"""What a window would give the example: a GL context and pixels to draw into, with no display."""

from ctypes import CDLL, CFUNCTYPE, byref, c_int, c_void_p, create_string_buffer
from pathlib import Path
from typing import Any

SIDE = 256

EGL_SURFACELESS, EGL_OPENGL_API, EGL_NONE = 0x31DD, 0x30A2, 0x3038
EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE = 0x3033, 1, 0x3040, 8, 0x3024
EGL_WIDTH, EGL_HEIGHT, EGL_MAJOR_VERSION, EGL_MINOR_VERSION = 0x3057, 0x3056, 0x3098, 0x30FB
GL_COLOR_BUFFER_BIT, GL_RGB, GL_UNSIGNED_BYTE = 0x4000, 0x1907, 0x1401

egl = CDLL("libEGL.so.1")
for maker in (egl.eglGetProcAddress, egl.eglGetPlatformDisplay, egl.eglCreatePbufferSurface, egl.eglCreateContext):
    maker.restype = c_void_p


def load(name: str) -> int | None:
    address: int | None = egl.eglGetProcAddress(name.encode())
    return address


def gl(name: str, *types: Any) -> Any:
    return CFUNCTYPE(None, *types)(load(name) or 0)


def attributes(*numbers: int) -> Any:
    return (c_int * (len(numbers) + 1))(*numbers, EGL_NONE)


def start() -> None:
    """Makes a context current for the rest of the program."""
    display, config = c_void_p(egl.eglGetPlatformDisplay(EGL_SURFACELESS, None, None)), c_void_p()
    egl.eglInitialize(display, None, None)
    egl.eglBindAPI(EGL_OPENGL_API)
    wanted = attributes(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8)
    egl.eglChooseConfig(display, wanted, byref(config), 1, byref(c_int()))
    surface = c_void_p(egl.eglCreatePbufferSurface(display, config, attributes(EGL_WIDTH, SIDE, EGL_HEIGHT, SIDE)))
    version = attributes(EGL_MAJOR_VERSION, 4, EGL_MINOR_VERSION, 5)
    context = c_void_p(egl.eglCreateContext(display, config, None, version))
    if not context or not egl.eglMakeCurrent(display, surface, surface, context):
        raise RuntimeError("EGL has no OpenGL 4.5 context")
    gl("glClear", c_int)(GL_COLOR_BUFFER_BIT)


def save(path: str) -> None:
    """Writes the pixels as a PPM file."""
    pixels = create_string_buffer(SIDE * SIDE * 3)
    gl("glReadPixels", *[c_int] * 6, c_void_p)(0, 0, SIDE, SIDE, GL_RGB, GL_UNSIGNED_BYTE, pixels)
    rows = [pixels.raw[y * SIDE * 3:(y + 1) * SIDE * 3] for y in reversed(range(SIDE))]
    Path(path).write_bytes(f"P6 {SIDE} {SIDE} 255\n".encode() + b"".join(rows))
