"""Runs the Turbo C programs in listings/, which were built unedited."""

import array
import unittest
import wave

from PIL import Image
from programs import ProgramTest


class Listings(ProgramTest):
    def play(self, name, lines, *flags, status=0):
        self.write("in", "pageflip-replay 1\n" + lines.replace("; ", "\n") + "\n")
        flags = ["--headless", "--replay", "in", "--screenshot", "shot.png", *flags]
        return self.run_program(f"tests/dos_{name}", *flags, status=status)

    def shot(self, name="shot.png"):
        with Image.open(self.dir / name) as picture:
            return picture.copy()

    def typed(self, *changes):
        lines = "".join(f"{i * 3} {change}; " for i, change in enumerate(changes))
        result = self.play("services", lines + f"end {len(changes) * 3}")
        self.assertEqual(result.stderr, "")
        *answers, last = result.stdout.splitlines()
        self.assertEqual(last, "goodbye")
        return answers

    def test_a_retrace_is_a_tick_and_the_picture_outlives_the_mode(self):
        result = self.play("stars", "70 key:space; end 500")
        self.assertEqual((result.stdout, result.stderr), ("70 frames, key 32\n", ""))
        self.assertEqual(sorted(self.shot().getcolors()), [(100, 15), (63900, 0)])

    def test_randomize_follows_the_seed(self):
        hashes = [self.play("stars", "end 5", "--hash", "--seed", n).stdout for n in (1, 1, 2)]
        self.assertEqual(hashes[0], hashes[1])
        self.assertNotEqual(hashes[0].split()[1], hashes[2].split()[1])

    def test_a_monkey_replays(self):
        for name in ("stars", "handlers", "modex", "services"):
            with self.subTest(name):
                run = [f"tests/dos_{name}", "--headless", "--hash"]
                played = self.run_program(*run, "--monkey", 3, "--ticks", 300, "--record", "r")
                self.assertIn("state=", played.stdout)
                self.assertEqual(self.run_program(*run, "--replay", "r").stdout, played.stdout)

    def test_flags_are_read_before_main_and_failures_give_a_status(self):
        self.assertIn("--ticks", self.run_program("tests/dos_stars", "--help").stdout)
        self.assert_refused("tests/dos_stars", "--fast", saying=["--fast"], status=2)
        self.assertIn("tick", self.play("stars", "check 0 00000000; end 9", status=1).stderr)
        self.assertEqual(self.play("services", "end 1", "in").stdout, "in\ngoodbye\n")

    def test_handlers_run_while_the_program_spins(self):
        for key, status in (("a", 0), ("q", 7)):
            lines = f"5 +key:up; 700 +key:space; 702 -key:up -key:space; 730 key:{key}; end 800"
            result = self.play("handlers", lines, status=status)
            self.assertEqual(result.stdout, "182 ticks, clock 182, kbhit 0\n24 fast\ndone")

    def test_text_mode_is_shown(self):
        self.assertIn("Press a key", self.play("modex", "end 3").stdout)
        shot = self.shot()
        self.assertEqual(shot.size, (640, 400))
        self.assertEqual([shot.getpixel(at) for at in ((7, 16), (8, 16), (15, 31))], [1, 14, 14])

    def test_mode_x_through_a_pointer(self):
        self.play("modex", "3 key:a; end 12", "--gif", "run.gif")
        expected = Image.new("L", (320, 240))
        for i in range(240):
            expected.putpixel((i, 239 - i), i % 15 + 1)
        expected.putpixel((319, 239), 7)
        self.assertEqual(self.shot().tobytes(), expected.tobytes())
        with Image.open(self.dir / "run.gif") as gif:
            gif.seek(gif.n_frames - 1)
            self.assertEqual(gif.size, (640, 400))
            self.assertEqual(gif.convert("RGB").getpixel((639, 399)), (170, 170, 170))

    def test_colours_change_down_the_screen_and_the_speaker_sounds(self):
        self.play("copper", "end 70", "--wav", "out.wav")
        shot = self.shot().convert("RGB")
        reds = [shot.getpixel((9, y))[0] >> 2 for y in range(1, 200)]
        self.assertEqual(reds, [y // 4 for y in range(1, 200)])
        with wave.open(str(self.dir / "out.wav")) as sound:
            left = array.array("h", sound.readframes(44100))[44100::2]
        rises = sum(a <= 0 < b for a, b in zip(left, left[1:]))
        self.assertAlmostEqual(rises * 2, 440, delta=4)

    def test_characters_and_shift_flags(self):
        keys = "key:a,key:right_shift key:2,key:left_ctrl key:a,key:left,key:f1,key:enter"
        keys += ",key:caps_lock,key:a,key:left_shift key:f,key:kp_8,key:num_lock,key:kp_8,key:up"
        expected = "key 97,key 64,key 1,extended 75,extended 59,key 13"
        expected += ",key 65,flags 42,extended 72,key 56,extended 72"
        self.assertEqual(self.typed(*keys.split(",")), expected.split(","))

    def test_a_held_key_repeats_and_a_pad_presses_arrows(self):
        lines = self.play("services", "0 +key:a; 30 -key:a; 40 right; end 50").stdout.splitlines()
        self.assertEqual(lines, ["key 97"] * 7 + ["extended 77", "goodbye"])

    def test_the_mouse(self):
        changes = ["key:m", "mouse=320,100 +key:mouse_right key:m"]
        changes += ["key:mouse_left", "key:mouse_left", "key:c", "key:c", "motion=-323,0 key:d"]
        changes += ["key:v", "mouse=150,0 key:m", "mouse=600,0 key:m", "key:h", "mouse=320,0 key:m"]
        expected = ["0 at 320,100", "2 at 320,50", "2 clicks", "0 clicks", "moved -6"]
        expected += ["2 at 150,0", "2 at 200,0", "2 at 150,0"]
        self.assertEqual(self.typed(*changes), expected)

    def test_words_characters_and_the_time(self):
        result = self.play("words", "120 key:a; 125 key:b; 130 key:enter; end 200")
        self.assertEqual(
            result.stdout.splitlines(), ["12 1234", "0204", "0 1", "3", "b", "1E61 b!"]
        )

    def test_the_library(self):
        typing = [f"key:{key}" for key in "r n 2 9 backspace 5 5 enter".split()]
        self.assertEqual(self.typed(*typing), ["346 130 101", "29\b \b55", "FF"])

    def test_the_bios_draws_and_printf_stays_on_the_picture(self):
        self.assertEqual(self.play("services", "0 key:p; end 3").stdout, "")
        shot = self.shot().convert("RGB")
        self.assertEqual(shot.getpixel((319, 199)), (4, 8, 12))
        self.assertEqual(shot.crop((16, 8, 24, 16)).getcolors(), [(64, (255, 0, 255))])

    def test_the_bios_writes_characters_at_the_cursor(self):
        self.play("calls", "end 5")
        expected = Image.new("L", (320, 200))
        expected.paste(40, (16, 8, 40, 16))
        expected.paste(41, (0, 24, 16, 32))
        expected.paste(42, (0, 40, 8, 48))
        self.assertEqual(self.shot().tobytes(), expected.tobytes())

    def test_the_bios_answers_and_dos_prints_and_ends(self):
        result = self.play("calls", "5 key:a; end 20", status=5)
        expected = [
            "mode 2813, adapter 8, cursor 0501, pixel 40, key FF",
            "4 0506; 1 3 4 6",
            "bye!",
        ]
        self.assertEqual((result.stdout.splitlines(), result.stderr), (expected, ""))

    def test_what_is_missing_is_reported_once_by_number(self):
        lines = self.play("services", "0 key:u; 3 key:u; end 9").stderr.splitlines()
        parts = ["port 388h", "port 201h", "interrupt 13h", "21h, function 4Bh", "mode 12h"]
        self.assertEqual(len(lines), len(parts))
        for line, part in zip(lines, parts):
            self.assertIn(part, line)


unittest.main()
