# The rules stand alone, so that the tests can link them.
add_library(caverns_rules STATIC cave.c foes.c hero.c levels.c machines.c setup.c)
target_include_directories(caverns_rules PUBLIC .)
target_link_libraries(caverns_rules PUBLIC Pageflip::pageflip)
pf_strict(caverns_rules)

pageflip_add_game(caverns ASSETS assets SOURCES
  art.c audio.c effects.c game.c main.c records.c view_cave.c view_figures.c view_screens.c
  view_status.c)
target_link_libraries(caverns PRIVATE caverns_rules)
pf_strict(caverns)
