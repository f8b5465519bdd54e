add_executable(party party.c)
pf_strict(party)
pageflip_add_fields(party)
target_link_libraries(party PRIVATE pageflip)
set_target_properties(party PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tests")
foreach(test test_net_messages test_net_in_memory)
  target_compile_definitions(${test} PRIVATE
    PF_HAVE_ENET=${PF_HAVE_ENET} PF_HAVE_SODIUM=${PF_HAVE_SODIUM})
endforeach()
find_package(Threads REQUIRED)
target_link_libraries(test_net_in_memory PRIVATE Threads::Threads)
