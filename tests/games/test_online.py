"""The games, which have no network code, for 10,000 ticks over a bad network."""

import unittest

from matches import MatchTest, need_netplay


class Online(MatchTest):
    def begin(self, game, players, *values):
        self.GAME = game
        flags = ["--ticks", 10000, "--record", "match.replay"]
        peers = [self.host("--players", players, "--monkey", 1, *flags, *values)]
        relay = self.relay(seed=players)
        peers += [self.join("--monkey", seat + 1, *flags) for seat in range(1, players)]
        return game, peers, relay

    def test_monkeys_end_with_the_hash_that_each_recording_gives(self):
        # The matches mostly wait for the network, so they run side by side.
        matches = [
            self.begin("blast", 2, "--set", "wins=5"),
            self.begin("blast", 4, "--set", "wins=5"),
            self.begin("blocks", 2),
            self.begin("curfew", 2),
        ]
        for self.GAME, peers, relay in matches:
            with self.subTest(self.GAME, players=len(peers)):
                agreed = self.assert_agree(peers)
                for peer in peers:
                    self.assertEqual(self.replayed(peer.folder / "match.replay"), agreed)
                recording = (peers[0].folder / "match.replay").read_text()
                self.assertNotIn("absent", recording)
                self.assertIn(f"p{len(peers)}:", recording)
                self.assertGreater(min(relay.lost, relay.reordered), 0)


if __name__ == "__main__":
    need_netplay()
    unittest.main()
