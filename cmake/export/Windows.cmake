# The compiler adds its runtime.
set(text "See COPYING.MinGW-w64-runtime.txt at https://www.mingw-w64.org.\n")
foreach(path licenses/mingw64-crt/COPYING licenses/mingw-w64-crt/COPYING
    doc/mingw-w64-common/copyright)
  if(EXISTS /usr/share/${path})
    file(READ /usr/share/${path} text)
  endif()
endforeach()
# Debian's file goes on to the profiler, headers and tools, none of which is linked.
string(REGEX REPLACE "Files: mingw-w64-crt/profile.*" "" text "${text}")
pf_notice(MinGW-w64 "libmingw32.a(" "${text}")

# The manifest makes the program's arguments UTF-8, as the library's paths are.
enable_language(RC)
add_library(manifest OBJECT windows.rc)
set_target_properties(manifest PROPERTIES COMPILE_OPTIONS "")
target_include_directories(manifest PRIVATE .)
add_custom_target(copy_manifest ALL
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:manifest> lib/manifest.o VERBATIM)
add_dependencies(copy_manifest manifest)

list(APPEND link -l:manifest.o -mwindows -static-libgcc -Wl,--stack,8388608 -lwinmm -limm32 -lole32
  -loleaut32 -lversion -luuid -lsetupapi -ldinput8 -lws2_32)
