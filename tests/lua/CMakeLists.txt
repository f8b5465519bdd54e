foreach(name events sandbox town)
  target_compile_definitions(test_lua_${name} PRIVATE
    PF_HAVE_LUA=${PF_HAVE_LUA} PF_HAVE_EXPAT=${PF_HAVE_EXPAT})
endforeach()
