"""Sound through whole programs: --wav and the examples."""

import array
import unittest
import wave

from programs import SOURCE, ProgramTest

TUNES = SOURCE / "games/blocks/assets/music"
TO_WAV = "--headless", "--ticks", 1, "--wav", "out.wav"


def read_wav(path):
    with wave.open(str(path)) as file:
        return file.getparams(), file.readframes(file.getnframes())


class SoundTest(ProgramTest):
    def run_to_wav(self, program, *arguments):
        result = self.run_program(program, "--headless", "--hash", "--wav", "out.wav", *arguments)
        return result.stdout.split()[-2], *read_wav(self.dir / "out.wav")

    def test_wav_is_the_same_each_time_and_leaves_the_state_alone(self):
        for program in "dogfight", "jukebox":
            flags = "--ticks", 300, "--monkey", 4
            state, shape, samples = self.run_to_wav(program, *flags)
            self.assertEqual((shape.nchannels, shape.framerate), (2, 44100))
            self.assertEqual(shape.nframes, 300 * 735)
            self.assertGreater(max(array.array("h", samples)), 1000)
            self.assertTrue(self.run_to_wav(program, *flags)[2] == samples)
            silent = self.run_program(program, "--headless", "--hash", *flags)
            self.assertEqual(silent.stdout.split()[-2], state)

    def test_a_mod_replaces_a_generated_sound(self):
        (self.dir / "mod").mkdir()
        with wave.open(str(self.dir / "mod/Engine.WAV"), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(bytes(200))
        self.assertTrue(any(self.run_to_wav("dogfight", "--ticks", 10)[2]))
        self.assertFalse(any(self.run_to_wav("dogfight", "--ticks", 10, "--mod", "mod")[2]))

    def test_broken_files_give_one_line_with_the_cause(self):
        for name, content, cause in [
            ("empty.wav", b"", "empty"),
            ("text.mod", b"not a module", "not a kind of sound"),
            ("cut.s3m", (TUNES / "title.s3m").read_bytes()[:120], "cut off"),
            ("cut.ogg", b"OggS" + bytes(30), "cut off"),
            ("cut.mid", b"MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\1\0", "ends in track 1"),
        ]:
            self.write(name, content)
            self.assert_refused("jukebox", name, *TO_WAV, saying=[name, cause])
            self.assertFalse((self.dir / "out.wav").exists())

    def test_adlib_instruments_are_warned_of(self):
        song = bytearray((TUNES / "title.s3m").read_bytes())
        pointer = 96 + int.from_bytes(song[32:34], "little")
        first = 16 * int.from_bytes(song[pointer : pointer + 2], "little")
        song[first] = 2
        song[first + 76 : first + 80] = b"SCRI"
        for data, is_warned in (bytes(song), True), ((TUNES / "title.s3m").read_bytes(), False):
            self.write("song.s3m", data)
            said = self.run_program("jukebox", "song.s3m", "--headless", "--ticks", 1).stderr
            self.assertEqual("AdLib instruments are silent" in said, is_warned)

    def test_a_game_warns_of_a_missing_soundfont_and_plays_on(self):
        self.write("a.mid", b"MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\4\x60\xff\x2f\0")
        env = {"PAGEFLIP_SOUNDFONT": "absent.sf2"}
        said = self.run_program("jukebox", "a.mid", *TO_WAV, env=env).stderr
        self.assertRegex(said, "a.mid: .*SoundFont.* the built-in instruments play")


if __name__ == "__main__":
    unittest.main()
