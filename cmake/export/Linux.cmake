# SDL leaves out, without a word, each driver whose headers are not on this machine.
file(STRINGS "${PROJECT_BINARY_DIR}/sdl2/SDL_config.h.intermediate" drivers REGEX "^#define .*_DYNAMIC ")
foreach(driver X11 WAYLAND ALSA PULSEAUDIO)
  if(NOT drivers MATCHES "_DRIVER_${driver}_DYNAMIC ")
    list(APPEND missing ${driver})
  endif()
endforeach()
if(missing)
  list(JOIN missing ", " missing)
  pf_give_up("some players would have no picture or sound, since the headers of ${missing} are not "
    "installed. On Debian or Ubuntu: apt install libsdl2-dev. On Fedora: dnf builddep SDL2")
endif()

list(APPEND link -pthread -ldl)
