# How to build the libraries that read sound, which every target has. Encoders are left out.

pf_fetch(libogg)
pf_compile(ogg include src/bitwise.c src/framing.c)
set(INCLUDE_STDINT_H 1)
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
configure_file("${source}/include/ogg/config_types.h.in" ogg/ogg/config_types.h)
target_include_directories(ogg SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/ogg")
pf_provide(ogg ogg libogg COPYING)

pf_fetch(libvorbis)
pf_compile(vorbis include lib/bitrate.c lib/block.c lib/*book.c lib/envelope.c lib/floor?.c
  lib/info.c lib/lpc.c lib/lsp.c lib/mapping0.c lib/mdct.c lib/psy.c lib/registry.c lib/res0.c
  lib/smallft.c lib/synthesis.c lib/vorbisfile.c lib/window.c)
target_link_libraries(vorbis PUBLIC ogg)
pf_provide(vorbis vorbis libvorbis COPYING)

pf_fetch(Opus)
pf_compile(opus_codec include src/opus.c src/opus_decoder.c src/opus_multistream.c
  src/opus_multistream_decoder.c celt/bands.c celt/celt.c celt/celt_decoder.c celt/celt_lpc.c
  celt/cwrs.c celt/ent*.c celt/kiss_fft.c celt/laplace.c celt/m*.c celt/pitch.c celt/quant_bands.c
  celt/rate.c celt/vq.c silk/CNG.c silk/LPC_*.c silk/NLSF2A.c silk/NLSF_decode.c
  silk/NLSF_stabilize.c silk/NLSF_unpack.c silk/PLC.c silk/bwexpander*.c silk/code_signs.c
  silk/dec*.c silk/gain_quant.c silk/init_decoder.c silk/l??2l??.c silk/pitch_est_tables.c
  silk/resampler.c silk/resampler_private_*.c silk/resampler_rom.c silk/shell_coder.c silk/sort.c
  silk/stereo_MS_to_LR.c silk/stereo_decode_pred.c silk/sum_sqr_shift.c silk/table*.c)
target_include_directories(opus_codec PRIVATE "${source}/celt" "${source}/silk"
  "${source}/silk/float")
target_compile_definitions(opus_codec PRIVATE OPUS_BUILD VAR_ARRAYS HAVE_LRINTF ENABLE_HARDENING)
pf_provide(opus_codec opus_codec Opus COPYING)

pf_fetch(opusfile)
pf_compile(opus include src/info.c src/internal.c src/opusfile.c src/stream.c)
target_link_libraries(opus PUBLIC opus_codec ogg)
pf_provide(opus opus opusfile COPYING)

# The library alone is under Xiph's licence; its programs are not.
pf_fetch(libFLAC)
set(parts bitmath bitreader cpu crc fixed format lpc md5 memory stream_decoder)
list(TRANSFORM parts REPLACE ".+" "src/libFLAC/\\0.c")
if(WIN32)
  list(APPEND parts src/share/win_utf8_io/win_utf8_io.c)
endif()
pf_compile(flac include ${parts})
target_include_directories(flac PRIVATE "${source}/src/libFLAC/include")
target_compile_definitions(flac PUBLIC FLAC__NO_DLL PRIVATE FLAC__HAS_OGG=0 FLAC__NO_ASM
  HAVE_LROUND=1 HAVE_STDINT_H HAVE_INTTYPES_H HAVE_FSEEKO HAVE_BSWAP16 HAVE_BSWAP32
  PACKAGE_VERSION="${PF_libFLAC_VERSION}")
pf_provide(flac flac libFLAC COPYING.Xiph)

pf_fetch(libgsm)
pf_compile(gsm inc src/add.c src/decode.c src/gsm_create.c src/gsm_de*.c src/gsm_option.c
  src/*_term.c src/rpe.c src/table.c)
target_compile_definitions(gsm PRIVATE SASR WAV49 NeedFunctionPrototypes=1)
pf_provide(gsm gsm libgsm COPYRIGHT)

# A header, whose MP3 decoder is compiled inside one file of Pageflip's.
pf_fetch(miniaudio)
add_library(miniaudio INTERFACE)
target_include_directories(miniaudio SYSTEM INTERFACE "${source}")
add_library(PageflipGiven::miniaudio ALIAS miniaudio)
file(READ "${source}/LICENSE" text)
pf_notice("miniaudio ${PF_miniaudio_VERSION}" "libpageflip.a(mp3_frame." "${text}")

pf_fetch(Sonivox)
set(parts data flog math midi mididata mixbuf mixer pan pcm pcmdata public reverb reverbdata smf
  smfdata voicemgt wtengine wtsynth dlssynth mdls)
list(TRANSFORM parts PREPEND lib_src/eas_)
list(APPEND parts lib_src/wt_200k_G host_src/eas_config host_src/eas_report src/hostmm_ng)
list(TRANSFORM parts REPLACE ".+" "arm-wt-22k/\\0.c")
pf_compile(sonivox arm-wt-22k/host_src ${parts})
function(pf_configure_sonivox)
  set(NEW_HOST_WRAPPER ON)
  foreach(part MAJOR MINOR PATCH TWEAK)
    set(PROJECT_VERSION_${part} 0) # nothing reads it
  endforeach()
  configure_file("${source}/arm-wt-22k/host_src/eas.cmake" sonivox/eas.h @ONLY)
endfunction()
pf_configure_sonivox()
target_include_directories(sonivox SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/sonivox"
  PRIVATE "${source}/arm-wt-22k/lib_src" "${source}/fakes")
target_compile_definitions(sonivox PRIVATE UNIFIED_DEBUG_MESSAGES EAS_WT_SYNTH NUM_OUTPUT_CHANNELS=2
  MAX_SYNTH_VOICES=64 _FILTER_ENABLED DLS_SYNTHESIZER _REVERB_ENABLED _16_BIT_SAMPLES
  _SAMPLE_RATE_$<IF:$<BOOL:${PF_DOS}>,22050,44100>)
pf_provide(sonivox sonivox Sonivox NOTICE LICENSE)

pf_fetch(libxmp)
include("${source}/cmake/libxmp-sources.cmake")
# In this release a crafted Pha Packer file overruns an array (CVE-2025-47256), so another reader
# takes that one's place in the table.
list(FILTER LIBXMP_SRC_LIST_PROWIZARD EXCLUDE REGEX "/pha\\.c$")
pf_compile(xmp include ${LIBXMP_SRC_LIST} ${LIBXMP_SRC_LIST_PROWIZARD})
target_include_directories(xmp PRIVATE "${source}/src")
target_compile_definitions(xmp PUBLIC LIBXMP_STATIC PRIVATE LIBXMP_NO_DEPACKERS HAVE_POWF
  pw_pha=pw_np1)
pf_provide(xmp xmp libxmp docs/COPYING)
