"""The parts of scripts/make_lua_kit.py."""
