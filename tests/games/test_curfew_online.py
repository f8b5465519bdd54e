"""Two copies of Curfew win a match at 150 ms and 10% loss."""

import unittest

from curfew_support import copy_with, news
from matches import MatchTest, need_netplay


class Online(MatchTest):
    def test_bots_that_monkeys_jog_beat_noon_as_in_each_recording(self):
        self.GAME = copy_with(self.dir, "bot")
        flags = "--ticks", 4500, "--record", "match.replay"
        start = "--set deck=6 --set mood=1 --set noon=800".split()
        host = self.host("--monkey", 1, *start, *flags)
        relay = self.relay()
        peers = [host, self.join("--monkey", 2, *flags)]
        agreed = self.assert_agree(peers)
        self.assertGreater(min(relay.lost, relay.reordered), 0)
        for peer in peers:
            replay = peer.folder / "match.replay"
            self.assertIn("p2:fire", replay.read_text())
            self.assertNotIn("absent", replay.read_text())
            output = self.run_program(self.GAME, "--headless", "--hash", "--replay", replay).stdout
            self.assertEqual(output.splitlines()[-1], agreed)
            self.assertIn("won", [line.split()[-1] for line in news(output) if "result" in line])


if __name__ == "__main__":
    need_netplay()
    unittest.main()
