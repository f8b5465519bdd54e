"""Which files of a DOS program are compiled, by `pageflip run` and by CMake."""

import shutil
import unittest

from dos_programs import DosProgramTest
from programs import BIN, SOURCE

FILES = {
    "GAME.C": '#include "LIB\\Vga.h"\n#include "TABLE.C"\nmain() { printf("%d", get() + table); }',
    "table.c": "int table = SEVEN;",
    "lib/VGA.H": "#include <dos.h>\n#define SEVEN 7\nint get(void);",
    "lib/OLD.C": "int get(void) { return 0; }",
    "lib/VGA.C": '#include "vga.h"\nint get(void) { return 10; }',
    "lib/UNUSED.C": "this was never finished {",
}

# In place of add_subdirectory, which would build the library again.
PROJECT = """cmake_minimum_required(VERSION 3.21)
project(Old C)
add_library(Pageflip::pageflip SHARED IMPORTED)
set_target_properties(Pageflip::pageflip PROPERTIES IMPORTED_LOCATION "{library}"
  INTERFACE_INCLUDE_DIRECTORIES "{source}/include" PAGEFLIP_DOS_HEADERS "{source}/include/dos")
add_executable(pageflip_listing IMPORTED)
set_target_properties(pageflip_listing PROPERTIES IMPORTED_LOCATION "{bin}/pageflip-listing")
include("{source}/cmake/Dos.cmake")
pageflip_add_dos_program(old SOURCES {files})
"""


class Building(DosProgramTest):
    def cmake(self, *arguments):
        self.run_program(shutil.which("cmake"), *arguments)

    def write_game(self):
        for name, text in FILES.items():
            self.write(f"my game/{name}", text)

    def test_run_takes_only_the_files_that_main_needs(self):
        self.write_game()
        result = self.run_path("my game")
        self.assertEqual((result.stdout, result.stderr), ("17", ""))

    def test_cmake_agrees_and_follows_headers(self):
        self.write_game()
        library = next(BIN.parent.rglob("libpageflip.so"))
        files = " ".join(name for name in FILES if name[-1] != "H")
        project = PROJECT.format(library=library, source=SOURCE, bin=BIN, files=files)
        self.write("my game/CMakeLists.txt", project)
        flags = "-fsanitize=address,undefined" if b"libasan" in library.read_bytes() else ""
        self.cmake("-S", "my game", "-B", "out", f"-DCMAKE_EXE_LINKER_FLAGS={flags}")
        for seven, printed in ("7", "17"), ("8", "18"):
            self.write("my game/lib/VGA.H", FILES["lib/VGA.H"].replace("7", seven))
            self.cmake("--build", "out")
            self.assertEqual(self.run_program(self.dir / "out/old", "--headless").stdout, printed)

    def test_headers_in_other_parts_of_a_project(self):
        self.write("g/art/size.h", "#define WIDTH 3")
        self.write("g/demos/lib/ink.h", "#define INK 4")
        text = (
            '#include <dos.h>\n#include <sys\\\\stat.h>\n#include "art/size.h"\n#include "ink.h"\n'
        )
        self.write("g/demos/one/A.C", text + 'main() { printf("%d", WIDTH * INK); }')
        self.assertEqual(self.run_path("g/demos/one/A.C").stdout, "12")

    def test_of_several_programs_one_is_named(self):
        self.write("g/A.C", '#include <dos.h>\nmain() { printf("a%d", shared()); }')
        self.write("g/B.C", '#include <dos.h>\nmain() { printf("b%d", shared()); }')
        self.write("g/LIB.C", "shared() { return 1; }")
        self.assertRegex(self.run_path("g", status=1).stderr, "more than one program.*A.C, B.C")
        self.assertEqual(self.run_path("g/B.C").stdout, "b1")

    def test_a_cpp_file_is_run_if_it_is_c_and_else_named_as_cpp(self):
        self.write("g/A.CPP", '#include <dos.h>\nvoid main() { // C\n puts("ok"); }')
        self.assertEqual(self.run_path("g").stdout, "ok\n")
        for text in "#include <dos.h>\nclass A {};", "#include <vector>\nint main() {}":
            self.write("g/A.CPP", text)
            message = self.run_path("g", status=1).stderr
            self.assertIn("C++", message)
            self.assertNotIn("no C files", message)


unittest.main()
