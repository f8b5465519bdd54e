foreach(name events members sandbox town)
  target_compile_definitions(test_lua_${name} PRIVATE
    PF_HAVE_LUA=${PF_HAVE_LUA} PF_HAVE_EXPAT=${PF_HAVE_EXPAT})
endforeach()
pageflip_add_fields(test_lua_members)
