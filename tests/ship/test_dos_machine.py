"""A game on DOS, as its player meets it: memory, the screen, input, sound, and how it ends."""

import array
import math
import shutil
import subprocess
import wave

import window
from dosbox import DosTest
from exports import ExportTest, need
from PIL import Image, ImageChops
from programs import SOURCE, sound_levels

HELPERS = SOURCE / "tests/ship/dos"
MEMORIES = [{"xms": xms, "ems": ems} for xms in ("true", "false") for ems in ("true", "false")]
STEADY = "fixed 50000"  # so that the machine's time does not depend on the host's


def looks_like(found, wanted):
    """The card has six bits of each colour, and DOSBox may keep five."""
    return max(high for _, high in ImageChops.difference(found, wanted).getextrema()) <= 7


class Machine(ExportTest, DosTest):
    def setUp(self):
        super().setUp()
        self.write("source/probe/main.c", (HELPERS / "probe.c").read_text())
        shutil.copy(self.export("dos", "source/probe", "out") / "PROBE.EXE", self.dir)
        self.assemble(HELPERS / "machine.S")
        self.assemble(HELPERS / "screen.S")

    def assert_left_as_found(self):
        before = (self.dir / "BEFORE").read_bytes()
        self.assertGreater(len(before), 1024)
        self.assertEqual((self.dir / "AFTER").read_bytes(), before)

    def test_sums_agree_with_each_kind_of_memory_and_with_no_coprocessor(self):
        flags = "--headless --hash --ticks 30 --seed 5 --set sums=100"
        hashes = self.native_hashes("source/probe", *flags.split()[2:])
        run = f"probe {flags}"
        for memory in MEMORIES:
            found = self.under_dos("machine > BEFORE", run, run, "machine > AFTER", **memory)
            self.assertEqual(found, 2 * hashes, memory)
            self.assert_left_as_found()
        found = self.under_dos("machine no-fpu", run, core="normal", cputype="386")
        self.assertEqual(found, hashes)

    def test_every_end_puts_the_machine_back_and_keeps_the_recording(self):
        ends = {
            "null": "a bad pointer",
            "code": "a bad pointer",
            "divide": "a division by zero",
            "recurse": "endless recursion",
            "memory": "not enough memory",
            "abort": "",
        }
        for number, (how, words) in enumerate(ends.items()):
            run = f"probe --set wrong={how} --record {how}.rep"
            commands = "machine > BEFORE", run, "if errorlevel 1 echo failed", "machine > AFTER"
            # Only such a processor of DOSBox's keeps pages from being written.
            said = self.under_dos(*commands, "screen", cputype="486_slow", **MEMORIES[number % 4])
            self.assertRegex(said, f"(?s)^failed.*{words}")
            self.assert_left_as_found()
            self.assertTrue((self.dir / f"{how.upper()}.REP").read_text().endswith("\nend 21\n"))

    def test_what_it_cannot_run_on_is_said(self):
        self.assertIn(
            "not enough memory", self.under_dos("probe", "screen", memsize=1, ems="false")
        )
        self.assertIn("needs a VGA card", self.under_dos("probe", "screen", machine="ega"))
        self.assertIn("needs DOS 3.3", self.under_dos("ver set 3 20", "probe"))
        self.write("cut.exe", (self.dir / "PROBE.EXE").read_bytes()[:-1])
        self.assertIn("CUT.EXE: is cut off", self.under_dos("cut", "screen"))

    def test_the_screen_shows_the_page(self):
        """Each case is a page, a machine, the mode that it gets, and how it is scaled."""
        cases = [
            ((320, 200), "vgaonly", (320, 200), 1),
            ((320, 240), "svga_s3", (320, 240), 1),
            ((250, 224), "svga_s3", (320, 240), 1),
            ((160, 100), "svga_s3", (320, 200), 2),
            ((640, 480), "svga_s3", (640, 480), 1),
            ((640, 480), "vgaonly", (320, 240), 0.5),
        ]
        for page, machine, mode, scale in cases:
            size = {"SIZE": "%dx%d" % page}
            flags = "run source/probe --headless --ticks 1 --screenshot page.png".split()
            self.run_program("pageflip", *flags, env=size)
            picture = Image.open(self.dir / "page.png").convert("RGB")
            shown = tuple(int(side * scale) for side in page)
            every = max(1, int(1 / scale))
            corner = (0.5 - every / 2,) * 2 if scale < 1 else (0, 0)
            steps = (1 / scale, 0, corner[0], 0, 1 / scale, corner[1])
            wanted = Image.new("RGB", mode)
            place = ((mode[0] - shown[0]) // 8 * 4, (mode[1] - shown[1]) // 2)
            wanted.paste(picture.transform(shown, Image.AFFINE, steps), place)
            # That card doubles each line as a real one does, and so DOSBox each column.
            times = 2 if machine == "vgaonly" else 1
            wanted = wanted.resize((mode[0] * times, mode[1] * times), Image.NEAREST)
            dos = self.start_dos(f"set SIZE={size['SIZE']}", "probe", machine=machine)
            dos.until_logged("second 0")
            dos.until(lambda: looks_like(dos.screen(wanted.size), wanted))
            dos.kill()

    def test_keys_text_and_the_mouse(self):
        dos = self.start_dos("machine > BEFORE", "probe", "machine > AFTER", cycles=STEADY)
        dos.until_logged("second 0")
        keys = {"w": 26, "Up": 82, "KP_Enter": 88, "Shift_L": 225, "F1": 58, "Tab": 43}
        for count, (key, code) in enumerate(keys.items(), 1):
            dos.xdotool("keydown", key)
            dos.until_logged(f"key {code} of {count}")
        dos.xdotool("keyup", *keys, "key", "Pause", "shift+q")
        dos.until_logged("text Q")
        self.assertEqual(sum(line.startswith("key 72 ") for line in dos.log()), 1, "Pause")
        dos.xdotool("mousemove", 100, 100, "sleep", 0.2, "mousemove", 240, 50, "click", 3)
        click = dos.until(lambda: [line for line in dos.log() if line.startswith("click 2 at")])
        self.assertLess(math.dist(map(int, click[0].split()[3:]), (240, 50)), 3)
        dos.xdotool("key", "alt+F4")
        dos.wait()
        self.assert_left_as_found()

    def test_a_rebound_key_is_kept(self):
        dos = self.start_dos("probe", "probe", cycles=STEADY)
        dos.until_logged("second 0")
        for key in "F10 Down Down Return Return j Escape Escape alt+F4".split():
            dos.xdotool("key", key, "sleep", 0.5)
        dos.until(lambda: dos.log().count("second 0") == 2)
        dos.xdotool("keydown", "j")
        dos.until_logged("stick -1 0")
        dos.xdotool("keyup", "j")
        self.assertIn("visit 2", dos.log())

    def test_text_follows_the_layout(self):
        dos = self.start_dos("probe", keyboardlayout="gr")
        dos.until_logged("second 0")
        dos.xdotool("key", "semicolon")
        dos.until_logged("text ö")

    def test_a_joystick(self):
        stick = self.write("stick", "0 0 0")
        build = ["gcc", "-shared", "-fPIC", HELPERS / "joystick.c", "-o", "stick.so"]
        subprocess.run(build, cwd=self.dir, check=True)
        env = {"LD_PRELOAD": str(self.dir / "stick.so"), "JOYSTICK_FILE": str(stick)}
        dos = self.start_dos("probe", env=env, joysticktype="2axis", cycles=STEADY)
        dos.until_logged("second 0")
        self.assertEqual(dos.log(), ["visit 1", "second 0"])
        moves = {"-32000 0 0": "stick -1 0", "32000 32000 0": "stick 1 1", "0 0 1": "confirm"}
        for reading, line in moves.items():
            stick.write_text(reading)
            dos.until_logged(line)

    def capture(self, dos, wait):
        """DOSBox records what the card plays in the machine's own time."""
        dos.xdotool("key", "ctrl+F6")
        path = dos.until(lambda: next(self.dir.glob("*.wav"), None))
        wait(path)
        dos.xdotool("key", "ctrl+F6")
        dos.until(lambda: path.read_bytes()[:4] == b"RIFF")
        return path.rename(self.dir / "heard")

    def test_each_card_plays_an_unbroken_tone(self):
        cards = [("sb16", 7, STEADY), ("sb16", 10, "fixed 9000"), ("sbpro2", 5, STEADY)]
        for card, irq, cycles in [*cards, ("sb2", 7, STEADY)]:
            dos = self.start_dos("probe", sbtype=card, irq=irq, cycles=cycles)
            dos.until_logged("second 1")
            path = self.capture(dos, lambda path: dos.until(lambda: path.stat().st_size > 200000))
            dos.kill()
            with wave.open(str(path)) as file:
                rate = file.getframerate()
                samples = array.array("h", file.readframes(rate))
            left, right = samples[::2], samples[1::2]
            rises = [i for i in range(1, rate) if left[i - 1] < 0 <= left[i]]
            periods = [later - earlier for earlier, later in zip(rises, rises[1:])]
            self.assertAlmostEqual(len(rises), 441, delta=2, msg=card)
            self.assertLess(max(periods) - min(periods), 8, card)
            self.assertGreater(max(left), 2000, card)
            self.assertEqual(max(right) < max(left) / 20, card == "sb16", card)

    def test_with_no_card_it_plays_on_and_says_so_afterwards(self):
        said = self.under_dos("probe --ticks 20", "screen", sbtype="none")
        self.assertIn("BLASTER is not set", said)
        said = self.under_dos("set BLASTER=A240 I5 D1", "probe --ticks 20", "screen")
        self.assertIn("no Sound Blaster 2 or later is at BLASTER=A240", said)
        self.assertEqual((self.dir / "LOG.TXT").read_text(), "visit 2\nsecond 0\n")

    def test_blocks_is_played_by_keys_with_music_and_keeps_its_scores_and_settings(self):
        self.export("dos", SOURCE / "games/blocks", "b")
        self.run_program("blocks", "--headless", "--ticks", 99, "--screenshot", "title.png")
        title, castle = Image.open(self.dir / "title.png").convert("RGB"), (30, 80, 34, 84)
        commands = r"b\blocks --seed 3 --record 1.rep --hash > 1.TXT", r"b\blocks --record 2.rep"
        dos = self.start_dos(*commands, cycles="fixed 77000")

        def is_showing_a_game():
            return looks_like(dos.screen((320, 200)).crop(castle), title.crop(castle))

        def press(keys):
            for key in keys.split():
                dos.xdotool("keydown", key, "sleep", 0.15, "keyup", key, "sleep", 0.3)

        def wait_seconds(path):
            dos.until(lambda: path.stat().st_size > 600000)

        dos.until(is_showing_a_game)
        peak, level = sound_levels(self.capture(dos, wait_seconds), 60)
        self.assertTrue(-40 < level < peak < 0, (peak, level))
        press("Return")
        self.capture(dos, wait_seconds)
        press("Left Left space Right Up space F10 Left Escape")
        scores = self.dir / "b/PAGEFLIP/BLOCKS/SCORES.SAV"
        dos.until(lambda: press("space Return") or scores.exists())
        dos.xdotool("key", "alt+F4")
        dos.until(lambda: (self.dir / "1.REP").exists())
        dos.until(is_showing_a_game)
        dos.xdotool("key", "alt+F4")
        dos.wait()

        played = self.run_program("blocks", "--headless", "--hash", "--replay", "1.REP").stdout
        self.assertEqual((self.dir / "1.TXT").read_text(), played)
        ticks = (self.dir / "1.REP").read_text().split()[-1]
        idle = self.run_program("blocks", "--headless", "--hash", "--seed", 3, "--ticks", ticks)
        self.assertNotEqual(idle.stdout, played)
        self.assertNotIn("\nsave scores ", (self.dir / "1.REP").read_text())
        self.assertIn("\nsave scores ", (self.dir / "2.REP").read_text())
        self.assertIn("90", next(self.dir.glob("b/PAGEFLIP/BLOCKS/SETTINGS.*")).read_text())


if __name__ == "__main__":
    need("dosbox")
    window.main()
