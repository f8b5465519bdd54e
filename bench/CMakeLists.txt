# Allegro 5's modules carry their version in their names, so this finds only Allegro 4.
pkg_check_modules(ALLEGRO QUIET IMPORTED_TARGET allegro>=4.4)
if(NOT ALLEGRO_FOUND)
  message(STATUS "Pageflip: no benchmark, which needs Allegro 4")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(bench ${sources})
pf_strict(bench)
target_compile_definitions(bench PRIVATE _XOPEN_SOURCE=700
  BLAST_ASSETS="${PROJECT_SOURCE_DIR}/games/blast/assets")
target_include_directories(bench PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(bench PRIVATE pageflip blast_game PkgConfig::ALLEGRO PkgConfig::SDL2)
