"""The .deb's contents and FetchContent each build a new game, with the checkout out of sight."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from exports import ExportTest, need
from programs import BIN, SOURCE

RUN = ("--headless", "--ticks", 100, "--monkey", 1, "--hash")


class Install(ExportTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="pageflip-")
        cls.addClassCleanup(folder.cleanup)
        place = Path(folder.name)
        pack = ["cpack", "--config", BIN.parent / "CPackConfig.cmake", "-B", place]
        subprocess.run(pack, check=True, stdout=subprocess.DEVNULL)
        (cls.deb,) = place.glob("*.deb")
        subprocess.run(["dpkg-deb", "-x", cls.deb, place / "racine é"], check=True)
        cls.prefix = place / "racine é/usr"

    def call(self, *command, env=None):
        """Runs a command, and checks that nothing it starts touches the checkout."""
        trace = self.dir / "trace"
        watch = ["-f", "--seccomp-bpf", "-qq", "-e", "trace=openat,execve", "-o", trace]
        path = os.pathsep.join(p for p in os.get_exec_path() if not p.startswith(str(SOURCE)))
        env = {"PATH": path, "PYTHONPATH": "", "ASAN_OPTIONS": "detect_leaks=0", **(env or {})}
        env["XDG_DATA_HOME"] = str(self.dir / "data")
        result = self.run_program(shutil.which("strace"), *watch, *command, env=env)
        lines = trace.read_text().splitlines()
        self.assertEqual([line for line in lines if f"{SOURCE}/" in line], [])
        return result.stdout

    def new_game(self):
        self.call(self.prefix / "bin/pageflip", "new", "mon jeu é", "--template", "platformer")
        return self.call(self.prefix / "bin/pageflip", "run", "mon jeu é", *RUN)

    def build_with_cmake(self, setting):
        self.call(
            "cmake",
            "-S",
            "mon jeu é",
            "-B",
            "b é",
            "-G",
            "Ninja",
            "-DCMAKE_BUILD_TYPE=Debug",
            setting,
        )
        self.call("cmake", "--build", "b é")
        self.call("ctest", "--test-dir", "b é", "--no-tests=error")
        hashes = self.call("b é/mon-jeu-game", *RUN, "--record", "r")
        self.assertIn("hero@", (self.dir / "r").read_text())
        return hashes

    def test_the_package_names_what_it_needs(self):
        depends = self.call("dpkg-deb", "--field", self.deb, "Depends")
        for package in ("libsdl2-2.0-0", "libxmp4", "liblua5.4-0", "libzip", "libspng0", "gcc"):
            self.assertIn(package, depends)
        self.assertNotIn("fluidsynth", depends)
        self.call("apt-get", "install", "--simulate", "--no-install-recommends", self.deb)

    def test_the_command_and_the_games(self):
        self.new_game()
        self.call(self.prefix / "bin/pageflip", "test", "mon jeu é", "--monkeys", 1)
        self.export(
            "linux", "mon jeu é", "first"
        )  # so that the libraries are not built under strace
        self.call(self.prefix / "bin/pageflip", "export", "linux", "mon jeu é", "-o", "out")
        for game in ("blast", "blocks", "caverns", "curfew", "village"):
            installed = self.call(self.prefix / "bin" / game, *RUN)
            self.assertEqual(installed, self.run_program(game, *RUN).stdout)

    def test_the_manual_has_no_dead_links(self):
        pages = list(self.prefix.glob("share/doc/pageflip/**/*.md"))
        self.assertGreater(len(pages), 30)
        for page in pages:
            links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
            self.assertEqual([link for link in links if not (page.parent / link).exists()], [])

    def test_the_man_page_and_completion(self):
        page = self.call("man", "--warnings", "-l", self.prefix / "share/man/man1/pageflip.1")
        self.assertIn("--template", page)
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _pageflip "$1"'
        for words, completed in [
            ("ex", "export"),
            ("export w", "web windows"),
            ("run --g", "--gdb"),
        ]:
            completion = self.prefix / "share/bash-completion/completions/pageflip"
            arguments = (completion, self.prefix / "bin/pageflip", *words.split())
            said = self.call("bash", "-c", script + '; echo "${COMPREPLY[*]}"', *arguments)
            self.assertEqual(said.strip(), completed)

    def test_the_cmake_package(self):
        self.assertEqual(
            self.new_game(), self.build_with_cmake(f"-DCMAKE_PREFIX_PATH={self.prefix}")
        )

    def test_pkg_config_with_each_library(self):
        hashes = self.new_game()
        plain = shutil.copytree(self.prefix, self.dir / "usr", symlinks=True)
        env = {
            "PKG_CONFIG_PATH": str(plain / "lib/pkgconfig"),
            "LD_LIBRARY_PATH": str(plain / "lib"),
        }
        for choice in ([], ["--static"]):
            flags = self.call("pkg-config", "--cflags", "--libs", *choice, "pageflip", env=env)
            self.call("cc", "mon jeu é/main.c", "-o", "mon jeu é/game", *flags.split())
            self.assertEqual(self.call("mon jeu é/game", *RUN, env=env), hashes)
            for shared in plain.glob("lib/libpageflip.so*"):
                shared.unlink()

    def test_fetch_content_builds_the_library_alone(self):
        hashes = self.new_game()
        copy = self.dir / "dépôt git"
        for part in ("cmake", "include", "src", "tools", "games", "examples"):
            shutil.copytree(SOURCE / part, copy / part)
        shutil.copy(SOURCE / "CMakeLists.txt", copy)
        commit = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qmCopy"]
        for arguments in (["init", "-qb", "main"], ["add", "."], commit):
            self.call("git", "-C", copy, *arguments)
        self.assertEqual(self.build_with_cmake(f"-DPAGEFLIP_REPOSITORY={copy.as_uri()}"), hashes)
        built = self.dir / "b é/_deps/pageflip-build"
        self.assertEqual(os.listdir(built / "bin"), ["pageflip-cc"])
        self.assertEqual(
            {path.name for path in built.iterdir() if path.is_dir()},
            {"CMakeFiles", "src", "tools", "bin"},
        )


need("dpkg-deb", "dpkg-shlibdeps", "strace", "git", "man")
unittest.main()
