# All but main stands alone, so that a test can play it.
add_library(village_game STATIC
  art.c audio.c battle.c commands.c game.c rules.c saves.c view_battle.c view_light.c
  view_screens.c view_world.c)
target_include_directories(village_game PUBLIC .)
target_link_libraries(village_game PUBLIC Pageflip::pageflip)
pf_strict(village_game)

pageflip_add_game(village ASSETS assets SOURCES main.c)
target_link_libraries(village PRIVATE village_game)
pf_strict(village)
