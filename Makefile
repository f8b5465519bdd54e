# A thin front for CMake. Each target first installs the packages that it needs.
#
#   make            build everything into build/
#   make run        play Blocks; ARGS="--mod games/blocks/mods/neon" passes flags
#   make test       run the tests; ARGS="-R gfx" passes flags to ctest
#   make test-ship  test installing and exporting, which takes large toolchains
#   make bench      time the drawing beside Allegro 4 and SDL2
#   make bench-web  time WebAssembly's kernels under Node.js
#   make lint       check formatting, and run the linters

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
export CMAKE_GENERATOR ?= Ninja

configure = cmake -S . -B $(BUILD) --log-level=NOTICE $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)
needs_display_server = $(filter Linux %BSD,$(shell uname -s))
is_headless = $(and $(needs_display_server),$(if $(DISPLAY)$(WAYLAND_DISPLAY)$(SDL_VIDEODRIVER),,yes))

.PHONY: all run test test-ship bench bench-web lint clean

all:
	@scripts/packages build midi bench
	@$(configure)
	@$(compile)

run:
	@scripts/packages build
	@$(configure)
	@$(compile) --target blocks
ifeq ($(is_headless),)
	$(BUILD)/bin/blocks $(ARGS)
else
	$(BUILD)/bin/blocks --headless --set demo=1 --ticks 900 --gif $(BUILD)/blocks.gif $(ARGS)
	@echo "There is no display, so Blocks played its demo into $(BUILD)/blocks.gif"
endif

test:
	@scripts/packages build midi bench test
	@$(configure)
	@$(compile)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error \
	  --exclude-regex '^ship\.' $(ARGS)

test-ship:
	@scripts/packages build midi bench test ship
	@$(configure)
	@$(compile)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error \
	  --tests-regex '^ship\.' $(ARGS)

bench:
	@scripts/packages build bench
	@$(configure)
	@$(compile) --target bench
	$(BUILD)/bin/bench $(ARGS)

bench-web:
	@scripts/packages ship
	@mkdir -p $(BUILD)
	NODE_PATH=/usr/share/nodejs emcc -O2 -msimd128 -sSINGLE_FILE -sEXIT_RUNTIME -Iinclude -Isrc \
	  bench/web/*.c src/base/*.c src/gfx/*.c src/gfx/*/*.c -o $(BUILD)/bench-web.js
	node $(BUILD)/bench-web.js

lint:
	@scripts/packages build bench test lint
	@$(configure)
	scripts/lint

clean:
	cmake -E rm -rf $(BUILD)
