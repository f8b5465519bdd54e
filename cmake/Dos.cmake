# Gives the command that runs pageflip-listing, and the target or file that it depends on.
function(pageflip_find_translator command depends)
  set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../tools/listing")
  if(TARGET pageflip_listing)
    set(${command} "$<TARGET_FILE:pageflip_listing>" PARENT_SCOPE)
    set(${depends} pageflip_listing PARENT_SCOPE)
  elseif(EXISTS "${folder}/CMakeLists.txt")
    # The library is for another system, so the translator gets a build of its own.
    set(built "${CMAKE_BINARY_DIR}/pageflip-listing")
    if(NOT TARGET pageflip_host_listing)
      include(ExternalProject)
      ExternalProject_Add(pageflip_host_listing SOURCE_DIR "${folder}" BINARY_DIR "${built}"
        CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env
          --unset=CC --unset=CFLAGS --unset=LDFLAGS --unset=CMAKE_TOOLCHAIN_FILE
          ${CMAKE_COMMAND} -G "${CMAKE_GENERATOR}" -S <SOURCE_DIR> -B <BINARY_DIR>
        BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> INSTALL_COMMAND "" BUILD_ALWAYS ON)
    endif()
    set(${command} "${built}/bin/pageflip-listing" PARENT_SCOPE)
    set(${depends} pageflip_host_listing PARENT_SCOPE)
  else()
    get_property(launcher GLOBAL PROPERTY PAGEFLIP_CC)
    get_filename_component(installed "${launcher}" DIRECTORY)
    find_program(PAGEFLIP_LISTING pageflip-listing HINTS "${installed}" REQUIRED
      NO_CMAKE_FIND_ROOT_PATH)
    set(${command} "${PAGEFLIP_LISTING}" PARENT_SCOPE)
    set(${depends} "${PAGEFLIP_LISTING}" PARENT_SCOPE)
  endif()
endfunction()

# pageflip_add_dos_program(NAME SOURCES file... [ASSETS folder])
# Builds a DOS program's sources, unedited, on the VGA layer. Its data files are in ASSETS, which is
# by default the folder of the first source.
function(pageflip_add_dos_program name)
  cmake_parse_arguments(arg "" ASSETS SOURCES ${ARGN})
  get_target_property(stand_ins Pageflip::pageflip PAGEFLIP_DOS_HEADERS)
  pageflip_find_translator(translator translator_target)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}-translated")
  file(MAKE_DIRECTORY "${folder}")
  set(files "")
  set(outputs "")
  foreach(file IN LISTS arg_SOURCES)
    get_filename_component(file "${file}" ABSOLUTE)
    list(APPEND files "${file}")
    if(file MATCHES "\\.[Cc]([Pp][Pp])?$")
      list(LENGTH outputs number)
      list(APPEND outputs "${folder}/${number}.c")
    endif()
  endforeach()
  if(NOT outputs)
    message(FATAL_ERROR "pageflip_add_dos_program(${name}): SOURCES has no C file")
  endif()

  # The translator does the preprocessing, so it needs the flags for that.
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(FILTER flags INCLUDE REGEX "^-[DUI].")
  set(definitions "$<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>")
  set(includes "$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>")
  set(options "$<FILTER:$<TARGET_PROPERTY:${name},COMPILE_OPTIONS>,INCLUDE,^-[DUI].>")
  add_custom_command(OUTPUT ${outputs}
    COMMAND "${translator}" "${stand_ins}" "${folder}" ${files} ${flags} "${options}"
      "-D$<JOIN:PF_DOS$<SEMICOLON>${definitions},$<SEMICOLON>-D>"
      "-I$<JOIN:${includes},$<SEMICOLON>-I>"
    DEPENDS ${files} ${translator_target} DEPFILE "${folder}/inputs.d"
    COMMENT "Translating ${name}" COMMAND_EXPAND_LISTS VERBATIM)
  add_executable(${name} ${outputs})
  target_include_directories(${name} PRIVATE "${stand_ins}")
  target_link_libraries(${name} PRIVATE Pageflip::pageflip)
  # Strict C99 keeps names such as index and y1 out of the system's headers. The other flags allow
  # what DOS compilers did, and newer ones refuse or optimise away.
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/dos.flags" flags)
  separate_arguments(flags UNIX_COMMAND "${flags}")
  target_compile_options(${name} PRIVATE ${flags})

  if(NOT arg_ASSETS)
    list(GET files 0 first)
    get_filename_component(arg_ASSETS "${first}" DIRECTORY)
  endif()
  get_filename_component(assets "${arg_ASSETS}" ABSOLUTE)
  # Windows lets few users make a link. There, a program finds its files in the working folder.
  if(NOT CMAKE_HOST_WIN32)
    add_custom_command(TARGET ${name} POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink
      "${assets}" "$<TARGET_FILE_DIR:${name}>/${name}-assets" VERBATIM)
  endif()
endfunction()
