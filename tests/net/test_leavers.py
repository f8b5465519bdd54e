"""Peers that go without a word. Each takes some seconds to be given up on."""

import re
import signal
import time
import unittest

from matches import MatchTest, need_netplay


class Leavers(MatchTest):
    def test_the_others_go_on_without_a_killed_or_interrupted_guest(self):
        flags = ["--ticks", 3000, "--record", "r"]
        host = self.host("--players", 4, "--monkey", 1, *flags)
        self.relay()
        stayer, killed, polite = (self.join("--monkey", seed, *flags) for seed in (2, 3, 4))
        for guest in stayer, killed, polite:
            guest.await_text("p4 is")
        time.sleep(0.5)
        polite.process.send_signal(signal.SIGTERM)
        killed.kill()
        agreed = self.assert_agree([host, stayer])
        told = [sorted(re.findall(r"player \d left at tick \d+", p.errors)) for p in (host, stayer)]
        self.assertEqual(len(told[0]), 2, host.errors)
        self.assertEqual(told[0], told[1])
        self.assertEqual(self.replayed(stayer.folder / "r"), agreed)

    def test_a_guest_whose_pings_are_lost_stays_while_its_input_arrives(self):
        host = self.host("--monkey", 1)
        relay = self.relay(loss=0)
        guest = self.join("--monkey", 2)
        guest.await_text("p2 is")
        time.sleep(0.5)
        # ENet sets the first bit of a datagram that it wants acknowledged.
        relay.tamper = lambda datagram: [datagram] * (datagram[0] < 0x80)
        time.sleep(17)  # twice its timeout, since it looks at doubling intervals
        relay.tamper = lambda datagram: [datagram]
        host.process.send_signal(signal.SIGINT)
        host.finish()
        self.assertNotIn("left", host.errors)

    def test_guests_of_a_killed_host_stop_and_keep_their_recordings(self):
        host = self.host("--players", 3, "--monkey", 1)
        self.relay(loss=0)
        guests = [self.join("--monkey", seed, "--record", "r") for seed in (2, 3)]
        for guest in guests:
            guest.await_text("p3 is")
        time.sleep(0.5)
        host.kill()
        for guest in guests:
            guest.finish(1)
            self.assertRegex(guest.errors, r"^party: the host stopped answering at tick \d+\n$")
            self.assertRegex(self.replayed(guest.folder / "r"), "^state=")


if __name__ == "__main__":
    need_netplay()
    unittest.main()
