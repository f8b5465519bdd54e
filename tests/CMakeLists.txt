pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND OR BUILD_SHARED_LIBS)
  message(STATUS "Pageflip: no tests, which need cmocka and the static library")
  return()
endif()

add_library(test_support STATIC support/support.c)
pf_strict(test_support)
target_link_libraries(test_support PUBLIC pageflip PkgConfig::CMOCKA)
target_include_directories(test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Lets a test say, by status 77, that something it needs is absent.
function(pf_register_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set(environment "PF_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" PYTHONDONTWRITEBYTECODE=1
    "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data"
    "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
  set_tests_properties(${name} PROPERTIES
    SKIP_RETURN_CODE 77 TIMEOUT 300 ENVIRONMENT "${environment}")
  if(PF_SANITIZE OR name MATCHES "^ship\\.")
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200) # an export may first build SDL
  endif()
  if(name MATCHES "^ship\\.(web|windows|dos|lua)")
    # The longest start first, and may wait for the libraries of several targets.
    set_tests_properties(${name} PROPERTIES COST 300 TIMEOUT 3000)
  endif()
endfunction()

# FOLDER/test_NAME.c and .py each become the test FOLDER.NAME. The target of a C one is
# test_FOLDER_NAME, which FOLDER/CMakeLists.txt may add to.
find_program(PF_PYTHON python3 HINTS /usr/bin)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.c test_*.py)
if(NOT PF_BUILD_BENCH)
  list(FILTER tests EXCLUDE REGEX "^bench/")
endif()
foreach(file IN LISTS tests)
  string(REGEX REPLACE "/test_(.*)\\.(c|py)$" ".\\1" name ${file})
  string(REPLACE "/" "." name ${name})
  if(file MATCHES "\\.py$")
    # Only a verbose run says why it skips a test.
    pf_register_test(${name} ${PF_PYTHON} "${CMAKE_CURRENT_SOURCE_DIR}/${file}" --verbose)
  else()
    string(REPLACE "." "_" target test_${name})
    add_executable(${target} ${file})
    pf_strict(${target})
    target_link_libraries(${target} PRIVATE test_support)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    pf_register_test(${name} ${target})
  endif()
endforeach()

file(GLOB extras CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(extra IN LISTS extras)
  get_filename_component(folder "${extra}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
