# cmake -DPF_CACHE=FOLDER -DTARGET=NAME -DPF_COMPILER=COMMAND -P Prepare.cmake
# Brings PF_CACHE/PF_TARGET/build up to date. It builds a copy of the kit, in which only files that
# differ are replaced. So the times of the kit's files do not matter, nor where it is installed.
cmake_minimum_required(VERSION 3.21)
get_filename_component(kit "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(copy "${PF_CACHE}/${PF_TARGET}/kit")
set(build "${PF_CACHE}/${PF_TARGET}/build")

function(list_kit result folder)
  string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${folder}")
  file(GLOB_RECURSE files RELATIVE "${folder}" "${pattern}/cmake/*" "${pattern}/include/*.h"
    "${pattern}/src/*")
  list(FILTER files EXCLUDE REGEX "/\\.") # editors' own
  set(${result} CMakeLists.txt LICENSE ${files} PARENT_SCOPE)
endfunction()

list_kit(files "${kit}")
list_kit(stale "${copy}")
list(REMOVE_ITEM stale ${files})
foreach(file IN LISTS stale)
  file(REMOVE "${copy}/${file}")
endforeach()
foreach(file IN LISTS files)
  get_filename_component(folder "${copy}/${file}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${kit}/${file}" "${copy}/${file}" ONLY_IF_DIFFERENT)
endforeach()

# One game's flags must not reach the libraries of all.
unset(ENV{CFLAGS})
unset(ENV{LDFLAGS})
set(ENV{CC} "${PF_COMPILER}")

separate_arguments(compiler UNIX_COMMAND "${PF_COMPILER}")
execute_process(COMMAND ${compiler} --version OUTPUT_VARIABLE version)
string(MD5 version "${PF_COMPILER} ${version}")
# A build holds its own paths, so one in a cache that was moved or copied is of no use.
set(has_moved FALSE)
if(EXISTS "${build}/CMakeCache.txt")
  file(READ "${build}/CMakeCache.txt" settings)
  if(settings MATCHES "\nCMAKE_CACHEFILE_DIR:INTERNAL=([^\n]*)")
    file(REAL_PATH "${CMAKE_MATCH_1}" then)
    file(REAL_PATH "${build}" now)
    string(COMPARE NOTEQUAL "${then}" "${now}" has_moved)
  endif()
endif()
if(has_moved OR NOT EXISTS "${build}/compiler-${version}")
  file(REMOVE_RECURSE "${build}")
  file(WRITE "${build}/compiler-${version}" "")
endif()

if(NOT EXISTS "${build}/build.ninja")
  # What an earlier try did not find may have been installed since.
  file(REMOVE "${build}/CMakeCache.txt")
  set(cmake "${CMAKE_COMMAND}")
  if(PF_TARGET STREQUAL "web")
    list(PREPEND cmake emcmake)
  elseif(PF_TARGET STREQUAL "windows")
    list(APPEND cmake -DCMAKE_TOOLCHAIN_FILE=MinGW.cmake)
  elseif(PF_TARGET STREQUAL "dos")
    list(APPEND cmake -DCMAKE_TOOLCHAIN_FILE=I386.cmake)
  endif()
  execute_process(COMMAND ${cmake} -G Ninja -Wno-dev -S "${copy}/cmake/export" -B "${build}"
    "-DPF_CACHE=${PF_CACHE}" COMMAND_ERROR_IS_FATAL ANY)
endif()
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" COMMAND_ERROR_IS_FATAL ANY)
