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
target_compile_options(xmp PRIVATE -O2)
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
  set_source_files_properties("${own}/os/dos/floats.c" "${own}/formats/audio/mp3_frame.c"
    TARGET_DIRECTORY pageflip PROPERTIES COMPILE_OPTIONS -m80387)
  set_source_files_properties("${own}/os/dos/soft_float.c" "${own}/os/dos/integers.c"
    TARGET_DIRECTORY pageflip PROPERTIES COMPILE_OPTIONS -O2)
endfunction()
