# The tables of expected results hold SHA-256 hashes.
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET GLOBAL nettle)
target_link_libraries(test_formats_samples PRIVATE PkgConfig::NETTLE)

foreach(probe font_probe picture_probe)
  add_executable(${probe} ${probe}.c)
  pf_strict(${probe})
  target_link_libraries(${probe} PRIVATE pageflip)
  target_include_directories(${probe} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${probe} PRIVATE _XOPEN_SOURCE=700)
  set_target_properties(${probe} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/../tests")
endforeach()
