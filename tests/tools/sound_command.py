"""What the tests of sound files share."""

import sounds
from command import CommandTest
from sounds import RATE, sweep


class SoundFiles(CommandTest):
    def encode(self, ending, seconds=1, rate=RATE, channels=1, flags=()):
        samples = sweep(seconds, rate, channels)
        return sounds.encode(self.dir, ending, samples, rate, channels, flags)

    def decode(self, content, name="in"):
        (self.dir / "out.wav").unlink(missing_ok=True)
        self.convert(self.write(name, content), "out.wav")
        return sounds.samples_of(self.dir / "out.wav")

    def loop(self, content):
        facts = self.info(self.write("in", content))
        return facts.get("loop_start"), facts.get("loop_end")

    def play(self, content, seconds):
        """The left side of a game's music."""
        flags = "--headless", "--ticks", seconds * 60, "--wav", "heard.wav"
        self.run_program("jukebox", self.write("song", content).name, *flags)
        return sounds.samples_of(self.dir / "heard.wav")[::2]
