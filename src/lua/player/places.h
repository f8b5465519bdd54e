/* Where an export puts a game's Lua files, and so where the player looks for them. */
#ifndef PF_LUA_PLAYER_PLACES_H
#define PF_LUA_PLAYER_PLACES_H

/* Beside the program. */
#define LUA_CODE_FOLDER "game-code"
/* DOS has no long names, so there they are in a zip with the program's name. */
#define LUA_CODE_EXTENSION_ON_DOS "SRC"

#endif
