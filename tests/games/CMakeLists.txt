target_link_libraries(test_games_blast_rules PRIVATE blast_game)
target_link_libraries(test_games_blocks_rules PRIVATE blocks_rules)
target_link_libraries(test_games_caverns_rules PRIVATE caverns_rules)
target_link_libraries(test_games_village_battles PRIVATE village_game)

# These two are built only on request: they renew the replays after a game has changed.
pageflip_add_game(caverns_solver SOURCES caverns_solver.c
  ASSETS "${PROJECT_SOURCE_DIR}/games/caverns/assets")
target_link_libraries(caverns_solver PRIVATE caverns_rules)
set_target_properties(caverns_solver PROPERTIES EXCLUDE_FROM_ALL ON)
pf_strict(caverns_solver)

pageflip_add_game(village_player SOURCES village_player.c
  ASSETS "${PROJECT_SOURCE_DIR}/games/village/assets")
target_link_libraries(village_player PRIVATE village_game test_support)
set_target_properties(village_player PROPERTIES EXCLUDE_FROM_ALL ON)
pf_strict(village_player)
