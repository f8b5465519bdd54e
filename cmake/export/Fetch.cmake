# Gets the sources that Sources.cmake lists into the folder PF_CACHE. A file or folder takes its name
# there only once it is whole and has the right checksum.

# Ends the build with words that `pageflip export` passes on to its user.
function(pf_give_up)
  string(CONCAT words ${ARGN})
  file(WRITE "${CMAKE_BINARY_DIR}/failure.txt" "${words}\n")
  message(FATAL_ERROR "${words}")
endfunction()

macro(pf_source name version)
  set(PF_${name}_VERSION ${version})
  cmake_parse_arguments(PF_${name} "" "LICENSE;URL;SHA256;DEBIAN;DEBIAN_SHA256" "" ${ARGN})
  if(NOT PF_${name}_DEBIAN_SHA256)
    set(PF_${name}_DEBIAN_SHA256 ${PF_${name}_SHA256})
  endif()
endmacro()

# Each pf_download_from_PLACE writes `file`, or else sets `failure`.
function(pf_download_from_apt name file)
  execute_process(COMMAND apt-get indextargets --format "$(REPO_URI)" "Identifier: Packages"
    "Label: Debian" OUTPUT_VARIABLE mirrors ERROR_QUIET)
  string(REGEX MATCH "^[^\n]+" mirror "${mirrors}")
  if(NOT mirror OR NOT PF_${name}_DEBIAN)
    set(failure "no mirror of Debian is set up" PARENT_SCOPE)
    return()
  endif()
  # apt's own helper knows the system's proxies, and needs no root.
  execute_process(COMMAND /usr/lib/apt/apt-helper -o Acquire::Retries=3 download-file
    "${mirror}pool/main/${PF_${name}_DEBIAN}" "${file}"
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE said)
  if(failed)
    string(REGEX MATCH "E: [^\n]*" said "${said}")
    set(failure "it failed. ${said}" PARENT_SCOPE)
  endif()
endfunction()

function(pf_download_from_upstream name file)
  file(DOWNLOAD "${PF_${name}_URL}" "${file}" STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 60)
  list(POP_FRONT status failed said)
  if(failed)
    set(failure "it failed. ${said}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `failure` unless the file is one of the two that are listed.
function(pf_check_archive name file)
  file(SHA256 "${file}" found)
  if(NOT found STREQUAL PF_${name}_SHA256 AND NOT found STREQUAL PF_${name}_DEBIAN_SHA256)
    set(failure "the file has the wrong checksum, ${found}" PARENT_SCOPE)
  endif()
endfunction()

function(pf_get_archive name archive)
  set(places apt upstream)
  if(DEFINED ENV{PAGEFLIP_DOWNLOAD})
    string(REGEX MATCHALL "apt|upstream" places "$ENV{PAGEFLIP_DOWNLOAD}")
  endif()
  set(report "")
  foreach(place cache ${places})
    set(failure "")
    set(file "${archive}.part")
    if(place STREQUAL cache)
      set(file "${archive}")
    else()
      cmake_language(CALL pf_download_from_${place} ${name} "${file}")
    endif()
    if(NOT failure AND EXISTS "${file}")
      pf_check_archive(${name} "${file}")
      if(NOT failure)
        file(RENAME "${file}" "${archive}")
        return()
      endif()
    elseif(NOT failure)
      set(failure "it is not there")
    endif()
    file(REMOVE "${archive}.part" "${archive}.part.FAILED")
    string(REPLACE ";" "," failure "${failure}")
    string(APPEND report "\n  ${place}: ${failure}")
  endforeach()
  pf_give_up("the source of ${name} ${PF_${name}_VERSION} could not be had${report}\n"
    "Try again, or download it yourself:\n  from ${PF_${name}_URL}\n  to ${archive}\n"
    "  SHA-256 ${PF_${name}_SHA256}")
endfunction()

# Sets `source` to the folder that holds a library's source.
function(pf_fetch name)
  set(stem ${name}-${PF_${name}_VERSION})
  string(SUBSTRING ${PF_${name}_SHA256} 0 8 mark)
  set(source "${PF_CACHE}/sources/${stem}-${mark}")
  set(source "${source}" PARENT_SCOPE)
  # Exports for different targets may run at once.
  file(LOCK "${PF_CACHE}/sources" DIRECTORY GUARD FUNCTION)
  if(EXISTS "${source}")
    return()
  endif()
  # Its packing is known by its content.
  set(archive "${PF_CACHE}/downloads/${stem}.archive")
  file(MAKE_DIRECTORY "${PF_CACHE}/downloads")
  file(REMOVE_RECURSE "${source}.part" "${archive}.part")
  pf_get_archive(${name} "${archive}")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${source}.part")
  pf_glob(top "${source}.part" *)
  file(RENAME "${top}" "${source}")
  file(REMOVE_RECURSE "${source}.part")
endfunction()

# pf_glob(RESULT folder pattern...), for a folder whose own path may look like a pattern.
function(pf_glob result folder)
  string(REGEX REPLACE "[][*?]" "[\\0]" folder "${folder}")
  list(TRANSFORM ARGN PREPEND "${folder}/")
  file(GLOB found ${ARGN})
  set(${result} "${found}" PARENT_SCOPE)
endfunction()
