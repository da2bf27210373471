# A toolchain file: Clang in its MSVC mode, on Debian. Microsoft's SDK cannot be had there, so the
# headers and import libraries of Windows and of its Universal C Runtime are Wine's (libwine-dev).
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# Debian has clang-cl under its plain name only in LLVM's own folder.
find_program(clang clang REQUIRED NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
file(REAL_PATH ${clang} clang)
cmake_path(GET clang PARENT_PATH llvm)
set(CMAKE_C_COMPILER ${llvm}/clang-cl)
set(CMAKE_C_COMPILER_TARGET x86_64-pc-windows-msvc)
set(CMAKE_LINKER ${llvm}/lld-link)
set(CMAKE_AR ${llvm}/llvm-lib)
set(CMAKE_MT ${llvm}/llvm-mt)
set(CMAKE_RC_COMPILER ${llvm}/llvm-rc)

set(headers /usr/include/wine/wine)
string(JOIN " " CMAKE_C_FLAGS_INIT -imsvc${headers}/msvcrt -imsvc${headers}/windows
    /D_UCRT /DWINVER=0x0A00 /D_WIN32_WINNT=0x0A00
    # GLFW uses these names of the SDK, which Wine's headers lack.
    /D_WIN32_WINNT_WINXP=0x0501 /D_WIN32_WINNT_VISTA=0x0600 /D_WIN32_WINNT_WIN7=0x0601
    /DIDirectInputDevice8=IDirectInputDevice8W
    # Wine's start-up code has no guards for the stack.
    /GS-)

# Wine's runtime has no debug variant.
set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreadedDLL)
set(CMAKE_TRY_COMPILE_CONFIGURATION Release)

# Wine names its libraries otherwise, so these take the place of the usual ones.
set(CMAKE_C_STANDARD_LIBRARIES "" CACHE STRING "What every program and DLL links")
string(JOIN " " libraries /nodefaultlib /libpath:/usr/lib/x86_64-linux-gnu/wine/x86_64-windows
       libwinecrt0.a libucrtbase.a libkernel32.a libuser32.a libgdi32.a libshell32.a)
set(CMAKE_EXE_LINKER_FLAGS_INIT "${libraries} /entry:mainCRTStartup")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${libraries} /entry:DllMainCRTStartup")
