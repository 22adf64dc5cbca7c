# The toolchain with which Debian's MinGW builds one static hexwright.exe.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# MinGW does not align the stack for AVX. A unity file has more sections than a plain object holds.
set(CMAKE_CXX_FLAGS_INIT
    "-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -DNOMINMAX")
# Linux's stack, for which the readers' limits on nesting were set.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
