"""Recordings as people have them give the same sound as clean ones, and keep their loops."""

import struct
import unittest

import sounds
from programs import SOURCE
from sound_command import SoundFiles
from sounds import RATE, ape, id3v1, id3v2, lyrics, ogg_with, sweep

BEFORE = {
    "ID3v2": id3v2(),
    "several, with a footer and padding": id3v2(footer=True) + bytes(70) + id3v2() + bytes(3000),
    "APE": ape(),
    "ID3v2 and APE": id3v2() + ape(),
}
AFTER = {
    "ID3v1": id3v1(),
    "extended ID3v1": b"TAG+".ljust(227, b"\0") + id3v1(),
    "APE": ape(),
    "APE with no header": ape(header=False),
    "ID3v2": id3v2(footer=True),
    "old lyrics": lyrics(version=1) + id3v1(),
    "all": ape() + lyrics() + id3v1(),
}


class Tags(SoundFiles):
    def test_before_and_after_every_kind(self):
        files = {kind: self.encode(kind) for kind in "wav aiff flac ogg mp3 voc".split()}
        files["opus"] = self.encode("opus", rate=48000)
        files["bare mp3"] = sounds.without_lame_header(files["mp3"])
        files["midi"] = sounds.midi(sounds.note(60))
        # Written to a pipe, these do not say how long they are.
        files["piped wav"] = b"RIFF\xff\xff\xff\xff%s\xff\xff\xff\xff%s" % (
            files["wav"][8:40],
            files["wav"][44:],
        )
        files["piped flac"] = files["flac"][:22] + bytes(4) + files["flac"][26:]
        for kind, clean in files.items():
            wanted = self.decode(clean)
            tagged = {f"{name} before": tag + clean for name, tag in BEFORE.items()}
            tagged |= {f"{name} after": clean + tag for name, tag in AFTER.items()}
            tagged["padding before"] = bytes(500) + clean
            if kind != "piped wav":
                tagged["padding after"] = clean + bytes(5000)
            for name, content in tagged.items():
                with self.subTest(kind=kind, tag=name):
                    self.assertTrue(self.decode(content) == wanted)

    def test_around_a_module_with_or_without_a_title(self):
        tune = (SOURCE / "games/blocks/assets/music/title.s3m").read_bytes()
        for clean in (tune, bytes(28) + tune[28:], b"TAG team".ljust(28) + tune[28:]):
            wanted = self.info(self.write("in", clean))
            self.assertEqual(wanted["kind"], "music")
            for before in BEFORE.values():
                found = self.info(self.write("in", before + clean + AFTER["all"]))
                self.assertEqual(found | {"bytes": 0}, wanted | {"bytes": 0})

    def test_a_tag_that_misstates_its_length(self):
        for kind in ("ogg", "flac", "mp3"):
            clean = self.encode(kind)
            self.assertTrue(self.decode(id3v2() + b"more text" + clean) == self.decode(clean))

    def test_samples_that_look_like_a_tag_are_kept(self):
        wav = self.encode("wav")[:-128] + id3v1()
        self.assertEqual(self.decode(wav).tobytes(), wav[44:])

    def test_an_old_tag_gives_an_mp3_its_title(self):
        self.write("in", self.encode("mp3") + ape() + id3v1(b"Caf\xe9"))
        self.assertEqual(self.info("in")["title"], "Café")

    def test_titles_in_each_form_of_id3v2(self):
        mp3, title = self.encode("mp3", seconds=0.2), "ÿ Café ☃ 𝄞"
        little = b"\1" + title.encode("utf-16")
        for version, flags, text, wanted in [
            (2, 0, b"\0Caf\xe9", "Café"),
            (3, 0, little, title),
            (3, 0x80, little, title),
            (4, 0, b"\2" + title.encode("utf-16-be"), title),
            (4, 0, b"\3" + title.encode(), title),
        ]:
            header = b"TT2\0\0%c" if version == 2 else b"TIT2\0\0\0%c\0\0"
            body = header % len(text) + (text.replace(b"\xff", b"\xff\0") if flags else text)
            tag = b"ID3" + bytes([version, 0, flags]) + sounds.seven_bits(len(body)) + body
            self.assertEqual(self.info(self.write("in", tag + mp3 + id3v1()))["title"], wanted)

    def test_the_title_of_a_wav_or_an_aiff(self):
        wav = sounds.with_chunk(self.encode("wav"), b"LIST\x10\0\0\0INFOINAM\4\0\0\0Hum\0")
        for content in wav, self.encode("aiff") + b"NAME\0\0\0\3Hum\0":
            self.assertEqual(self.info(self.write("in", content))["title"], "Hum")


class Containers(SoundFiles):
    def test_aiff_c(self):
        for flags, margin in (["-endian=little"], 0), (["-float32"], 2), (["-ulaw"], 700):
            content = self.encode("aifc", flags=flags)
            self.assertEqual(content[8:12], b"AIFC")
            self.assertLessEqual(sounds.largest_difference(self.decode(content), sweep(1)), margin)

    def test_each_encoding_gives_what_libsndfile_reads(self):
        plain = "pcmu8 pcm16 pcm24 pcm32 float32 float64 ulaw alaw ima-adpcm"
        kinds = [("wav", name, 2) for name in f"{plain} ms-adpcm".split()]
        kinds += [("aifc", name, 2) for name in f"{plain} pcms8".split()]
        kinds += [("wav", "gsm610", 1), ("aifc", "gsm610", 1), ("wav", "ms-adpcm", 1)]
        kinds += [("rf64", "pcm24", 1), ("wavex", "float32", 6), ("flac", "pcm24", 2)]
        kinds += [("wav", "pcm24 -endian=big", 1), ("aifc", "pcm24 -endian=little", 1)]
        for ending, flags, channels in kinds:
            with self.subTest(ending=ending, flags=flags):
                content = self.encode(ending, 0.3, 22050, channels, f"-{flags}".split())
                found = self.decode(content)
                wanted = sounds.read_with_libsndfile(self.dir / "in")
                self.assertEqual(len(found), len(wanted))
                count = 6615 * channels  # after these, a last block is filled out
                self.assertLessEqual(sounds.largest_difference(found[:count], wanted[:count]), 2)

    def test_sizes_that_a_writer_could_not_know_or_did_not_pad(self):
        wav, aiff = self.encode("wav"), self.encode("aiff")
        at = aiff.index(b"SSND") + 4
        for content in [
            b"RIFF" + bytes(4) + wav[8:40] + bytes(4) + wav[44:],
            wav[:36] + b"note\1\0\0\0a" + wav[36:],
            wav[:36] + b"note\1\0\0\0a\0" + wav[36:],
            b"FORM" + bytes(4) + aiff[8:at] + bytes(4) + aiff[at + 4 :],
        ]:
            self.assertTrue(self.decode(content) == sweep(1))
        self.write("in", sounds.with_chunk(wav[:40] + bytes(4), sounds.sampler_chunk(0, 0)))
        self.refused("info", "in", saying=["holds no sound"])

    def test_an_unknown_encoding_is_named(self):
        wav = self.encode("wav")
        self.write("in", wav[:20] + b"\x40\0" + wav[22:])
        self.refused("info", "in", saying=["WAV codec 0x0040", "save it as plain PCM"])

    def test_mp3_files_joined_end_to_end_keep_their_pitch(self):
        first = sounds.without_lame_header(self.encode("mp3", channels=2))
        second = sounds.without_lame_header(self.encode("mp3", rate=RATE // 2))
        start, wanted = len(self.decode(first)), self.decode(second)
        found = self.decode(first + id3v2() + second)
        self.assertEqual(len(found), start + 4 * len(wanted))
        self.assertLessEqual(
            sounds.largest_difference(found[start + 1 :: 4][2304:], wanted[2304:]), 1
        )

    def test_an_mp3_with_a_free_bit_rate(self):
        self.write("in.mp3", (b"\xff\xfb\0\0" + bytes(996)) * 9)
        self.assertEqual(self.info("in.mp3")["frames"], 9 * 1152)

    def test_an_mp3_in_a_wav_or_cut_in_mid_frame(self):
        mp3 = sounds.without_lame_header(self.encode("mp3", seconds=2))
        wanted = self.decode(mp3)
        shape = struct.pack("<4sIHHIIHH", b"fmt ", 16, 0x55, 1, RATE, 16000, 1, 0)
        chunks = shape + b"data" + struct.pack("<I", len(mp3)) + mp3
        self.assertTrue(self.decode(sounds.with_chunk(b"RIFF....WAVE", chunks)) == wanted)
        rest = self.decode(mp3[1001:], "in.mp3")
        self.assertLessEqual(sounds.largest_difference(rest[-RATE:], wanted[-RATE:]), 1)

    def test_ogg_with_video_junk_or_flac_in_it(self):
        for clean in self.encode("ogg"), self.encode("opus", rate=48000):
            wanted = self.decode(clean)
            self.assertTrue(self.decode(sounds.multiplexed(clean)) == wanted)
            self.assertTrue(self.decode(clean + b"junk OggS\0 and more") == wanted)
        self.assertTrue(self.decode(sounds.flac_in_ogg(self.encode("flac"))) == sweep(1))

    def test_the_links_of_a_chain_play_in_turn(self):
        one, two = self.encode("ogg"), self.encode("ogg", seconds=0.3)
        wanted = self.decode(one) + self.decode(two) + self.decode(two)
        self.assertTrue(self.decode(one + id3v1() + sounds.multiplexed(two) + two) == wanted)
        self.assertEqual(self.info("in")["frames"], len(wanted))

    def test_links_of_other_rates_and_channels_keep_their_pitch(self):
        stereo = self.encode("ogg", channels=2)
        found = self.decode(self.encode("ogg", rate=RATE // 2) + stereo)
        for side in range(2):
            mono = found[side : 2 * RATE : 2]
            self.assertLess(sounds.largest_difference(mono[:-9], sweep(1)[:-9]), 4000)
        self.assertTrue(found[2 * RATE :] == self.decode(stereo))

    def test_the_centre_of_a_surround_ogg_is_not_its_right(self):
        found = self.decode(self.encode("ogg", channels=3))
        stored = sweep(1, channels=3)
        for channel, place in enumerate([0, 2, 1]):
            self.assertLess(sounds.largest_difference(found[channel::3], stored[place::3]), 6000)

    def test_an_ogg_that_is_cut_off_or_silent_film_is_refused(self):
        ogg = self.encode("ogg", seconds=3)
        film = sounds.packet_page(sounds.FIRST, 0, 2, 0, b"\x80theora")
        for content, cause in [
            (ogg[:-100] + id3v1(), "cut off"),
            (ogg[:-100] + ogg, "cut off"),
            (ogg + ogg[:-100], "cut off"),
            (film, "no Vorbis, Opus or FLAC"),
        ]:
            self.refused("convert", self.write("in", content), "out.wav", saying=[cause])


class Loops(SoundFiles):
    def test_spellings_and_units(self):
        ogg = self.encode("ogg", seconds=2)
        for comments, wanted in [
            (["LOOPSTART=1000", "LOOPLENGTH=5000"], (1000, 6000)),
            (["loop_end=6000", "Loop-Start= 1000 "], (1000, 6000)),
            (["LOOP_BEGIN=0:00.5", "LOOP_END=00:00:01.25"], (22050, 55125)),
            (["LOOPSTART=0.5", "LOOPLENGTH=1.0"], (22050, 66150)),
            (["LOOPSTART=1000.0"], (1000, 88200)),
            (["LOOPSTART=1000", "LOOPLENGTH=0"], (1000, 88200)),
            (["LOOPSTART=1000", "LOOPLENGTH=87201"], (1000, 88200)),
            (["LOOPEND=6000"], (0, 6000)),
            (["LOOPMS=500"], (22050, 88200)),
            (["PICTURE=" + "x" * 150000, "LOOPPOINT=7"], (7, 88200)),
            (["LOOPS=3", "LOOPSTART="], (None, None)),
        ]:
            self.assertEqual(self.loop(ogg_with(ogg, *comments)), wanted, comments[-1])

    def test_every_kind_has_them_and_convert_keeps_them(self):
        tags = "LOOPSTART=1200", "LOOPLENGTH=6000"
        flac, chunk = self.encode("flac"), sounds.sampler_chunk(1200, 7199)
        for content in [
            ogg_with(self.encode("opus", rate=48000), *tags),
            sounds.multiplexed(ogg_with(self.encode("ogg"), *tags)) + id3v1(),
            id3v2() + sounds.flac_with(flac, 4, sounds.comment_block(tags)),
            sounds.flac_with(flac, 2, b"riff" + chunk),
            sounds.flac_in_ogg(flac, *tags),
            id3v2(LOOPSTART=1200, LOOPLENGTH=6000) + self.encode("mp3"),
            id3v2() + sounds.with_chunk(self.encode("wav"), chunk),
            self.encode("aiff") + sounds.aiff_loop(1200, 7200),
        ]:
            self.assertEqual(self.loop(content), (1200, 7200))
            self.decode(content)
            self.assertEqual(self.loop(self.read("out.wav")), (1200, 7200))

    def test_opus_counts_at_48_khz_whatever_rate_it_came_from(self):
        opus = ogg_with(self.encode("opus", rate=16000), "LOOPSTART=24000")
        self.assertEqual(self.loop(opus), (24000, 48000))

    def test_a_wav_loop_one_frame_too_long_or_of_nothing(self):
        wav = self.encode("wav")
        self.assertEqual(
            self.loop(sounds.with_chunk(wav, sounds.sampler_chunk(9, RATE))), (9, RATE)
        )
        self.assertEqual(
            self.loop(sounds.with_chunk(wav, sounds.sampler_chunk(0, 0))), (None, None)
        )

    def test_points_that_make_no_sense_are_named(self):
        ogg = self.encode("ogg")
        for comments in ["LOOPSTART=soon"], ["LOOPSTART=50000"], ["LOOPSTART=9", "LOOPEND=5"]:
            self.assertEqual(self.loop(ogg_with(ogg, *comments)), (None, None))
            self.assertIn("loop points", self.pageflip("info", "in").stderr)
        played = self.run_program("jukebox", "in", "--headless", "--ticks", 1)
        self.assertIn("loop points", played.stderr)

    def test_an_mp3_with_no_lame_header_marks_none(self):
        mp3 = sounds.without_lame_header(self.encode("mp3"))
        self.assertEqual(self.loop(mp3), (None, None))
        self.decode(mp3)
        self.assertEqual(self.loop(self.read("out.wav")), (None, None))

    def test_a_game_plays_the_intro_once_and_loops_to_the_frame(self):
        ogg = self.encode("ogg", seconds=3)
        # The second loop is in the file's last page, and the third spans two links.
        for start, end, more in (30001, 70000, b""), (125000, 132300, b""), (120000, 140000, ogg):
            content = ogg_with(ogg, f"LOOPSTART={start}", f"LOOPEND={end}") + more
            once = self.decode(content)
            wanted = (once[:end] + once[start:end] * 30)[: 5 * RATE]
            heard = self.play(content, 5)
            self.assertLessEqual(sounds.largest_difference(heard[999:], wanted[999:]), 1)


if __name__ == "__main__":
    unittest.main()
