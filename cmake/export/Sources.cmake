# The sources of the libraries that an export links, each in a folder of PF_SOURCES.

# apt with lists of its own, so that it needs no root and changes nothing in the system.
function(pf_apt)
  set(home "${PF_SOURCES}/.apt")
  execute_process(COMMAND apt-get -qq -o Dir::Etc::sourcelist=/dev/null
    -o "Dir::Etc::sourceparts=${home}/parts" -o "Dir::State::lists=${home}/lists"
    -o "Dir::Cache=${home}/cache" -o Debug::NoLocking=1 ${ARGN}
    WORKING_DIRECTORY "${home}/download")
endfunction()

# Lists the source packages of the repositories that the system's own packages come from.
function(pf_update_apt)
  set(home "${PF_SOURCES}/.apt")
  file(MAKE_DIRECTORY "${home}/parts" "${home}/lists/partial" "${home}/cache")
  set(lines "")
  foreach(origin Debian Ubuntu)
    execute_process(COMMAND apt-get indextargets
      --format "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)" "Identifier: Packages" "Origin: ${origin}"
      OUTPUT_VARIABLE found)
    string(APPEND lines "${found}")
  endforeach()
  string(REPLACE "\n" ";" lines "${lines}")
  list(REMOVE_DUPLICATES lines)
  list(JOIN lines "\n" lines)
  file(WRITE "${home}/parts/sources.list" "${lines}\n")
  pf_apt(update)
  set_property(GLOBAL PROPERTY PF_APT_IS_UPDATED ON)
endfunction()

function(pf_download_source package)
  set(download "${PF_SOURCES}/.apt/download")
  file(REMOVE_RECURSE "${download}")
  file(MAKE_DIRECTORY "${download}")
  get_property(is_updated GLOBAL PROPERTY PF_APT_IS_UPDATED)
  if(NOT is_updated)
    pf_update_apt()
  endif()
  pf_apt(source --download-only ${package})
  file(GLOB description "${download}/*.dsc")
  file(GLOB upstream "${download}/*.orig.tar.gz" "${download}/*.orig.tar.xz")
  execute_process(COMMAND dpkg-source -x "${description}" patched
    WORKING_DIRECTORY "${download}" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    file(RENAME "${download}/patched" "${PF_SOURCES}/${package}")
  elseif(upstream)
    file(ARCHIVE_EXTRACT INPUT "${upstream}" DESTINATION "${download}/upstream")
    file(GLOB top "${download}/upstream/*")
    file(WRITE "${top}/UNPATCHED" "The distribution's patches for this source could not be had.\n")
    file(RENAME "${top}" "${PF_SOURCES}/${package}")
  endif()
endfunction()

# Sets `source` to the folder of a library, which is named after its Debian source package.
function(pf_find_source package home_page)
  set(source "${PF_SOURCES}/${package}")
  find_program(PF_APT apt-get NO_CMAKE_FIND_ROOT_PATH)
  if(PF_APT AND NOT EXISTS "${source}")
    pf_download_source(${package})
  endif()
  # `pageflip export` passes these two files on to its user.
  if(NOT EXISTS "${source}")
    file(WRITE "${PROJECT_BINARY_DIR}/failure.txt"
      "the source of ${package} could not be had by apt; unpack it from ${home_page} as ${source}")
    message(FATAL_ERROR "There is no ${source}")
  elseif(EXISTS "${source}/UNPATCHED")
    file(APPEND "${PROJECT_BINARY_DIR}/warnings.txt"
      "${source}: lacks the distribution's fixes, which could not be downloaded; the game works, "
      "but before it reads strangers' files, unpack a newer release there\n")
  endif()
  set(source "${source}" PARENT_SCOPE)
endfunction()
