# pageflip_add_fields(TARGET)
# Compiles a target's C files through pageflip-cc, so that its state and saves are known by their
# fields. pageflip_add_game does this; call it for a library of a game's that reads or writes saves.
function(pageflip_add_fields target)
  get_property(launcher GLOBAL PROPERTY PAGEFLIP_CC)
  if(NOT launcher)
    # The library is for another system, but this machine may have Pageflip too.
    find_program(PAGEFLIP_CC pageflip-cc)
    set(launcher "${PAGEFLIP_CC}")
  endif()
  if(NOT launcher OR MSVC OR NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(STATUS "Pageflip: ${target} is built without pageflip-cc, so its fields are not known")
    return()
  endif()
  get_property(others TARGET ${target} PROPERTY C_COMPILER_LAUNCHER)
  set_property(TARGET ${target} PROPERTY C_COMPILER_LAUNCHER "${launcher}" ${others})
  if(TARGET pageflip_cc_ready)
    add_dependencies(${target} pageflip_cc_ready)
  endif()
endfunction()

# pageflip_add_game(NAME SOURCES file... [ASSETS folder])
# Builds a program on the library, and puts its assets where it looks for them.
function(pageflip_add_game name)
  cmake_parse_arguments(arg "" ASSETS SOURCES ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE Pageflip::pageflip)
  pageflip_add_fields(${name})
  if(arg_ASSETS)
    get_filename_component(assets "${arg_ASSETS}" ABSOLUTE)
    pf_put_beside(${name} "${assets}" ${name}-assets)
  endif()
endfunction()

# Makes a folder appear beside a program, under a name.
function(pf_put_beside program folder name)
  set(beside "$<TARGET_FILE_DIR:${program}>/${name}")
  # A link shows edits with no rebuild, but Windows lets few users make one.
  if(CMAKE_HOST_WIN32)
    add_custom_target(${name}
      COMMAND ${CMAKE_COMMAND} -E copy_directory "${folder}" "${beside}" VERBATIM)
    add_dependencies(${program} ${name})
  else()
    add_custom_command(TARGET ${program} POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E create_symlink "${folder}" "${beside}" VERBATIM)
  endif()
endfunction()
