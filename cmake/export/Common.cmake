# How to build the libraries for pictures, fonts, data and scripts, which every target has.

pf_fetch(zlib)
pf_compile(zlib . adler32.c compress.c crc32.c deflate.c inf*.c trees.c zutil.c)
pf_provide(zlib zlib zlib LICENSE)

# Games only read it.
pf_fetch(zstd)
pf_compile(zstd lib lib/common/*.c lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0 DYNAMIC_BMI2=0
  HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
pf_provide(zstd zstd zstd LICENSE)

pf_fetch(libspng)
pf_compile(spng spng spng/spng.c)
target_compile_definitions(spng PUBLIC SPNG_STATIC)
target_link_libraries(spng PRIVATE zlib)
pf_provide(spng spng libspng LICENSE)

pf_fetch(giflib)
pf_compile(gif . dgif_lib.c egif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c)
pf_provide(gif gif giflib COPYING)

# Its plain C gives the same pixels as its vector code, which would need an assembler.
function(pf_configure_jpeg)
  set(VERSION ${PF_libjpeg-turbo_VERSION})
  set(JPEG_LIB_VERSION 62)
  set(BITS_IN_JSAMPLE 8)
  set(D_ARITH_CODING_SUPPORTED 1)
  set(MEM_SRCDST_SUPPORTED 1)
  set(INLINE __inline__)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file("${source}/${header}.in" jpeg/${header})
  endforeach()
  target_include_directories(jpeg SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/jpeg")
endfunction()
pf_fetch(libjpeg-turbo)
pf_compile(jpeg . jaricom.c jcomapi.c jdapi*.c jdarith.c jdatasrc.c jdcoefct.c jdcolor.c jddctmgr.c
  jdhuff.c jdinput.c jdma*.c jdmerge.c jdp*.c jdsample.c jerror.c jidct*.c jmem*.c jquant*.c
  jsimd_none.c jutils.c)
pf_configure_jpeg()
pf_read_part("${source}/README.ijg" "The authors make NO WARRANTY" "REFERENCES")
string(PREPEND text "This software is based in part on the work of the Independent JPEG Group.\n\n")
pf_provide(jpeg jpeg libjpeg-turbo TEXT "${text}")

# Only its readers: Pageflip has it hint and draw nothing.
function(pf_configure_freetype)
  set(options "#include <freetype/config/ftoption.h>\n#define FT_CONFIG_OPTION_SYSTEM_ZLIB\n")
  foreach(option FT_CONFIG_OPTION_ENVIRONMENT_PROPERTIES FT_CONFIG_OPTION_USE_LZW
      FT_CONFIG_OPTION_MAC_FONTS FT_CONFIG_OPTION_INCREMENTAL FT_CONFIG_OPTION_SVG
      TT_CONFIG_OPTION_COLOR_LAYERS TT_SUPPORT_COLRV1 TT_CONFIG_OPTION_BDF
      TT_CONFIG_OPTION_BYTECODE_INTERPRETER TT_USE_BYTECODE_INTERPRETER
      TT_CONFIG_OPTION_SUBPIXEL_HINTING TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL)
    string(APPEND options "#undef ${option}\n")
  endforeach()
  file(CONFIGURE OUTPUT freetype/options.h CONTENT "${options}")
  file(CONFIGURE OUTPUT freetype/modules.h CONTENT "
    FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
    FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
    FT_USE_MODULE(FT_Driver_ClassRec, winfnt_driver_class)
    FT_USE_MODULE(FT_Module_Class, psaux_module_class)
    FT_USE_MODULE(FT_Module_Class, psnames_module_class)
    FT_USE_MODULE(FT_Module_Class, sfnt_module_class)\n")
  target_include_directories(freetype PRIVATE "${PROJECT_BINARY_DIR}")
  target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY
    "FT_CONFIG_OPTIONS_H=<freetype/options.h>" "FT_CONFIG_MODULES_H=<freetype/modules.h>")
endfunction()
pf_fetch(FreeType)
set(parts base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsystem base/ftwinfnt
  cff/cff gzip/ftgzip psaux/psaux psnames/psnames sfnt/sfnt truetype/truetype winfonts/winfnt)
list(TRANSFORM parts REPLACE ".+" "src/\\0.c")
pf_compile(freetype include ${parts})
pf_configure_freetype()
target_link_libraries(freetype PRIVATE zlib)
pf_provide(freetype freetype FreeType docs/FTL.TXT
  TEXT "This software is based in part on the work of the FreeType Team (https://freetype.org).\n\n")

pf_fetch(Expat)
pf_set_options(OFF EXPAT_BUILD_TOOLS EXPAT_BUILD_EXAMPLES EXPAT_BUILD_TESTS EXPAT_BUILD_DOCS
  EXPAT_BUILD_PKGCONFIG EXPAT_SHARED_LIBS EXPAT_ENABLE_INSTALL)
# A new C library's own random numbers would shut out players who have an older one.
pf_set_options(OFF EXPAT_WITH_ARC4RANDOM EXPAT_WITH_ARC4RANDOM_BUF)
add_subdirectory("${source}/expat" expat)
pf_provide(expat expat Expat COPYING)

pf_fetch(Lua)
pf_glob(files "${source}" src/*.c)
list(FILTER files EXCLUDE REGEX "/(luac?|linit|loadlib|l(io|os|db)lib)\\.c$")
add_library(lua STATIC ${files})
# As in Lua's own makefile and the systems' packages; with it, `a <= b` falls back on __lt.
target_compile_definitions(lua PRIVATE LUA_COMPAT_5_3)
# A game in Lua spends its time in these.
list(FILTER files INCLUDE REGEX "/l(api|do|func|gc|table|vm)\\.c$")
set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${for_speed}")
target_include_directories(lua SYSTEM PUBLIC "${source}/src")
pf_read_part("${source}/src/lua.h" "* Copyright" "****")
pf_provide(lua lua Lua TEXT "${text}")
