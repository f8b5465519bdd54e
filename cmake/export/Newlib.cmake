# How to compile for DOS, and its C library. What that leaves to a system is in src/os/dos.

enable_language(ASM)
pf_fetch(newlib)
set(headers "${PROJECT_BINARY_DIR}/include")
# Its own stdatomic.h is older than the compiler's. The other two are written below, and to copy
# over them would compile everything again.
file(COPY "${source}/newlib/libc/include/" DESTINATION "${headers}"
  REGEX "/(stdatomic|newlib|_newlib_version)\\.h$" EXCLUDE)
set(options _NEWLIB_VERSION=\"${PF_newlib_VERSION}\" __NEWLIB__=4 __NEWLIB_MINOR__=5
  __NEWLIB_PATCHLEVEL__=0 _ATEXIT_DYNAMIC_ALLOC=1 _FVWRITE_IN_STREAMIO=1 _HAVE_LONG_DOUBLE=1
  _LDBL_EQ_DBL=1 _HAVE_CC_INHIBIT_LOOP_TO_LIBCALL=1 _MB_LEN_MAX=1 _WANT_IO_C99_FORMATS=1
  _WANT_IO_LONG_LONG=1 _WANT_IO_LONG_DOUBLE=1 _WANT_USE_GDTOA=1)
list(TRANSFORM options REPLACE "([^=]*)=(.*)" "#define \\1 \\2\n")
string(JOIN "" options ${options})
file(CONFIGURE OUTPUT "${headers}/_newlib_version.h" CONTENT "${options}")
file(CONFIGURE OUTPUT "${headers}/newlib.h" CONTENT "#include <_newlib_version.h>\n")

# Structs are laid out as on the other targets, so that states and saves agree. For floats, see
# src/os/dos/floats.h. There are no threads. Generic tuning takes the fewest instructions, and
# padding would only fill a small cache.
string(JOIN "\n" flags -m32 -march=i386 -mtune=generic -malign-double -mpreferred-stack-boundary=2
  -falign-functions=1 -falign-jumps=1 -falign-labels=1 -falign-loops=1
  -msoft-float -mno-fp-ret-in-387 -mlong-double-64 -fno-pie -fno-stack-protector
  -fno-stack-clash-protection -fcf-protection=none -fno-asynchronous-unwind-tables -fno-common
  -U_FORTIFY_SOURCE -Ulinux -U__linux -U__linux__ -U__gnu_linux__ -Uunix -U__unix -U__unix__
  -Ui386 -D__MSDOS__ -D_Thread_local= -nostdinc "-isystem \"${headers}\"" "-iwithprefix include")
file(CONFIGURE OUTPUT compile.flags CONTENT "${flags}\n")
# So that a change of flags compiles everything again.
string(MD5 mark "${flags}")
set(CMAKE_C_FLAGS "\"@${PROJECT_BINARY_DIR}/compile.flags\" -DPF_FLAGS=${mark}")
# CMake measured the compiler before it had those flags.
set(CMAKE_SIZEOF_VOID_P 4)
set(CMAKE_ASM_FLAGS "${CMAKE_C_FLAGS}")

set(parts ctype errno locale misc reent search signal stdio stdlib string syscalls time)
list(TRANSFORM parts APPEND /*.c)
pf_glob(files "${source}/newlib/libc" ${parts} machine/i386/*.S)
# These are parts of other files, or for wide characters or other systems; or the i386 has its own.
list(FILTER files EXCLUDE REGEX "/(_mallocr|nano-[^/]*|[^/]*64r|hash[^/]*|ndbm|unctrl|arc4[^/]*)\\.c$")
list(FILTER files EXCLUDE REGEX "/string/(mem(chr|cmp|cpy|move|set)|str(chr|len))\\.c$")
list(FILTER files EXCLUDE REGEX "/stdio/[^/]*w(printf|scanf|c|char|s|ide)(_u)?\\.c$")
add_library(libc STATIC ${files})
target_include_directories(libc PRIVATE "${source}/newlib/libc/string") # for its <../ctype/local.h>
target_compile_definitions(libc PRIVATE _LIBC HAVE_RENAME HAVE_MMAP=0)
target_compile_options(libc PRIVATE -std=gnu11 -fno-builtin)
# Built for size, they would go a byte at a time.
list(FILTER files INCLUDE REGEX "\\.S$")
set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS -O2)

pf_glob(files "${source}/newlib/libm" common/*.c math/*.c)
list(FILTER files EXCLUDE REGEX "/isgreater\\.c$")
add_library(libm STATIC ${files})
target_include_directories(libm PRIVATE "${source}/newlib/libm/common")
target_compile_definitions(libm PRIVATE _LIBC)
target_compile_options(libm PRIVATE -std=gnu11 -fno-builtin)
set_target_properties(libc libm PROPERTIES PREFIX "")

# The rest of its licences are for other systems and processors, of which nothing is built.
file(READ "${source}/COPYING.NEWLIB" text)
string(FIND "${text}" "(21) Free Software Foundation" end)
string(SUBSTRING "${text}" 0 ${end} common)
pf_read_part("${source}/COPYING.NEWLIB" "(26) Mike Barcroft" "(27)")
string(APPEND common "${text}")
pf_read_part("${source}/COPYING.NEWLIB" "(35) - Arm Ltd" "(36)")
pf_notice("newlib ${PF_newlib_VERSION}" "libc.a(" "${common}${text}")

# Nothing can be linked here, so the other libraries' searches for functions would all succeed.
pf_set_options(OFF HAVE__CLOSE HAVE__DUP HAVE__FDOPEN HAVE__FILENO HAVE__FSEEKI64 HAVE__FSTAT64
  HAVE__SETMODE HAVE__STAT64 HAVE__STRDUP HAVE__STRTOI64 HAVE__STRTOUI64 HAVE__UNLINK HAVE_CLONEFILE
  HAVE_EXPLICIT_MEMSET HAVE_FCHMOD HAVE_GETPROGNAME HAVE_GETSECURITYINFO HAVE_MEMCPY_S HAVE_SETMODE
  HAVE_STRERROR_S HAVE_STRERRORLEN_S HAVE_STRICMP HAVE_STRNCPY_S EXPAT_WITH_GETENTROPY
  EXPAT_WITH_GETRANDOM EXPAT_WITH_SYS_GETRANDOM)
