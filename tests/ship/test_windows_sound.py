"""An export has readers of its own, and converts the rest. Its music must be the same."""

import math

import sounds
import window
from exports import ExportTest, need
from sounds import RATE, ape, id3v1, id3v2, marker, note, ogg_with, page, sweep
from wine import WineTest

GAME = r"""#include <pageflip.h>
#include <stdio.h>
typedef struct { int length; } Game;
static pf_music song;
static void load(pf_app *app) {
    char name[16];
    snprintf(name, sizeof name, "%d.mp3", pf_param_int(app, "song", 0, 99, 0));
    song = pf_load_music(app, name);
}
static void update(pf_app *app, Game *game) {
    game->length = pf_describe_music(app, song).length_ms;
    pf_play_music(app, song);
}
PF_GAME(Game, .id = "songs", .load = load, .update = update)
"""
TAGS = "LOOPSTART=200001", "LOOPLENGTH=50000"


def started_late(ogg):
    """As a piece cut out of a broadcast is."""
    pages = sounds.pages_of(ogg)
    return b"".join(page(one[0], one[1] + RATE * (one[1] > 0), *one[2:]) for one in pages)


def noise_share(found, wanted):
    return math.dist(found, wanted) / math.hypot(*wanted)


class WindowsSound(ExportTest, WineTest):
    def songs(self):
        """Each with how far its sound may differ: lossy coding adds noise."""
        long, short = sweep(6), sweep(1)
        ogg, flac, mp3 = (sounds.encode(self.dir, kind, long) for kind in ("ogg", "flac", "mp3"))
        looped_wav = sounds.with_chunk(
            sounds.encode(self.dir, "wav", short), sounds.sampler_chunk(999, RATE)
        )
        tune = sounds.program(73), note(64), marker("loopStart"), note(69), marker("loopEnd")
        return [
            (id3v2() + sounds.multiplexed(ogg_with(ogg, *TAGS)) + ogg + ape() + id3v1(), 0.001),
            (id3v2(footer=True) + looped_wav + id3v1(), 0),
            (id3v2() + sounds.encode(self.dir, "aifc", short, flags=["-ulaw"]), 0),
            (id3v2() + sounds.flac_with(flac, 4, sounds.comment_block(TAGS)), 0.05),
            (ogg_with(sounds.encode(self.dir, "opus", sweep(6, 48000), 48000), *TAGS), 0.05),
            (started_late(ogg), 0.05),
            (sounds.without_lame_header(mp3), 0.05),
            (id3v2() + sounds.midi(*tune, note(76)), None),
        ]

    def test_tags_chains_and_loops_survive(self):
        songs = self.songs()
        self.write("songs/main.c", GAME)
        for number, (content, _) in enumerate(songs):
            self.write(f"songs/assets/{number}.mp3", content)
        program = self.export("windows", self.dir / "songs", "out") / "songs.exe"
        for number, (content, margin) in enumerate(songs):
            with self.subTest(number):
                flags = "--ticks", 8 * 60, "--set", f"song={number}", "--wav"
                hashes = self.native_hashes("songs", *flags, "here.wav")
                there = self.under_wine(program, "--headless", "--hash", *flags, "there.wav")
                self.assertEqual(there.stdout, hashes)
                wanted, found = (
                    sounds.samples_of(self.dir / f"{n}.wav") for n in ("here", "there")
                )
                if margin is None:
                    self.check_midi(found[::2], wanted[::2])
                else:
                    self.assertLessEqual(noise_share(found, wanted), margin)
        bare_mp3 = (self.dir / "out/assets/6.mp3").stat().st_size
        self.assertLess(bare_mp3, 6 * RATE * 2 / 5)

    def check_midi(self, found, wanted):
        """A synthesiser's second time round is not its first to the sample, as a recording's is."""
        self.assertLess(noise_share(found[: RATE * 9 // 10], wanted[: RATE * 9 // 10]), 0.1)
        self.assertTrue(found[RATE * 3 // 2 : 2 * RATE] == found[RATE : RATE * 3 // 2])
        steps = [abs(a - b) for a, b in zip(found, found[1 : RATE + 9])]
        self.assertLessEqual(max(steps[RATE - 9 :]), max(steps[: RATE - 9]))


need("wine", "x86_64-w64-mingw32-g++")
window.main()
