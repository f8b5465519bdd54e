add_executable(bench_lua lua/sprites.c)
pf_strict(bench_lua)
target_compile_definitions(bench_lua PRIVATE _XOPEN_SOURCE=700
  SPRITES_LUA="${CMAKE_CURRENT_SOURCE_DIR}/lua/sprites.lua")
target_include_directories(bench_lua PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(bench_lua PRIVATE pageflip)

# Allegro 5's modules carry their version in their names, so this finds only Allegro 4.
pkg_check_modules(PEERS QUIET IMPORTED_TARGET allegro>=4.4 SDL2_image)
if(NOT PEERS_FOUND)
  message(STATUS "Pageflip: no benchmark, which needs Allegro 4 and SDL2_image")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c drawing/*.c loading/*.c)
add_executable(bench ${sources})
pf_strict(bench)
pageflip_add_fields(bench)
target_compile_definitions(bench PRIVATE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE
  BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" BLAST_ASSETS="${PROJECT_SOURCE_DIR}/games/blast/assets"
  GAMES_DIR="${PROJECT_SOURCE_DIR}/games")
target_include_directories(bench PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(bench PRIVATE pageflip blast_game PkgConfig::PEERS PkgConfig::SDL2)
add_dependencies(bench blast blocks caverns village pageflip_command)

# It writes the sounds that are loaded.
pkg_check_modules(BENCH_SNDFILE QUIET IMPORTED_TARGET sndfile)
target_compile_definitions(bench PRIVATE HAVE_SNDFILE=$<BOOL:${BENCH_SNDFILE_FOUND}>)
target_link_libraries(bench PRIVATE $<TARGET_NAME_IF_EXISTS:PkgConfig::BENCH_SNDFILE>)

pkg_check_modules(TCOD QUIET IMPORTED_TARGET libtcod>=1.16)
target_compile_definitions(bench PRIVATE HAVE_LIBTCOD=$<BOOL:${TCOD_FOUND}>)
if(TCOD_FOUND)
  target_link_libraries(bench PRIVATE PkgConfig::TCOD)
else()
  message(STATUS "Pageflip: the benchmark has no paths, which need libtcod")
  set_source_files_properties(paths.c PROPERTIES HEADER_FILE_ONLY ON)
endif()

pkg_check_modules(SDL_TTF QUIET IMPORTED_TARGET SDL2_ttf)
find_path(BENCH_FONT_FOLDER DejaVuSans.ttf PATHS /usr/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF)
if(SDL_TTF_FOUND AND BENCH_FONT_FOLDER AND PF_HAVE_FREETYPE)
  target_link_libraries(bench PRIVATE PkgConfig::SDL_TTF)
  target_compile_definitions(bench PRIVATE HAVE_SDL_TTF=1 FONT_FOLDER="${BENCH_FONT_FOLDER}"
    FONT_NAME="DejaVuSans.ttf")
else()
  message(STATUS "Pageflip: the benchmark has no fonts, which need SDL2_ttf and DejaVu Sans")
  target_compile_definitions(bench PRIVATE HAVE_SDL_TTF=0)
  set_source_files_properties(drawing/fonts.c PROPERTIES HEADER_FILE_ONLY ON)
endif()
