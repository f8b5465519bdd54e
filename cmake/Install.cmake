# What `cmake --install` and CPack lay out. The games add their own parts.
include(CMakePackageConfigHelpers)

set(libraries pageflip)
set(PF_DEFAULT_LIBRARY pageflip)
if(TARGET pageflip_shared)
  list(APPEND libraries pageflip_shared)
  set(PF_DEFAULT_LIBRARY pageflip_shared)
endif()
install(TARGETS ${libraries})
if(TARGET pageflip_cc)
  install(TARGETS pageflip_cc)
endif()
if(TARGET pageflip_listing)
  install(TARGETS pageflip_listing)
endif()
install(FILES include/pageflip.h TYPE INCLUDE)
install(DIRECTORY include/pageflip TYPE INCLUDE)
install(DIRECTORY include/dos DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/pageflip")
install(FILES ARCHITECTURE.md CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

# The manual comes with whatever else it links to.
file(GLOB pages docs/*.md)
foreach(page IN LISTS pages)
  file(READ "${page}" text)
  string(REGEX MATCHALL "\\(\\.\\./[a-z]+/[^)#]+" links "${text}")
  list(TRANSFORM links REPLACE "^\\(\\.\\./" "")
  foreach(linked IN LISTS links)
    get_filename_component(folder "${CMAKE_INSTALL_DOCDIR}/${linked}" DIRECTORY)
    if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/${linked}")
      install(DIRECTORY "${linked}" DESTINATION "${folder}")
    else()
      install(FILES "${linked}" DESTINATION "${folder}")
    endif()
  endforeach()
endforeach()

# Both descriptions find their files from where they lie, so an installation can be moved.
get_target_property(PF_LINK_FLAGS pageflip PF_LINK_FLAGS)
list(REMOVE_DUPLICATES PF_LINK_FLAGS)
list(JOIN PF_LINK_FLAGS " " PF_LINK_LINE)
file(RELATIVE_PATH PF_LIB_TO_PREFIX "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_PREFIX}")
set(made "${PROJECT_BINARY_DIR}/package")
configure_file(cmake/pageflip.pc.in "${made}/pageflip.pc" @ONLY)
configure_file(cmake/PageflipConfig.cmake.in "${made}/PageflipConfig.cmake.in" @ONLY)
file(GENERATE OUTPUT "${made}/PageflipConfig.cmake" INPUT "${made}/PageflipConfig.cmake.in")
write_basic_package_version_file("${made}/PageflipConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES "${made}/pageflip.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${made}/PageflipConfig.cmake" "${made}/PageflipConfigVersion.cmake"
  cmake/Games.cmake cmake/Dos.cmake cmake/dos.flags
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Pageflip")

if(PF_BUILD_PROGRAMS)
  install(TARGETS pageflip_command)
  install(FILES "${PROJECT_BINARY_DIR}/tools/pageflip.1"
    DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" OPTIONAL)
  install(FILES tools/cli/completion.bash RENAME pageflip
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  # The templates, and the sources that `pageflip export` builds.
  install(DIRECTORY cmake include src templates
    DESTINATION "${CMAKE_INSTALL_DATADIR}/pageflip/kit" REGEX "/templates/art$" EXCLUDE)
  install(FILES CMakeLists.txt LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/pageflip/kit")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pageflip)
set(CPACK_PACKAGE_CONTACT "The Pageflip project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_PACKAGE_DESCRIPTION "The library and its headers, the pageflip command, and four games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gcc | c-compiler, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.21), ninja-build, pkg-config, libsdl2-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "gdb, emscripten, g++-mingw-w64-x86-64, libfluidsynth3, timgm6mb-soundfont")
include(CPack)
