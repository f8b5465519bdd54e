add_executable(party party.c)
pf_strict(party)
pageflip_add_fields(party)
target_link_libraries(party PRIVATE pageflip)
set_target_properties(party PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tests")
target_compile_definitions(test_net_messages PRIVATE
  PF_HAVE_ENET=${PF_HAVE_ENET} PF_HAVE_SODIUM=${PF_HAVE_SODIUM})
