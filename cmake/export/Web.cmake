file(READ "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT" text)
pf_notice(musl "/libc" "${text}")
pf_notice(Emscripten "/libc"
  "Copyright (c) 2010-2014 Emscripten authors. Under the MIT licence, as musl is below.\n")

include(StandIns.cmake)
# WebAssembly has no computed goto, so that would be a second switch.
target_compile_definitions(lua PRIVATE LUA_USE_JUMPTABLE=0)

# Asyncify lets a C loop wait for the browser. The page calls main once it has unpacked the files.
list(APPEND link -Os -msimd128 -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536
  -sASYNCIFY_IMPORTS=pf__page_sleep,pf__page_await_frame -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8388608
  -sINITIAL_MEMORY=33554432 -sEXIT_RUNTIME -sMODULARIZE -sEXPORT_NAME=createGame -sINVOKE_RUN=0
  -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS,callMain -sEXPORTED_FUNCTIONS=_main,_pf__page_mix)
# It rewrites whatever may reach a call through a pointer, in case that waits, and so all that uses
# stdio. These never wait. Each that a game lacks gives a warning, which the export hides.
string(JOIN , never_wait printf_core vfprintf __vfprintf_internal __fwritex fflush fclose fread
  __uflow __overflow __toread __fseeko_unlocked __ftello_unlocked qsort __qsort_r
  xmp_* libxmp_* hio_* spng_* spng__* inflate inflateInit2_ inflateEnd deflate deflateInit2_
  deflateEnd jpeg_* ZSTD_* XML_* FT_* ft_* TT_* tt_* cff_* cf2_* sfnt_*
  pf__next_line fitting_* pf__font_* pf_measure_text FLAC__* EAS_* vorbis_* opus_*
  lua_* luaC_* luaD_* luaE_* luaF_* luaG_* luaH_* luaL_* luaM_* luaO_* luaS_* luaT_* luaV_*
  pf__kit_* pf__runtime_* pf__heap_*
  pf_draw_* pf__ui_* pf__form_* pf_fill_* pf_mixer_* pf_picture_* pf__fail* pf__handles_*)
list(APPEND link -sASYNCIFY_REMOVE=${never_wait})
