# The toolchain file for DOS. Any GCC for x86 will do, since none of its libraries is used.
set(PF_DOS ON)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR i386)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
