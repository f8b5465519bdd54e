# The library and all that it needs, for one target. `pageflip export` builds this in its cache,
# through Prepare.cmake, and links each game with lib/ and link.flags.
cmake_minimum_required(VERSION 3.21)
project(PageflipExport C)

set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(BUILD_SHARED_LIBS OFF)
include(Fetch.cmake)
include(Sources.cmake)
include(Notices.cmake)
# The other libraries are built for size, and most of Pageflip, further down, for speed.
add_compile_options(-Os -DNDEBUG -ffunction-sections -fdata-sections -w)
set(for_speed -O2)
set(for_size -Os)
if(EMSCRIPTEN)
  # Its -Os stops all inlining, even where -O2 follows.
  list(PREPEND for_speed -sINLINING_LIMIT=0)
  list(APPEND for_size -sINLINING_LIMIT=1)
endif()

# pf_provide(NAME target source [licence_file...] [TEXT licence])
# Makes a target Pageflip's library NAME.
function(pf_provide name target library)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" TEXT "")
  set(text "${arg_TEXT}")
  add_library(PageflipGiven::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  foreach(path IN LISTS arg_UNPARSED_ARGUMENTS)
    file(READ "${source}/${path}" more)
    string(APPEND text "${more}\n")
  endforeach()
  pf_notice("${library} ${PF_${library}_VERSION}" "lib${name}.a(" "${text}")
  # A library comes before those that it uses.
  set(archives -l${name} ${archives} PARENT_SCOPE)
endfunction()

# pf_compile(TARGET include_folder pattern...), in `source`, for a library whose own build is not
# CMake, or makes much that a game does not need.
function(pf_compile target include)
  pf_glob(files "${source}" ${ARGN})
  add_library(${target} STATIC ${files})
  target_include_directories(${target} SYSTEM PUBLIC "${source}/${include}")
endfunction()

# pf_set_options(VALUE option...), of a library's own CMake project.
function(pf_set_options value)
  foreach(option IN LISTS ARGN)
    set(${option} ${value} CACHE BOOL "" FORCE)
  endforeach()
endfunction()

if(PF_DOS)
  include(Newlib.cmake)
endif()
include(Common.cmake)
include(Sound.cmake)
if(EMSCRIPTEN)
  include(Web.cmake)
elseif(PF_DOS)
  include(Dos.cmake)
else()
  include(Desktop.cmake)
endif()

set(PF_WITHOUT all)
add_compile_options(${for_speed})
add_subdirectory(../.. pageflip)
get_target_property(seldom_run pageflip SOURCES)
list(FILTER seldom_run INCLUDE REGEX "/src/(app|assets|formats|net|os|sim/(fields|replay|saves))/")
set_source_files_properties(${seldom_run} TARGET_DIRECTORY pageflip
  PROPERTIES COMPILE_OPTIONS "${for_size}")
if(PF_DOS)
  pf_finish_for_dos()
endif()
string(JOIN "\n" link ${first_link} -lpageflip ${archives} ${link})
file(WRITE "${PROJECT_BINARY_DIR}/link.flags" "${link}\n")
