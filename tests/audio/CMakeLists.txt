# Another library writes the files that are read.
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET GLOBAL sndfile)
target_link_libraries(test_audio_music PRIVATE PkgConfig::SNDFILE)
foreach(test cues device game music samples)
  target_link_libraries(test_audio_${test} PRIVATE PkgConfig::SDL2)
  target_compile_definitions(test_audio_${test} PRIVATE
    HAVE_DECODERS=$<AND:${PF_HAVE_VORBIS},${PF_HAVE_FLAC},${PF_HAVE_OPUS},${PF_HAVE_GSM},${PF_HAVE_SONIVOX},${PF_HAVE_MPG123},${PF_HAVE_XMP}>)
endforeach()
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET GLOBAL nettle)
target_link_libraries(test_audio_samples PRIVATE PkgConfig::NETTLE)
