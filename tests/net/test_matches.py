"""Whole matches, and the ways in which they end."""

import random
import re
import signal
import unittest

from matches import MatchTest, need_netplay
from relay import LOOPBACK, loopback_socket


class Matches(MatchTest):
    def test_the_hosts_seed_values_and_length_hold_for_all(self):
        host = self.host("--ticks", 300, "--seed", 5, "--set", "quit_at=9999", "--record", "r")
        guest = self.join("--seed", 6, "--set", "quit_at=7", "--delay", 9)
        self.assertEqual(self.assert_agree([host, guest]), self.replayed(host.folder / "r"))
        self.assertIn("--set quit_at: only the host's values count", guest.errors)
        self.assertIn("seed 5", (host.folder / "r").read_text())

    def test_quitting_ends_all_on_one_tick_and_saves_do_not_leak_in(self):
        user = self.dir / "user"
        self.run_program(self.GAME, "--headless", "--set", "quit_at=3", "--user-dir", user)
        before = {path.name: path.read_bytes() for path in user.iterdir()}
        host = self.host("--set", "quit_at=500", "--user-dir", user)
        self.relay()
        guest = self.join("--user-dir", "own")
        self.assert_agree([host, guest])
        self.assertEqual((user / "visits.sav").read_bytes(), before["visits.sav"])
        result = (user / "result.sav").read_bytes()
        self.assertNotEqual(result, before["result.sav"])
        kept = [path.read_bytes() for path in user.glob("result.sav.kept-*")]
        self.assertEqual(kept, [before["result.sav"]])
        self.assertEqual(result, (guest.folder / "own/result.sav").read_bytes())

    def test_a_desync_names_its_tick_and_field_and_leaves_a_replay_on_each_side(self):
        host = self.host("--players", 3, "--monkey", 1)
        self.relay()
        faulty = self.join("--monkey", 2, env={"PARTY_FAULT_AT": "700"})
        for peer in host, faulty, self.join("--monkey", 3):
            peer.finish(1)
            found = re.search(r"desync.* at tick 700, in x \(.*; the replay is (\S+)", peer.errors)
            self.assertTrue(found, peer.errors)
            flags = ["--headless", "--replay", peer.folder / found[1]]
            if peer is faulty:
                self.assert_refused(self.GAME, *flags, saying=["700"])
            else:
                self.run_program(self.GAME, *flags)

    def test_a_desync_on_the_last_tick_is_not_missed(self):
        host = self.host("--ticks", 100)
        for peer in host, self.join(env={"PARTY_FAULT_AT": "99"}):
            peer.finish(1)
            self.assertIn("at tick 99, in x (player 2 against the host);", peer.errors)

    def assert_desync(self, saying, host_env, guest_env, **relay):
        host = self.host("--monkey", 1, env=host_env)
        self.relay(**relay)
        for peer in host, self.join("--monkey", 2, env=guest_env):
            peer.finish(1)
            self.assertIn(f"differ at tick 300{saying}; the replay is", peer.errors)

    def test_a_desync_names_its_field_through_heavy_loss(self):
        fault = {"PARTY_FAULT_AT": "300"}
        self.assert_desync(", in x (player 2 against the host)", fault, {}, loss=0.15)

    def test_a_desync_names_random_numbers_that_only_one_side_drew(self):
        fault = {"PARTY_FAULT_AT": "300", "PARTY_DRAWS": "1"}
        self.assert_desync(", in the random numbers drawn (player 2 against the host)", {}, fault)

    def test_a_desync_names_no_field_that_the_two_sides_do_not_share(self):
        fault = {"PARTY_FAULT_AT": "300"}
        unknown = {"PARTY_FIELDS": "0"}
        self.assert_desync("", unknown, fault)
        self.assert_desync("", fault, unknown)
        other = ", since player 2's state has other fields than the host's"
        self.assert_desync(other, fault, {"PARTY_FIELDS": "2"})

    def test_a_host_that_leaves_ends_the_match_without_a_failure(self):
        host = self.host()
        guest = self.join()
        guest.await_text("p2 is")
        host.process.send_signal(signal.SIGINT)
        guest.finish()
        self.assertIn("the host left at tick", guest.errors)

    def test_mangled_repeated_and_flooding_datagrams_change_nothing(self):
        rng = random.Random(4)
        flags = ["--ticks", 2000, "--record", "r"]
        host = self.host("--monkey", 1, *flags)
        relay = self.relay(round_trip=0.02, jitter=0.01, loss=0)
        guest = self.join("--monkey", 2, *flags)
        guest.await_text("p2 is")

        def mangle(datagram):
            flipped = bytearray(datagram)
            flipped[-1] ^= 1 << rng.randrange(8)
            junk = [datagram[: rng.randrange(len(datagram))], datagram + bytes(5000)]
            is_encrypted = len(datagram) > 40
            return [datagram, datagram, *junk, *[bytes(flipped)] * is_encrypted]

        relay.tamper = mangle
        with loopback_socket() as stranger:
            for _ in range(30000):
                size = rng.choice([0, 1, 5, 52, 300, 1400, 9000])
                start = rng.choice([b"", b"\x8f\xff\0\0\x82\xff\0\1", b"\0\0\x88"])
                stranger.sendto(start + rng.randbytes(size), (LOOPBACK, relay.host[1]))
        self.assertEqual(self.assert_agree([host, guest]), self.replayed(guest.folder / "r"))
        self.assertNotIn("left", host.errors)


if __name__ == "__main__":
    need_netplay()
    unittest.main()
