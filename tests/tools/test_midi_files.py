"""MIDI as sequencers write it: miscounted tracks, drum parts and loops."""

import cmath
import os
import struct
import unittest
from unittest import mock

from programs import SOURCE, sound_levels
from sound_command import SoundFiles
from sounds import END, RATE, control, marker, midi, midi_header, note, program, sysex, track

GM_ON, GM2_ON = sysex("7e7f0901"), sysex("7e7f0903")
GS_RESET, XG_ON = sysex("41104212 40007f00 41"), sysex("43104c 00007e00")
FLUTE = program(73)


def strength(samples, seconds, hz):
    part = samples[int(seconds * RATE) :][: RATE // 10]
    return abs(sum(v * cmath.exp(-2j * cmath.pi * hz * i / RATE) for i, v in enumerate(part)))


class Tracks(SoundFiles):
    def test_whole_tracks_with_wrong_lengths(self):
        one, two = marker("MTrk 1") + note(60) + note(62) + END, note(67, 1) * 3 + END
        head = midi_header(2)
        clean = head + track(one) + track(two)
        wanted = self.decode(clean)
        self.assertEqual(self.info("out.wav")["seconds"], 1.5)
        files = [head + track(one, by) + track(two) for by in (-len(one), -4, -1, 1, 8, 36, 9999)]
        files += [head + track(one) + track(two, by) for by in (-len(two), -12, -3, 1, 1 << 31)]
        files += [
            head + track(one) + b"\0\0\0" + track(two) + b"\x1a" * 99,
            head + track(one) + b"XFIH\0\0\0\4MTrk" + track(two),
            head + track(one[:-4]) + track(two[:-4]) + b"\x1a" * 99,
            head + track(one[:-4], 4) + track(two),
            head + track(b"\0\xf8\0\xf2\1\2" + one) + track(two),
            clean[:-1],
            b"\0\4song".ljust(128, b"\0") + clean,
        ]
        for before in b"", b"DISP\3\0\0\0abc\0":
            chunks = before + b"data" + struct.pack("<I", len(clean)) + clean + b"LIST\4\0\0\0INFO"
            files.append(b"RIFF" + struct.pack("<I", len(chunks) + 4) + b"RMID" + chunks)
        for number, content in enumerate(files):
            with self.subTest(number):
                self.assertTrue(self.decode(content) == wanted)

    def test_a_track_that_is_cut_off_is_refused(self):
        content = midi_header(2) + track(note(60) + END) + track(note(62) + END)
        for lost in 4, 9, 20:
            self.write("in", content[:-lost])
            self.refused("info", "in", saying=["ends in track 2 of 2"])

    def test_drop_frame_time_has_30_frames_in_just_over_a_second(self):
        self.write("in", midi_header(1, 0xE300 + 32) + track(note(60) * 10 + END))
        self.assertEqual(self.info("in")["seconds"], 1.001)


class Drums(SoundFiles):
    def sound_of(self, channel, *setup):
        return self.decode(midi(*setup, note(38, channel)))

    def test_each_way_to_make_a_part_drums(self):
        drums = self.sound_of(9)
        self.assertFalse(self.sound_of(10) == drums)
        gs_drums = sysex("41104212 401a1502 0f")
        for name, channel, setup in [
            ("GS", 10, [GS_RESET, gs_drums]),
            ("GS part 1", 0, [GS_RESET, sysex("41104212 40111501 19")]),
            ("GS on another device", 10, [sysex("41114212 401a1502 0f")]),
            ("GS after GM", 10, [GM_ON, gs_drums]),
            ("XG bank", 10, [XG_ON, control(0, 127, 10), control(32, 0, 10), program(0, 10)]),
            ("XG part mode", 10, [XG_ON, sysex("43104c 080a07 02")]),
            ("GM2 bank", 10, [GM2_ON, control(0, 120, 10), program(0, 10)]),
        ]:
            with self.subTest(name):
                self.assertTrue(self.sound_of(channel, *setup) == drums)

    def test_each_way_to_make_a_part_an_instrument(self):
        piano = self.sound_of(0)
        for name, channel, setup in [
            ("GS", 9, [GS_RESET, sysex("41104212 40101500 1b")]),
            ("XG", 9, [XG_ON, sysex("43104c 080907 00")]),
            ("GM2", 9, [GM2_ON, control(0, 121, 9), program(0, 9)]),
            ("a reset", 10, [sysex("41104212 401a1502 0f"), GS_RESET]),
            ("an SC-88's reset", 0, [FLUTE, sysex("41104212 00007f00 01")]),
        ]:
            with self.subTest(name):
                self.assertTrue(self.sound_of(channel, *setup) == piano)


class Loops(SoundFiles):
    def test_each_way_to_mark_one(self):
        half, whole = RATE // 2, RATE * 3 // 2
        for start, end, wanted in [
            (control(111), b"", (half, whole)),
            (marker("loopStart"), marker("loopEnd"), (half, RATE)),
            (marker("Loop Start", kind=7), b"", (half, whole)),
            (marker("["), marker("]"), (half, RATE)),
            (b"", marker("LOOP_END"), (0, RATE)),
            (control(111), marker("loopEnd"), (half, RATE)),
            (control(116), control(117, 127), (half, RATE)),
            (control(116, 2), control(117, 127), (None, None)),
            (control(110) + control(111), b"", (None, None)),
            (marker("Loopy chorus"), marker("End"), (None, None)),
        ]:
            self.assertEqual(self.loop(midi(note(60), start, note(62), end, note(64))), wanted)

    def test_a_loop_follows_the_tempo_of_another_track(self):
        slow = track(b"\0\xff\x51\3" + (1000000).to_bytes(3, "big") + END)
        content = midi_header(2) + slow + track(note(60) + control(111) + note(62) + END)
        self.assertEqual(self.loop(content), (RATE, 2 * RATE))

    def test_the_intro_plays_once_and_the_loop_is_the_same_each_time(self):
        start, end, silence = marker("loopStart"), marker("loopEnd"), control(7, 0)
        song = midi(GS_RESET, FLUTE, note(64), start, note(69), note(72), silence, end, note(76))
        heard = self.play(song, 4)
        for seconds in 1.8, 2.8, 3.8:
            self.assertAlmostEqual(
                strength(heard, seconds, 440) / strength(heard, 0.8, 440), 1, delta=0.1
            )
            for other in 329.6, 659.3:
                self.assertGreater(
                    strength(heard, seconds, 440), 9 * strength(heard, seconds, other)
                )

    def test_notes_ring_over_the_seam_though_the_song_starts_with_a_reset(self):
        strings = program(49)
        looped = self.play(midi(GS_RESET, strings, b"\x60\xff\1\0", note(69)), 2)
        self.assertGreater(strength(looped, 1.01, 440), strength(looped, 0.9, 440) / 5)


class BuiltIn(Drums, Loops):
    """With no SoundFont. The tests above use the system's, if it has one."""

    def setUp(self):
        super().setUp()
        patch = mock.patch.dict(os.environ, PAGEFLIP_SOUNDFONT="none")
        patch.start()
        self.addCleanup(patch.stop)

    def test_notes_and_bends_are_in_tune(self):
        octave_range = control(101) + control(100) + control(6, 12)
        bent = octave_range + control(121) + b"\0\xe0\0\0" + note(81)
        heard = self.play(midi(FLUTE, note(69), bent), 1)
        for seconds in 0.3, 0.8:
            for other in 427, 453, 784:
                self.assertGreater(
                    strength(heard, seconds, 440), 3 * strength(heard, seconds, other)
                )

    def test_every_tuned_instrument_has_six_octaves(self):
        keys = range(24, 97)
        song = b"".join(
            GM_ON + program(number) + bytes([0, 0x90, key, 127, 6, 0x80, key, 0])
            for number in range(112)
            for key in keys
        )
        heard = self.decode(midi(song))
        size = len(heard) / 112 / len(keys)
        for index in range(112 * len(keys)):
            middle = heard[int((index + 0.5) * size) : int((index + 0.9) * size)]
            self.assertTrue(any(middle), divmod(index, len(keys)))

    def test_a_game_s_songs_are_loud_enough_and_do_not_clip(self):
        for song in (SOURCE / "games/blast/assets").rglob("*.mid"):
            self.decode(song.read_bytes())
            peak, level = sound_levels(self.dir / "out.wav")
            self.assertTrue(peak < -3 and -28 < level < -19, (song.name, peak, level))

    def test_a_soundfont_that_cannot_be_had_is_named(self):
        self.write("in", midi(note(60)))
        self.assertEqual(self.pageflip("convert", "in", "a.wav").stderr, "")
        os.environ["PAGEFLIP_SOUNDFONT"] = "lost.sf2"
        self.assertIn("built-in", self.pageflip("convert", "in", "b.wav").stderr)
        self.assertTrue(self.read("a.wav") == self.read("b.wav"))


if __name__ == "__main__":
    unittest.main()
