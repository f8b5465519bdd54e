foreach(name events members sandbox town)
  target_compile_definitions(test_lua_${name} PRIVATE
    PF_HAVE_LUA=${PF_HAVE_LUA} PF_HAVE_EXPAT=${PF_HAVE_EXPAT})
endforeach()
pageflip_add_fields(test_lua_members)

add_executable(run_lua run_lua.c)
pf_strict(run_lua)
target_link_libraries(run_lua PRIVATE test_support)
set_target_properties(run_lua PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

foreach(name kit_misuse kit_same)
  target_compile_definitions(test_lua_${name} PRIVATE PF_HAVE_LUA=${PF_HAVE_LUA})
  target_include_directories(test_lua_${name} PRIVATE
    $<TARGET_PROPERTY:pageflip,INCLUDE_DIRECTORIES>)
endforeach()
