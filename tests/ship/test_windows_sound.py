"""An export has libraries of its own. Its music must be the same."""

import sounds
import window
from exports import ExportTest, need, noise_share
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


class WindowsSound(ExportTest, WineTest):
    def songs(self):
        long, short = sweep(6), sweep(1)
        ogg, flac, mp3 = (sounds.encode(self.dir, kind, long) for kind in ("ogg", "flac", "mp3"))
        looped_wav = sounds.with_chunk(
            sounds.encode(self.dir, "wav", short), sounds.sampler_chunk(999, RATE)
        )
        tune = sounds.program(73), note(64), marker("loopStart"), note(69), marker("loopEnd")
        return [
            id3v2() + sounds.multiplexed(ogg_with(ogg, *TAGS)) + ogg + ape() + id3v1(),
            id3v2(footer=True) + looped_wav + id3v1(),
            id3v2() + sounds.encode(self.dir, "aifc", short, flags=["-ulaw"]),
            id3v2() + sounds.flac_with(flac, 4, sounds.comment_block(TAGS)),
            ogg_with(sounds.encode(self.dir, "opus", sweep(6, 48000), 48000), *TAGS),
            started_late(ogg),
            sounds.encode(self.dir, "wav", short, flags=["-gsm610"]),
            sounds.without_lame_header(mp3),
            id3v2() + sounds.midi(*tune, note(76)),
        ]

    def test_tags_chains_and_loops_survive(self):
        songs = self.songs()
        self.write("songs/main.c", GAME)
        for number, content in enumerate(songs):
            self.write(f"songs/assets/{number}.mp3", content)
        program = self.export("windows", self.dir / "songs", "out") / "songs.exe"
        for number, content in enumerate(songs):
            with self.subTest(number):
                flags = "--ticks", 8 * 60, "--set", f"song={number}", "--wav"
                hashes = self.native_hashes("songs", *flags, "here.wav")
                there = self.under_wine(program, "--headless", "--hash", *flags, "there.wav")
                self.assertEqual(there.stdout, hashes)
                wanted, found = (
                    sounds.samples_of(self.dir / f"{n}.wav") for n in ("here", "there")
                )
                if content.count(b"MThd"):  # another release of the synthesiser may be quieter
                    self.assertAlmostEqual(max(found) / max(wanted), 1, delta=0.3)
                else:
                    self.assertLess(noise_share(found, wanted), 0.001)


need("wine", "x86_64-w64-mingw32-g++")
window.main()
