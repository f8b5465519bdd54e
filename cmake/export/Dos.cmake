# What DOS has besides: zips, for its one data file and for mods, and the extender.

include(Zip.cmake)
include(StandIns.cmake)
target_compile_definitions(expat PRIVATE XML_POOR_ENTROPY)
target_compile_definitions(spng PRIVATE SPNG_DISABLE_OPT)
target_compile_definitions(miniaudio INTERFACE MA_NO_PTHREAD_IN_HEADER MA_NO_RUNTIME_LINKING
  MA_NO_SSE2 MA_NO_AVX2 MA_DR_MP3_NO_SIMD)
# These would be far too slow if each step of a float were a call, and no state depends on them.
foreach(decoder vorbis opus_codec opus)
  target_compile_options(${decoder} PRIVATE -O2 -m80387)
endforeach()
# Most of libxmp is loaders, which stay small. For pow and log, see src/os/dos/quick_math.c.
get_target_property(files xmp SOURCES)
list(FILTER files INCLUDE REGEX "/(filter|mix_all|mixer|period|player)\\.c$")
set_source_files_properties(${files} PROPERTIES
  COMPILE_OPTIONS "-O2;-UHAVE_POWF;-Dpow=pf__quick_pow;-Dlog=pf__quick_log")
target_compile_options(sonivox PRIVATE -O2)
target_compile_options(zlib PRIVATE -O2)

get_filename_component(own ../../src ABSOLUTE)
pf_glob(files "${own}/os/dos/extender" *.c *.S)
add_library(extender STATIC ${files})
target_include_directories(extender PRIVATE "${own}")
target_compile_options(extender PRIVATE -ffreestanding)

add_custom_command(OUTPUT lib/program.ld
  COMMAND ${CMAKE_C_COMPILER} -E -P "-I${own}" "${own}/os/dos/program.ld.S" -o lib/program.ld
  DEPENDS "${own}/os/dos/program.ld.S" "${own}/os/dos/layout.h" VERBATIM)
add_custom_target(linker_script ALL DEPENDS lib/program.ld)

# The C library and Pageflip call each other.
set(first_link -Wl,--start-group)
list(APPEND link -lextender -lm -lc -Wl,--end-group -nostdlib -static -no-pie -Wl,-T,program.ld
  -Wl,--build-id=none -Wl,-z,noexecstack)

# Once Pageflip's own target is there.
function(pf_finish_for_dos)
  set_source_files_properties("${own}/formats/audio/mp3_frame.c"
    TARGET_DIRECTORY pageflip PROPERTIES COMPILE_OPTIONS "-O2;-m80387")
  set(often_run floats integers quick_math soft_float)
  list(TRANSFORM often_run REPLACE ".+" "${own}/os/dos/\\0.c")
  set_source_files_properties(${often_run} TARGET_DIRECTORY pageflip PROPERTIES COMPILE_OPTIONS -O2)
endfunction()
