"""Plays Village with no window."""

import json
import unittest

from PIL import Image
from programs import SOURCE
from programs import sound_levels
from village_support import ASSETS, VillageTest, shows_title

REPLAY = SOURCE / "tests" / "games" / "village.replay"
HOUR = 60 * 24
CLOCK, SLOTS = (250, 0, 320, 12), (60, 100, 260, 170)


def confirming(ticks, every=6):
    return [*(f"{tick} confirm" for tick in range(4, ticks, every)), f"end {ticks}"]


class Story(VillageTest):
    def test_the_replay_reaches_the_end_and_a_key_then_leads_to_the_title(self):
        *lines, end = REPLAY.read_text().splitlines()[1:]
        tick = int(end.split()[1]) + 5
        for key, ends in (([], False), ([f"{tick} confirm"], True)):
            run = self.script(*lines, *key, f"end {tick + 30}")
            self.assertEqual(self.village(*run, "--screenshot", "shot.png").stderr, "")
            with Image.open(self.dir / "shot.png") as screen:
                self.assertEqual(shows_title(screen), ends)

    def test_restoring_a_snapshot_at_every_tick_changes_nothing(self):
        plain = self.village("--replay", REPLAY, "--hash").stdout
        self.assertRegex(plain, "state=[0-9a-f]+ frame=[0-9a-f]+")
        self.assertEqual(self.village("--replay", REPLAY, "--hash", "--check-state").stdout, plain)

    def test_the_feud_plays_out_with_no_help(self):
        triggers = json.loads((ASSETS / "scripts" / "triggers.json").read_text())
        triggers["triggers"] += [{"at": at, "event": "probe"} for at in ("6:00", "15:00")]
        self.write("mod/scripts/triggers.json", json.dumps(triggers))
        facts = 'attitude("millers", "ferrymen"), tile("shallows 2"), tile("thatch 1")'
        self.write("mod/scripts/probe.lua", f'print(">", day(), {facts}, where("Oswin") ~= nil)')
        self.assertEqual(
            self.printed(*self.scene('put("Wren", "coop")'), "--ticks", 80 * HOUR),
            [
                "1 -45 spot spot true",
                "2 -70 spot spot true",
                "2 -70 dam spot true",
                "3 -70 dam fire true",
                "3 -70 dam embers true",
                "4 -70 dam embers true",
                "4 30 spot embers false",
            ],
        )

    def test_over_thirty_people_have_a_bed_a_day_and_something_to_say(self):
        source = """put("Wren", "coop") require("folk") local people = 0
            for who in pairs(LINES) do people = people + 1 assert(trade(who) ~= "", who) end
            skip(19 * 60 + 30)
            for who in pairs(LINES) do
              if using(who) ~= "bed" then print(">", who, doing(who)) end
            end
            print(">", people)"""
        self.assertEqual(self.printed(*self.scene(source), "--ticks", 9), ["Hilde work", "33"])

    def test_everyone_can_be_talked_to_at_each_stage(self):
        self.write(
            "mod/scripts/probe.lua",
            """require("folk") local who = next(LINES, ... ~= "" and ... or nil)
            if who then start("folk.talk", who) start("probe", who) else print(">", "all") end""",
        )
        for stage in ("hired", "brawling", "truce"):
            # Shops stay open while their first line is chosen, so their keepers are left out.
            self.write("mod/scripts/items.lua", "function shop() end")
            scene = self.scene(f'put("Wren", "coop") set("{stage}") start("probe")')
            self.assertEqual(self.printed(*scene, *self.script(*confirming(3000))), ["all"])

    def test_a_scroll_needs_a_high_enough_level(self):
        for uses, outcome in ((4, "false 1"), (5, "true 0")):
            self.write(
                "mod/scripts/probe.lua", 'print(">", flag("Wren.Mend"), count("Scroll of Mend"))'
            )
            source = f"""put("Wren", "coop") give("Scroll of Mend")
                for i = 1, {uses} do practise("Wren", "magic") end
                start("items.bag") start("probe")"""
            self.assertEqual(
                self.printed(*self.scene(source), *self.script(*confirming(99))), [outcome]
            )

    def test_a_lost_battle_leads_to_the_inn(self):
        source = """put("Wren", "glade") give("coin", 9)
            print(">", fight("Graves"), where("Wren"), count("coin"), get("Wren.wounds"))"""
        run = (*self.scene(source), *self.script(*confirming(2500)))
        self.assertEqual(self.printed(*run), ["false maps/inn.tmx 5 0"])


class Saves(VillageTest):
    SAVE = "pause down down down down confirm confirm "
    LOAD = "pause up up up confirm confirm "
    QUIT = "pause up confirm "

    def screen(self, words, *lines):
        """The screen after these inputs, two ticks apart; "." stands for none."""
        lines = [*lines, *(f"{30 + 2 * i} {w}" for i, w in enumerate(words.split()) if w != ".")]
        run = *self.scene('put("Wren", "coop")'), *self.script(*lines, "end 300")
        self.assertEqual(self.village(*run, "--screenshot", "shot.png").stderr, "")
        with Image.open(self.dir / "shot.png") as screen:
            return screen.convert("RGB")

    def test_quitting_asks_and_the_safe_answer_comes_first(self):
        self.assertFalse(shows_title(self.screen(self.QUIT)))
        self.assertEqual(self.screen(self.QUIT + "confirm"), self.screen("pause"))
        self.assertEqual(self.screen(self.QUIT + "down cancel"), self.screen("pause"))
        self.assertTrue(shows_title(self.screen(self.QUIT + "down confirm")))

    def test_saving_over_a_game_asks(self):
        # The clock runs between the two saves, so the slot's label tells which it holds.
        first, listing = self.SAVE + ". " * 40, self.SAVE.rsplit("confirm", 1)[0]
        kept = self.screen(first + listing)
        self.assertEqual(self.screen(first + self.SAVE + "confirm"), kept)
        replaced = self.screen(first + self.SAVE + "down confirm " + listing)
        self.assertNotEqual(replaced.crop(SLOTS), kept.crop(SLOTS))

    def test_loading_over_play_asks(self):
        first = self.SAVE + ". " * 40
        kept = self.screen(first + "pause")
        self.assertEqual(self.screen(first + self.LOAD + "confirm cancel"), kept)
        loaded = self.screen(first + self.LOAD + "down confirm pause")
        self.assertNotEqual(loaded.crop(CLOCK), kept.crop(CLOCK))

    def test_a_failed_save_stops_play_and_the_slot_stays_empty(self):
        listing = self.screen(self.SAVE.rsplit("confirm", 1)[0])
        warning = self.screen(self.SAVE, "writes 0 slot1 fail")
        self.assertEqual(warning.crop(CLOCK), listing.crop(CLOCK))
        self.assertNotEqual(warning, listing)
        self.assertEqual(self.screen(self.SAVE + "confirm", "writes 0 slot1 fail"), listing)


class Runs(VillageTest):
    def test_monkeys_meet_no_fault_and_replay_alike(self):
        for seed in (1, 2):
            played = self.village("--monkey", seed, "--ticks", 12000, "--record", "r", "--hash")
            again = self.village("--replay", "r", "--hash", env={"PAGEFLIP_KERNELS": "scalar"})
            self.assertEqual((again.stdout, played.stderr), (played.stdout, ""))

    def test_each_song_is_neither_faint_nor_clipped(self):
        for source in (
            'put("Wren", "coop")',
            'put("Wren", "ford")',
            'put("Wren", "barrow stair")',
            'put("Wren", "coop") battle("camp")',
        ):
            self.village(*self.scene(source), "--ticks", 900, "--wav", "out.wav")
            peak, rms = sound_levels(self.dir / "out.wav")
            self.assertLess(peak, -1)
            self.assertAlmostEqual(rms, -23, delta=5)


if __name__ == "__main__":
    unittest.main()
