"""The drawing tests, on the kernel sets that this machine cannot run by itself."""

import os
import pathlib
import shutil
import subprocess
import sys
import unittest

from programs import SOURCE, ProgramTest

FOREIGN = SOURCE / "tests/ship/foreign"
TESTS = [f"gfx/test_{name}" for name in ("blits", "shapes", "text", "textured", "canvas")]
TESTS += ["gfx/test_palette", "effects/test_fire", "world/test_draw_map", "view3d/test_maze_view"]
TESTS += ["effects/test_lighting", "gfx/test_painted_shapes"]
TESTS += ["effects/test_transitions", "effects/test_water", "view3d/test_triangles"]
FOLDERS = "base gfx gfx/color gfx/text effects effects/lighting paths view3d view3d/raycast".split()
FOLDERS += ["world", "world/layouts"]
FLAGS = ["-std=c11", "-ffp-contract=off", "-D_XOPEN_SOURCE=700", f"-I{FOREIGN}"]
FLAGS += [f"-I{SOURCE / folder}" for folder in ("include", "src", "tests")]
STRICT = "-O2 -Wall -Wextra -Wconversion -Wno-missing-field-initializers -Werror".split()
# A version manager in front of Python would double Emscripten's time.
ENV = {**os.environ, "NODE_PATH": "/usr/share/nodejs", "EMSDK_PYTHON": sys.executable}
ENV.pop("PAGEFLIP_KERNELS", None)


class Kernels(ProgramTest):
    def call(self, *command, folder=""):
        place = self.dir / folder
        place.mkdir(parents=True, exist_ok=True)
        result = subprocess.run(command, cwd=place, env=ENV, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def check(self, kernels, compiler, *, link=(), runner=()):
        for program in (compiler[0], *runner[:1]):
            if not shutil.which(program):
                self.skipTest(f"needs {program}")
        build = [*compiler, *FLAGS]
        self.call(*build, *STRICT, "-c", *SOURCE.glob("src/gfx/kernels/*.c"))
        for folder in FOLDERS:
            self.call(*build, "-c", *SOURCE.glob(f"src/{folder}/*.c"), folder=folder)
        self.call(*build, "-c", SOURCE / "tests/support/support.c")
        # Linking is slow in Emscripten, so all the tests go into one program.
        names = [pathlib.Path(test).name for test in TESTS]
        for test, name in zip(TESTS, names):
            self.call(*build, f"-Dmain={name}", "-c", SOURCE / f"tests/{test}.c")
        calls = "".join(f"int {name}(void); {name}();" for name in names)
        main = self.write("main.c", f"int main(void) {{ {calls} }}")
        self.call(*compiler, main, *self.dir.rglob("*.o"), *link, "-lm", "-o", "run")
        self.assertEqual(self.call(*runner, "./run").split(), [kernels] * len(TESTS))

    def test_neon(self):
        compiler = ["aarch64-linux-gnu-gcc", "-Og"]
        self.check("neon", compiler, link=["-static"], runner=["qemu-aarch64"])

    def test_webassembly(self):
        link = ["-sSINGLE_FILE", "-sALLOW_MEMORY_GROWTH", "-sEXIT_RUNTIME"]
        self.check("wasm", ["emcc", "-msimd128"], link=link, runner=["node"])

    def test_avx512_with_stand_ins_for_vbmi(self):
        cpu = pathlib.Path("/proc/cpuinfo")
        features = cpu.read_text().split() if cpu.exists() else []
        if "avx512bw" not in features:
            self.skipTest("this CPU lacks AVX-512")
        self.check("avx512", ["cc", "-Og", "-include", FOREIGN / "vbmi.h"])


if __name__ == "__main__":
    unittest.main()
