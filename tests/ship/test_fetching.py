"""Getting the sources of an export's libraries. The only servers are this test's own."""

import hashlib
import http.server
import io
import os
import re
import subprocess
import tarfile
import threading
import unittest

from programs import SOURCE, ProgramTest

EXPORT = SOURCE / "cmake/export"
PERMISSIVE = {"Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "IJG", "ISC", "MIT", "MIT-0", "Zlib"}
PERMISSIVE |= {"FTL", "TU-Berlin-2.0"}


def archive_of(text):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        entry = tarfile.TarInfo("tiny-1.0/tiny.c")
        entry.size = len(text)
        archive.addfile(entry, io.BytesIO(text))
    return packed.getvalue()


UPSTREAM, REPACKED, FORGED = map(archive_of, (b"upstream", b"repacked", b"forged"))
AT_UPSTREAM, IN_POOL = "/tiny-1.0.tar.gz", "/debian/pool/main/t/tiny/tiny_1.0+ds.orig.tar.gz"


class Site(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.replace("%2b", "+")
        self.server.asked.append(path)
        if path not in self.server.files:
            return self.send_error(404)
        body = self.server.files[path]
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body[: self.server.cut_at])

    def log_message(self, *_):
        pass


class Fetching(ProgramTest):
    def setUp(self):
        super().setUp()
        self.site = http.server.HTTPServer(("127.0.0.1", 0), Site)
        self.site.files, self.site.asked, self.site.cut_at = {}, [], None
        threading.Thread(target=self.site.serve_forever).start()
        self.addCleanup(self.site.server_close)
        self.addCleanup(self.site.shutdown)
        self.address = f"http://127.0.0.1:{self.site.server_port}"
        self.cache = self.dir / "mon [cache] é"
        self.write(
            "fetch.cmake",
            f"""cmake_minimum_required(VERSION 3.21)
            include("{EXPORT}/Fetch.cmake")
            pf_source(tiny 1.0 URL {self.address}{AT_UPSTREAM}
              SHA256 {hashlib.sha256(UPSTREAM).hexdigest()}
              DEBIAN t/tiny/tiny_1.0+ds.orig.tar.gz
              DEBIAN_SHA256 {hashlib.sha256(REPACKED).hexdigest()})
            pf_fetch(tiny)
            file(READ "${{source}}/tiny.c" text)
            message("${{text}}")""",
        )

    def fetch(self, has_mirror=False, places="apt,upstream"):
        """What the source says, or else what the user is told."""
        mirror = f"{self.address}/debian/" if has_mirror else ""
        self.write("bin/apt-get", f"#!/bin/sh\necho {mirror}\n").chmod(0o755)
        settings = self.write("apt.conf", 'Acquire::http::Proxy::127.0.0.1 "DIRECT";\n')
        env = {
            **os.environ,
            "PATH": f"{self.dir}/bin:{os.environ['PATH']}",
            "no_proxy": "127.0.0.1",
        }
        env.update(PAGEFLIP_DOWNLOAD=places, APT_CONFIG=str(settings))
        command = ["cmake", f"-DPF_CACHE={self.cache}", "-P", "fetch.cmake"]
        result = subprocess.run(command, cwd=self.dir, env=env, capture_output=True, text=True)
        return (
            (self.dir / "failure.txt").read_text() if result.returncode else result.stderr.strip()
        )

    def cached(self):
        return [path.name for path in self.cache.glob("*/tiny*")]

    def test_upstream_is_asked_once(self):
        self.site.files[AT_UPSTREAM] = UPSTREAM
        self.assertEqual([self.fetch(), self.fetch()], ["upstream"] * 2)
        self.assertEqual(self.site.asked, [AT_UPSTREAM])

    @unittest.skipUnless(os.path.exists("/usr/lib/apt/apt-helper"), "needs apt")
    def test_the_mirror_comes_first_unless_its_file_is_wrong_or_gone(self):
        self.site.files[AT_UPSTREAM] = UPSTREAM
        for files, expected in [
            ({}, "upstream"),
            ({IN_POOL: FORGED}, "upstream"),
            ({IN_POOL: REPACKED}, "repacked"),
        ]:
            self.cache = self.cache / "next"
            self.site.files.update(files)
            self.site.asked.clear()
            self.assertEqual(self.fetch(has_mirror=True), expected)
            self.assertEqual(self.site.asked[0], IN_POOL)
        self.assertEqual(self.site.asked, [IN_POOL])

    def test_a_bad_download_is_named_and_leaves_nothing(self):
        for files, cut_at, phrase in [
            ({}, None, "upstream: it failed"),
            ({AT_UPSTREAM: UPSTREAM}, 50, "upstream: it failed"),
            ({AT_UPSTREAM: FORGED}, None, f"wrong checksum, {hashlib.sha256(FORGED).hexdigest()}"),
        ]:
            self.site.files, self.site.cut_at = files, cut_at
            said = self.fetch()
            for part in ("tiny 1.0 could not be had", phrase, self.address + AT_UPSTREAM):
                self.assertIn(part, said)
            self.assertEqual(self.cached(), [])
        self.site.files[AT_UPSTREAM] = UPSTREAM
        self.assertEqual(self.fetch(), "upstream")

    def test_a_file_put_where_the_message_says_is_checked_and_used(self):
        place = re.search(r"^  to (.*)", self.fetch(places="none"), re.MULTILINE)[1]
        self.write(place, FORGED)
        self.assertIn("cache: the file has the wrong checksum", self.fetch(places="none"))
        self.write(place, UPSTREAM)
        self.assertEqual(self.fetch(), "upstream")
        self.assertEqual(self.site.asked, [])

    def test_a_damaged_file_in_the_cache_is_replaced(self):
        self.write(self.cache / "downloads/tiny-1.0.archive", UPSTREAM[:50])
        self.site.files[AT_UPSTREAM] = UPSTREAM
        self.assertEqual(self.fetch(), "upstream")

    def test_the_command_passes_the_cause_on_and_writes_nothing(self):
        self.run_program("pageflip", "new", "g")
        env = {"XDG_CACHE_HOME": str(self.cache), "PAGEFLIP_DOWNLOAD": "none"}
        said = self.run_program("pageflip", "export", "linux", "g", "-o", "out", env=env, status=1)
        self.assertRegex(said.stderr, "zlib .* could not be had\n  cache: it is not there\n")
        self.assertFalse((self.dir / "out").exists())

    def test_every_library_is_pinned_and_permissive(self):
        entries = (EXPORT / "Sources.cmake").read_text().split("\npf_source(")[1:]
        self.assertGreater(len(entries), 10)
        for entry in entries:
            pinned = re.match(
                r"\S+ \S+ LICENSE (\S+)\s+URL https://\S+\s+SHA256 [0-9a-f]{64}\b", entry
            )
            self.assertIn(pinned and pinned[1], PERMISSIVE, entry)


unittest.main()
