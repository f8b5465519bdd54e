"""Games that are edited between runs."""

from programs import ProgramTest


class EditionTest(ProgramTest):
    def pageflip(self, *arguments, status=0, env=None):
        return self.run_program("pageflip", *arguments, status=status, env=env)

    def game(self, state, update, config="", before=""):
        self.write(
            "g.c",
            f"""#include <pageflip.h>
#include <stdio.h>
{state}
{before}
static void update(pf_app *app, Game *game) {{ {update} }}
PF_GAME(Game, .id = "g", .update = update, {config})
""",
        )

    def play(self, *flags, status=0, ticks=1):
        length = () if "--replay" in flags else ("--ticks", ticks)
        return self.pageflip(
            "run", "g.c", "--headless", "--user-dir", "u", *length, *flags, status=status
        )

    def files(self):
        folder = self.dir / "u"
        return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())
