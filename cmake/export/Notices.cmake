# Writes the licences into notices/, one file for each library. The first line of each is what a
# linker's map shows of that library, so that an export can take just those that it links.

set(PF_NOTICES "${PROJECT_BINARY_DIR}/notices")
file(REMOVE_RECURSE "${PF_NOTICES}")

# pf_notice(TITLE sign text)
function(pf_notice title sign text)
  string(MAKE_C_IDENTIFIER "${title}" name)
  string(TOLOWER ${name} name)
  file(WRITE "${PF_NOTICES}/${name}" "${sign}\n\n======== ${title} ========\n\n${text}")
endfunction()

# Sets `text` to the part of a file from the last `first` to the `last` after it, or to its end.
function(pf_read_part path first last)
  file(READ "${path}" text)
  string(FIND "${text}" "${first}" at REVERSE)
  string(SUBSTRING "${text}" ${at} -1 text)
  if(last)
    string(FIND "${text}" "${last}" at)
    string(SUBSTRING "${text}" 0 ${at} text)
  endif()
  set(text "${text}" PARENT_SCOPE)
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../../LICENSE" text)
pf_notice(Pageflip "libpageflip.a(" "${text}")
