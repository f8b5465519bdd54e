file(APPEND "${PF_NOTICES}" "\n======== Emscripten ========\n\n"
  "Copyright (c) 2010-2014 Emscripten authors. Under the MIT licence, as above.\n")
pf_add_notice(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")

# Asyncify lets a C loop wait for the browser. The page calls main once it has unpacked the files.
list(APPEND link -Os -msimd128 -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536
  -sASYNCIFY_IMPORTS=pf__page_sleep,pf__page_await_frame -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8388608
  -sINITIAL_MEMORY=33554432 -sEXIT_RUNTIME -sMODULARIZE -sEXPORT_NAME=createGame -sINVOKE_RUN=0
  -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS,callMain)
# It rewrites whatever may reach a call through a pointer, in case that waits. libxmp is full of
# such calls, and never waits. A pattern that matches nothing gives a warning, so one small function
# of each is kept even in a game with no music.
list(APPEND link -sASYNCIFY_REMOVE=xmp_*,libxmp_*,hio_*
  -sEXPORTED_FUNCTIONS=_main,_pf__page_mix,_xmp_syserrno,_libxmp_copy_adjust,_hio_error)
