file(APPEND "${PF_NOTICES}" "\n======== Emscripten ========\n\n"
  "Copyright (c) 2010-2014 Emscripten authors. Under the MIT licence, as above.\n")
pf_add_notice(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")

# Asyncify lets a C loop wait for the browser. The page calls main once it has unpacked the files.
list(APPEND link -Os -msimd128 -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536
  -sASYNCIFY_IMPORTS=pf__page_sleep,pf__page_await_frame -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8388608
  -sINITIAL_MEMORY=33554432 -sEXIT_RUNTIME -sMODULARIZE -sEXPORT_NAME=createGame -sINVOKE_RUN=0
  -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS,callMain
  -sEXPORTED_FUNCTIONS=_main,_pf__page_mix)
