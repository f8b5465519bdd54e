"""Matches between processes on the loopback address."""

import os
import re
import subprocess
import sys
import time

from programs import BIN, ProgramTest, skip_all
from relay import LOOPBACK, Relay

PATIENCE = 120  # seconds; only a hung game takes them


def need_netplay():
    answer = subprocess.run(
        [BIN / "tests/party", "--join", "x", "--headless"],
        capture_output=True,
        text=True,
    )
    if "no netplay" in answer.stderr or sys.platform == "win32":
        skip_all("needs ENet, libsodium and signals")


class Peer:
    def __init__(self, command, folder, env):
        self.folder = folder
        folder.mkdir()
        with open(folder / "out", "w") as output, open(folder / "err", "w") as errors:
            self.process = subprocess.Popen(
                command,
                cwd=folder,
                env={**os.environ, **env},
                stdout=output,
                stderr=errors,
            )

    @property
    def output(self):
        return (self.folder / "out").read_text()

    @property
    def errors(self):
        return (self.folder / "err").read_text()

    def await_text(self, pattern):
        until = time.monotonic() + PATIENCE
        while True:
            has_ended = self.process.poll() is not None
            if found := re.search(pattern, self.output + self.errors):
                return found
            assert not has_ended and time.monotonic() < until, f"no {pattern}: {self.errors}"
            time.sleep(0.01)

    def finish(self, status=0):
        """Waits for its end, and gives its last line of output."""
        assert self.process.wait(PATIENCE) == status, (
            self.process.returncode,
            self.errors,
        )
        return (self.output.splitlines() or [""])[-1]

    def kill(self):
        self.process.kill()
        self.process.wait()


class MatchTest(ProgramTest):
    GAME = "tests/party"
    peers_started = 0

    def start(self, *flags, env=None, headless=True):
        self.peers_started += 1
        command = [
            BIN / self.GAME,
            *["--headless"] * headless,
            "--hash",
            *map(str, flags),
        ]
        peer = Peer(command, self.dir / f"peer{self.peers_started}", env or {})
        self.addCleanup(peer.kill)
        return peer

    def host(self, *flags, **options):
        host = self.start("--host", f"{LOOPBACK}:0", *flags, **options)
        port, self.code = host.await_text(r"port (\d+); the code is (.+)\n").groups()
        self.port = int(port)
        return host

    def join(self, *flags, code=None, **options):
        place = f"{LOOPBACK}:{self.port}"
        return self.start("--join", place, "--code", code or self.code, *flags, **options)

    def relay(self, **options):
        """Later guests reach the host through it."""
        relay = Relay(self.port, **options)
        self.addCleanup(relay.stop)
        self.port = relay.port
        return relay

    def assert_agree(self, peers):
        hashes = {peer.finish() for peer in peers}
        self.assertEqual(len(hashes), 1, hashes)
        self.assertRegex(min(hashes), "^state=")
        return min(hashes)

    def replayed(self, replay):
        result = self.run_program(self.GAME, "--headless", "--hash", "--replay", replay)
        return result.stdout.splitlines()[-1]
