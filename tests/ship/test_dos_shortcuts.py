"""What DOS does differently in order to be quick still looks and sounds right."""

import array
import time
import wave

import window
from dosbox import DosTest
from exports import ExportTest, need, noise_share
from PIL import Image, ImageChops
from programs import SOURCE

# Each tick moves one of some small boxes, often to an edge, until they all rest.
SCRIBBLER = """#include <stdio.h>
#include <pageflip.h>
enum { BOXES = 40, TICKS = 150 };
typedef struct { pf_rng rng; pf_rect boxes[BOXES]; int ticks; } Game;
static int place(pf_rng *rng, int side) {
    return pf_clamp(pf_rng_range(rng, -30, side + 30), 0, side - 1);
}
static void update(pf_app *app, Game *game) {
    pf_rng *rng = &game->rng;
    if (game->ticks == 0) *rng = pf_rng_seed(7);
    if (++game->ticks < TICKS) {
        pf_rect *box = &game->boxes[game->ticks %% BOXES];
        box->x = place(rng, %(width)d);
        box->y = place(rng, %(height)d);
        box->width = pf_rng_range(rng, 1, 20);
        box->height = pf_rng_range(rng, 1, 20);
    } else if (game->ticks == TICKS + 20) {
        FILE *log = fopen("LOG.TXT", "a");
        fputs("resting\\n", log);
        fclose(log);
    }
}
static void draw(pf_canvas *page, const Game *game) {
    pf_clear(page, PF_BLUE);
    for (int i = 0; i < BOXES; i++) {
        pf_rect box = game->boxes[i];
        pf_fill_rect(page, box.x, box.y, box.width, box.height, 9 + i %% 7);
    }
}
PF_GAME(Game, .update = update, .draw = draw, .width = %(width)d, .height = %(height)d)
"""


def samples_of(path):
    with wave.open(str(path)) as file:
        return array.array("h", file.readframes(file.getnframes()))


class Shortcuts(ExportTest, DosTest):
    def test_all_pages_agree_though_only_changes_are_copied(self):
        cases = [((320, 200), (0, 0)), ((250, 224), (32, 8)), ((637, 480), (0, 0))]
        for (width, height), (left, top) in cases:
            self.write("boxes/main.c", SCRIBBLER % {"width": width, "height": height})
            flags = "run boxes --headless --ticks 160 --screenshot page.png".split()
            self.run_program("pageflip", *flags)
            wanted = Image.open(self.dir / "page.png").convert("RGB")
            self.export("dos", "boxes", "out")
            dos = self.start_dos(r"out\boxes", cycles="fixed 50000")
            dos.until_logged("resting")

            def difference():
                screen = dos.screen((left + width, top + height))
                found = screen.crop((left, top, *screen.size))
                return max(high for _, high in ImageChops.difference(found, wanted).getextrema())

            dos.until(lambda: difference() <= 7)
            for _ in range(20):
                time.sleep(0.02)
                self.assertLessEqual(difference(), 7, width)
            dos.kill()

    def heard(self, name):
        """The title's music, on DOS and here."""
        self.export("dos", SOURCE / "games" / name, name)
        flags = "--headless --ticks 300 --wav"
        self.under_dos(rf"{name}\{name} {flags} there.wav")
        self.run_program(name, *flags.split(), "here.wav")
        return samples_of(self.dir / "THERE.WAV"), samples_of(self.dir / "here.wav")

    def test_a_module_gives_much_the_same_wave(self):
        self.assertLess(noise_share(*self.heard("blocks")), 0.1)


if __name__ == "__main__":
    need("dosbox")
    window.main()
