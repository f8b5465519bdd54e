# The rules stand alone, so that the tests can link them.
add_library(blocks_rules STATIC bot.c piece.c player.c scoring.c versus.c well.c)
target_include_directories(blocks_rules PUBLIC .)
target_link_libraries(blocks_rules PUBLIC Pageflip::pageflip)
pf_strict(blocks_rules)

pageflip_add_game(blocks ASSETS assets SOURCES
  audio.c fields.c game.c layout.c main.c menus.c mods.c scores.c theme.c
  view_effects.c view_parts.c view_scene.c view_screens.c view_well.c)
target_link_libraries(blocks PRIVATE blocks_rules)
pf_strict(blocks)
