add_library(test_hands STATIC hands.c)
pf_strict(test_hands)
target_link_libraries(test_hands PUBLIC pageflip_editor test_support)
target_link_libraries(test_edit_history PRIVATE test_hands)

add_executable(editor_driver driver.c)
pf_strict(editor_driver)
target_link_libraries(editor_driver PRIVATE test_hands)
