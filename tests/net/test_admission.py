"""Who is let into a match, and what the others are told."""

import contextlib
import os
import unittest

from matches import MatchTest, need_netplay
from PIL import Image
from relay import LOOPBACK, loopback_socket


class Admission(MatchTest):
    def assert_turned_away(self, guest, reason):
        guest.finish(1)
        self.assertEqual(len(guest.errors.splitlines()), 1, guest.errors)
        self.assertIn(reason, guest.errors)

    def test_a_wrong_code_is_refused_and_the_right_one_still_works(self):
        host = self.host("--ticks", 50)
        self.assertRegex(self.code, "^[A-Z2-9]{3}-[A-Z2-9]{3}$")
        self.assert_turned_away(self.join(code="ABC-DEF0"), "the code is wrong")
        self.assert_agree([host, self.join(code=self.code.lower().replace("-", " "))])

    def test_guessing_is_slowed(self):
        self.host()
        guessers = [self.join(code=f"guess{i}") for i in range(8)]
        for guesser in guessers:
            guesser.finish(1)
        slowed = sum("too many wrong codes" in guesser.errors for guesser in guessers)
        self.assertIn(slowed, range(1, 6))

    def test_neither_the_code_nor_a_name_crosses_the_wire(self):
        host = self.host("--ticks", 50, "--code", "OPENSESAME", "--name", "Hostess")
        relay = self.relay(round_trip=0, jitter=0, loss=0)
        self.assert_agree([host, self.join("--name", "Visitor")])
        self.assertIn("p2 is <Visitor>", host.output)
        wire = b"".join(relay.seen).lower()
        self.assertIn(b"pfnp", wire)
        for secret in b"sesame", b"hostess", b"visitor":
            self.assertNotIn(secret, wire)

    def test_another_game_version_or_set_of_assets_is_refused_with_the_reason(self):
        for name, color in ("a", 1), ("copy", 1), ("b", 2):
            (self.dir / name).mkdir()
            Image.new("L", (4, 4), color).save(self.dir / name / "art.png")
        art = {"PARTY_ART": "art.png"}
        host = self.host("--ticks", 50, "--assets", self.dir / "a", env=art)
        for flags, env, reason in [
            ([], {"PARTY_ID": "other"}, "another game"),
            ([], {"PARTY_VERSION": "2"}, "another version of this game"),
            (["--mod", self.dir / "b"], {}, "other assets"),
        ]:
            guest = self.join("--assets", self.dir / "a", *flags, env={**art, **env})
            self.assert_turned_away(guest, reason)
        self.assert_agree([host, self.join("--assets", self.dir / "copy", env=art)])

    def test_a_latecomer_is_told_so(self):
        self.host()
        self.join().await_text("p2 is")
        self.assert_turned_away(self.join(), "the match has begun")

    def test_a_name_is_only_ever_text(self):
        names = ["%s%n%d", 'a"\nseed 9', "\x1b[2J#é世", "x" * 5000]
        host = self.host("--ticks", 20, "--players", 4, "--name", names[0], "--record", "r.replay")
        agreed = self.assert_agree([host, *(self.join("--name", name) for name in names[1:])])
        shown = sorted(line[7:-1] for line in host.output.splitlines()[:4])
        self.assertEqual(shown, sorted(["%s%n%d", 'a"seed 9', "[2J#é世", "x" * 10]))
        self.assertEqual(self.replayed(host.folder / "r.replay"), agreed)

    @unittest.skipUnless(os.path.isdir("/proc/self/fd"), "needs /proc")
    def test_a_game_that_is_not_asked_to_host_has_no_socket(self):
        def sockets(peer):
            folder = f"/proc/{peer.process.pid}/fd"
            links = []
            for fd in (fd for fd in os.listdir(folder) if int(fd) > 2):
                with contextlib.suppress(FileNotFoundError):  # an asset that it has just closed
                    links.append(os.readlink(f"{folder}/{fd}"))
            return sum(link.startswith("socket:") for link in links)

        alone = self.start()
        host = self.host()
        self.assertEqual((sockets(alone), sockets(host)), (0, 1))

    def test_a_port_in_use_is_named(self):
        with loopback_socket() as taken:
            place = f"{LOOPBACK}:{taken.getsockname()[1]}"
            self.assert_refused(self.GAME, "--headless", "--host", place, saying=[place, "in use"])

    def test_wrong_usage(self):
        for flags, reason in [
            ("--host 127.0.0.1:99999", "port up to 65535"),
            ("--join 127.0.0.1:1", "--join needs --code"),
            ("--join [::1]:1 --code x", "IPv4"),
            ("--host 127.0.0.1:0 --join 127.0.0.1:1", "cannot go together"),
            ("--host 127.0.0.1:0 --players 5", "from 2 to 4"),
            ("--host 127.0.0.1:0 --code -", "a code has 1 to"),
            ("--code x", "needs --host or --join"),
        ]:
            self.assert_refused(self.GAME, "--headless", *flags.split(), saying=[reason], status=2)
        self.assert_refused("ship", "--host", "127.0.0.1:0", saying=["two or more"], status=2)


if __name__ == "__main__":
    need_netplay()
    unittest.main()
