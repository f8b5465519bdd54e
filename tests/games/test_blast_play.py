"""Plays Blast with no window: monkeys, sound and arenas."""

import unittest

from PIL import Image
from programs import SOURCE, ProgramTest, sound_levels

GARDEN = (SOURCE / "games/blast/assets/arenas/1-garden.tmx").read_text()


class Play(ProgramTest):
    def blast(self, *arguments, **options):
        return self.run_program("blast", "--headless", *arguments, **options)

    def test_a_monkeys_recording_of_each_arena_replays_alike(self):
        for arena in (1, 2, 3):
            run = ("--set", f"arena={arena}", "--set", "humans=2", "--monkey", arena)
            played = self.blast(*run, "--ticks", 3000, "--record", "r", "--hash").stdout
            self.assertRegex(played, "state=[0-9a-f]+ frame=[0-9a-f]+")
            again = self.blast("--replay", "r", "--hash", env={"PAGEFLIP_KERNELS": "scalar"})
            self.assertEqual(again.stdout, played)

    def test_a_round_is_neither_faint_nor_clipped(self):
        result = self.blast("--set", "humans=0", "--ticks", 2400, "--wav", "out.wav")
        peak, rms = sound_levels(self.dir / "out.wav")
        self.assertLess(peak, -0.5)
        if not result.stderr:  # which says so if there is no synthesizer
            self.assertAlmostEqual(rms, -20, delta=4)

    def test_ending_a_match_in_its_second_round_asks_first(self):
        def status(*words):
            lines = ["pageflip-replay 2", "set humans=2", "set bots=0", "130 bomb", "800 pause"]
            lines += [f"{802 + 2 * i} {word}" for i, word in enumerate(words)] + ["end 830", ""]
            self.blast("--replay", self.write("r", "\n".join(lines)), "--screenshot", "shot.png")
            with Image.open(self.dir / "shot.png") as image:
                return image.convert("RGB").crop((0, 0, 640, 64)).tobytes()

        self.assertEqual(status("up", "confirm", "confirm"), status())
        self.assertEqual(status("up", "confirm", "down", "cancel"), status())
        self.assertNotEqual(status("up", "confirm", "down", "confirm"), status())

    def test_a_mod_adds_an_arena(self):
        self.write("mod/arenas/4-BARE.TMX", GARDEN.replace('value="72"', 'value="0"'))
        colors = []
        for arena in (1, 4):
            run = ("--mod", "mod", "--set", f"arena={arena}", "--ticks", 130)
            self.blast(*run, "--screenshot", "shot.png")
            with Image.open(self.dir / "shot.png") as image:
                colors.append(len(image.crop((200, 100, 440, 190)).getcolors()))
        self.assertGreater(colors[0], colors[1], "the crates are gone")

    def test_an_arena_that_cannot_be_played_is_refused_by_name(self):
        faults = {
            ('name="crates" width', 'name="boxes" width'): "layer named 'crates'",
            ('name="4" type="start"', 'name="4"'): "four objects",
            ('x="96" y="32"', 'x="0" y="0"'): "not on open floor",
            ('tilewidth="32"', 'tilewidth="16"'): "32x32",
        }
        for change, fault in faults.items():
            self.write("mod/arenas/own.tmx", GARDEN.replace(*change))
            arguments = ("--headless", "--ticks", 1, "--mod", "mod")
            self.assert_refused("blast", *arguments, saying=["own.tmx", fault])


if __name__ == "__main__":
    unittest.main()
