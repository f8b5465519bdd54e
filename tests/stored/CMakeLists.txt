add_executable(keeper keeper.c)
pf_strict(keeper)
pageflip_add_fields(keeper)
target_link_libraries(keeper PRIVATE pageflip)
target_include_directories(keeper PRIVATE "${PROJECT_SOURCE_DIR}/src")
set_target_properties(keeper PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tests")
