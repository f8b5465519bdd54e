"""Recording, replaying, and replays that people write."""

import re
import unittest

from probing import ProbeTest

WRITTEN = """pageflip-replay 1
# Jump twice.
3 jump
10 +jump p2:jump +key:space
12 -jump mouse=5,6 wheel=-1 stick=127,0 text=a%20b interrupted=1
end 20
"""


class Replays(ProbeTest):
    def record(self, *flags):
        return self.hashes("--monkey", 7, "--ticks", 3000, "--record", "r", *flags)

    def test_a_replay_holds_all_that_came_from_outside(self):
        self.probe("--ticks", 1, "--user-dir", "u")
        recorded = self.record("--seed", 99, "--user-dir", "u", "--set", "name=Zoë #1;\n50%,")
        self.assertEqual(self.hashes("--replay", "r"), recorded)

    def test_a_replay_of_a_replay_is_the_same_file(self):
        self.record()
        self.probe("--replay", "r", "--record", "again")
        self.assertEqual((self.dir / "again").read_bytes(), (self.dir / "r").read_bytes())

    def test_a_replay_leaves_saves_alone(self):
        self.record()
        self.probe("--replay", "r", "--user-dir", "u")
        self.assertFalse((self.dir / "u").exists())

    def test_the_first_tick_that_diverges_is_named(self):
        self.record()
        text = (self.dir / "r").read_text()
        line = re.findall(r"^2\d\d\d .*", text, re.MULTILINE)[0]
        edited = text.replace(line, line + " wheel=50")
        self.write("r", edited)
        self.refused("--replay", "r", saying=["r:", f"at tick {line.split()[0]} "])
        self.refused("--replay", "r", "--record", "r", saying=["diverges"])
        self.assertEqual((self.dir / "r").read_text(), edited)

        self.write("r", edited + "unchecked\n")
        renewed = self.hashes("--replay", "r", "--record", "r")
        self.assertNotIn("unchecked", (self.dir / "r").read_text())
        self.assertEqual(self.hashes("--replay", "r"), renewed)

    def test_a_written_replay_plays_as_it_reads(self):
        events = self.probe("--replay", self.write("r", WRITTEN)).stdout.splitlines()[1:]
        self.assertEqual(
            events,
            [
                "3 p1 jumps",
                "4 p1 lands",
                "10 p1 jumps",
                "10 p2 jumps",
                "11 p2 lands",
                "12 p1 lands",
            ],
        )

    def test_a_written_replay_can_be_recorded(self):
        written = self.hashes("--replay", self.write("r", WRITTEN), "--record", "again")
        self.assertEqual(self.hashes("--replay", "again"), written)

    def test_other_ways_of_typing_it(self):
        clean = self.hashes("--replay", self.write("r", WRITTEN))
        for text in [
            "\ufeff" + WRITTEN.replace("\n", "\r\n\r\n"),
            WRITTEN.replace("\n", "\r").rstrip(),
            WRITTEN.replace(" ", "\t").replace("jump", "JUMP").replace("end", "End"),
            WRITTEN.replace(" p2", ", p2").replace("\n", " # note\n"),
        ]:
            self.assertEqual(self.hashes("--replay", self.write("r", text)), clean)

    def test_faults_name_file_line_and_cause(self):
        for old, new, line, cause in [
            ("replay 1", "replay 4", 1, "version 4"),
            ("# Jump twice.", "game blocks", 2, "of 'blocks', not of 'probe'"),
            ("3 jump", "3 jmup", 3, "this game has jump left"),
            ("3 jump", "30 jump", 4, "in order"),
            ("p2:", "p3:", 4, "2 players"),
            ("5,6", "5", 5, "mouse=X,Y"),
            ("end 20", "end 12", 6, "too early"),
        ]:
            with self.subTest(new):
                self.write("r", WRITTEN.replace(old, new))
                self.refused("--replay", "r", saying=[f"r:{line}: ", cause])

    def test_a_cut_off_replay_is_never_played_in_part(self):
        self.hashes("--monkey", 1, "--ticks", 120, "--record", "r")
        whole = (self.dir / "r").read_bytes().rstrip()
        for length in [*range(0, len(whole), 41), *range(len(whole) - 8, len(whole))]:
            self.write("cut", whole[:length])
            self.refused("--replay", "cut", saying=["cut"])

    def test_flags_may_not_contradict_it(self):
        self.record("--set", "name=a")
        self.refused("--replay", "r", "--seed", 5, status=2, saying=["--seed"])
        self.refused("--replay", "r", "--set", "name=b", status=2, saying=["--set name"])


unittest.main()
