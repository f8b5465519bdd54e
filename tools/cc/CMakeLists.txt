# It is needed before any game is compiled, so it takes a few files rather than the library.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(name base/arena base/buffer base/error base/hash base/span os/process)
  list(APPEND sources "${PROJECT_SOURCE_DIR}/src/${name}.c")
endforeach()
add_executable(pageflip_cc ${sources})
pf_strict(pageflip_cc)
target_include_directories(pageflip_cc PRIVATE
  .. "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(pageflip_cc PRIVATE m)
# The expression keeps a generator of several configurations from adding a folder.
set_target_properties(pageflip_cc PROPERTIES
  OUTPUT_NAME pageflip-cc RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
set_property(GLOBAL PROPERTY PAGEFLIP_CC "${PROJECT_BINARY_DIR}/bin/pageflip-cc")

# Ninja compiles a target while the programs that it depends on are still being linked, but waits
# for one of these.
add_custom_target(pageflip_cc_ready)
add_dependencies(pageflip_cc_ready pageflip_cc)
