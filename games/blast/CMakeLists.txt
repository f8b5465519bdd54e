# All but the drawing stands alone, so that the tests and the benchmark can link it.
add_library(blast_game STATIC
  arena.c art.c audio.c bombs.c bot.c danger.c effects.c game.c motion.c round.c setup.c)
target_include_directories(blast_game PUBLIC .)
target_link_libraries(blast_game PUBLIC Pageflip::pageflip)
pf_strict(blast_game)

pageflip_add_game(blast ASSETS assets SOURCES main.c view_round.c view_screens.c view_status.c)
target_link_libraries(blast PRIVATE blast_game)
pf_strict(blast)
