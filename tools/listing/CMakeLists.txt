# It is needed before any listing is compiled, so it takes a few files rather than the library.
# cmake/Dos.cmake also builds this folder alone, for this machine, when all else is for another.
cmake_minimum_required(VERSION 3.21)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(PageflipListing C)
  set(CMAKE_C_STANDARD 11)
  include("${root}/cmake/Compiler.cmake")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
foreach(name base/accents base/arena base/buffer base/error base/hash base/span
    os/files os/spelling os/system_posix os/system_windows vga/runtime/short_names)
  list(APPEND sources "${root}/src/${name}.c")
endforeach()
add_executable(pageflip_listing ${sources})
pf_strict(pageflip_listing)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(pageflip_listing PROPERTIES EXCLUDE_FROM_ALL ON) # until a listing needs it
endif()
target_include_directories(pageflip_listing PRIVATE .. "${root}/src" "${root}/include")
if(NOT MSVC)
  target_link_libraries(pageflip_listing PRIVATE m)
endif()
# The expression keeps a generator of several configurations from adding a folder.
set_target_properties(pageflip_listing PROPERTIES
  OUTPUT_NAME pageflip-listing RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
