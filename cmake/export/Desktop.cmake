# How to build what Linux and Windows have besides: zips for mods, netplay, and SDL.

include(Zip.cmake)

pf_fetch(ENet)
pf_compile(enet include *.c)
if(NOT WIN32)
  target_compile_definitions(enet PRIVATE HAS_FCNTL HAS_POLL HAS_GETADDRINFO HAS_GETNAMEINFO
    HAS_INET_PTON HAS_INET_NTOP HAS_MSGHDR_FLAGS HAS_SOCKLEN_T)
endif()
pf_provide(enet enet ENet LICENSE)

# The portable code of what netplay calls, and of what sodium_init names.
pf_fetch(libsodium)
set(parts sodium/*.c randombytes/*.c randombytes/sysrandom/*.c crypto_verify/*/*.c
  crypto_aead/chacha20poly1305/*/*.c crypto_core/ed25519/*.c crypto_core/ed25519/*/*.c
  crypto_core/salsa/*/*.c crypto_generichash/*.c crypto_generichash/*/ref/*.c
  crypto_onetimeauth/*/*.c crypto_onetimeauth/*/donna/*.c crypto_pwhash/argon2/*.c
  crypto_scalarmult/*/ref10/*.c crypto_scalarmult/curve25519/*.c crypto_stream/chacha20/*.c
  crypto_stream/salsa20/*.c crypto_stream/chacha20/ref/*.c crypto_stream/salsa20/ref/*.c)
list(TRANSFORM parts PREPEND src/libsodium/)
pf_compile(sodium src/libsodium/include ${parts})
configure_file("${source}/builds/msvc/version.h" sodium/sodium/version.h COPYONLY)
target_include_directories(sodium SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/sodium"
  "${source}/src/libsodium/include/sodium" PRIVATE "${PROJECT_BINARY_DIR}/sodium/sodium")
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1)
target_compile_options(sodium PRIVATE -fno-strict-aliasing -fno-strict-overflow)
pf_provide(sodium sodium libsodium LICENSE)

# SDL is linked in, so a player needs to install nothing. On Linux it opens the player's own X11,
# Wayland, OpenGL, PulseAudio or ALSA when it runs, so it fits that machine's drivers.
pf_fetch(SDL)
pf_set_options(ON SDL_STATIC SDL2_DISABLE_INSTALL SDL2_DISABLE_UNINSTALL SDL2_DISABLE_SDL2MAIN)
pf_set_options(OFF SDL_SHARED SDL_TEST SDL_CCACHE SDL_VULKAN SDL_HIDAPI_LIBUSB SDL_LIBSAMPLERATE
  SDL_ARTS SDL_ESD SDL_JACK SDL_NAS SDL_OSS SDL_SNDIO SDL_RPI SDL_VIVANTE SDL_MMX SDL_3DNOW
  SDL_PIPEWIRE) # which serves PulseAudio's and ALSA's programs
if(WIN32)
  pf_set_options(OFF SDL_OPENGLES)
endif()
add_subdirectory("${source}" sdl2)
target_compile_definitions(SDL2-static PRIVATE SDL_HAVE_YUV=0 SDL_HAVE_RLE=0 SDL_HAVE_BLIT_AUTO=0)
pf_provide(sdl2 SDL2-static SDL LICENSE.txt src/hidapi/LICENSE-orig.txt)

# A player's own FluidSynth is opened if it is there. Nothing of it is linked or shipped.
add_library(PageflipGiven::fluidsynth INTERFACE IMPORTED)

list(APPEND link -s)
if(WIN32)
  include(Windows.cmake)
else()
  include(Linux.cmake)
endif()
