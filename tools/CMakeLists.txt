file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/tools/(cc/[^/]*|listing/main\\.c)$")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/tools/(project|live|export)/[^/]*$|/tools/listing/")
  list(APPEND sources project/new.c)
endif()

# The editors are a library, so that tests can drive them with no window.
set(editor_files "/tools/(edit/.*|convert/art/sheet\\.c|cli/paths\\.c)$")
set(editor_sources ${sources})
list(FILTER editor_sources INCLUDE REGEX "${editor_files}")
list(FILTER editor_sources EXCLUDE REGEX "/edit/command\\.c$")
list(REMOVE_ITEM sources ${editor_sources})
add_library(pageflip_editor OBJECT ${editor_sources})
pf_strict(pageflip_editor)
set_target_properties(pageflip_editor PROPERTIES C_VISIBILITY_PRESET hidden)
target_include_directories(pageflip_editor PUBLIC
  . "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(pageflip_editor PUBLIC _XOPEN_SOURCE=700)

# The command holds the whole library: it calls inner functions, and `run` lends the public ones to
# the game that it loads.
add_executable(pageflip_command ${sources} $<TARGET_OBJECTS:pageflip>)
pf_strict(pageflip_command)
set_target_properties(pageflip_command PROPERTIES
  OUTPUT_NAME pageflip ENABLE_EXPORTS ON C_VISIBILITY_PRESET hidden)
target_link_libraries(pageflip_command PRIVATE pageflip_editor
  $<TARGET_PROPERTY:pageflip,LINK_LIBRARIES> ${CMAKE_DL_LIBS})

# An export records MIDI that has a SoundFont.
if(PF_HAVE_VORBIS)
  pkg_check_modules(VORBISENC REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
  target_link_libraries(pageflip_command PRIVATE PkgConfig::VORBISENC)
endif()
target_compile_definitions(pageflip_command PRIVATE PF_HAVE_VORBISENC=${PF_HAVE_VORBIS}
  PF_HAVE_DEFLATE=${PF_HAVE_DEFLATE})

# It finds the kit and the library by their places relative to itself, built or installed.
file(RELATIVE_PATH to_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}")
file(RELATIVE_PATH to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
target_compile_definitions(pageflip_editor PUBLIC
  KIT_FOLDER="${to_data}/pageflip/kit" LIBRARY_FOLDER="${to_lib}")
if(NOT WIN32)
  get_filename_component(share "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${to_data}/pageflip" ABSOLUTE)
  file(MAKE_DIRECTORY "${share}/kit")
  foreach(part CMakeLists.txt LICENSE cmake include src templates)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${share}/kit/${part}" SYMBOLIC)
  endforeach()
endif()
if(TARGET pageflip_cc)
  add_dependencies(pageflip_command pageflip_cc)
endif()
if(TARGET pageflip_shared)
  add_dependencies(pageflip_command pageflip_shared)
endif()

if(NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_HOST_WIN32)
  add_custom_command(TARGET pageflip_command POST_BUILD
    COMMAND pageflip_command --man > pageflip.1 VERBATIM)
endif()
