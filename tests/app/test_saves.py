"""Saves and settings in the user's folder."""

import unittest

from probing import PROBE, ProbeTest


class Saves(ProbeTest):
    def play(self, *flags):
        return self.probe("--ticks", 1, "--user-dir", "u", *flags)

    def files(self):
        return sorted(path.name for path in (self.dir / "u").iterdir())

    def test_a_field_added_later_reads_as_zero(self):
        self.assertIn("runs=0 added_later=-1", self.play("--set", "old=1").stdout)
        self.assertIn("runs=1 added_later=0", self.play().stdout)
        self.assertIn("runs=2 ", self.play("--set", "old=1").stdout)
        self.assertEqual(self.files(), ["progress.sav"])

    def test_a_save_of_version_1_opens(self):
        stored = "5046535601000000080000001fea3fd8d6088c3401000000ffffffff"
        self.write("u/progress.sav", bytes.fromhex(stored))
        self.assertIn("runs=1 added_later=-1", self.play().stdout)

    def test_each_damaged_save_is_kept_aside(self):
        self.play()
        whole = (self.dir / "u/progress.sav").read_bytes()
        damaged = [whole[:-1], whole[:-1] + b"\x01", b"", whole[:4] + b"\x09" + whole[5:]]
        for content in damaged:
            self.write("u/progress.sav", content)
            result = self.play()
            self.assertIn("runs=0 ", result.stdout)
            self.assertRegex(result.stderr, "progress.sav: .*; kept as progress.sav.damaged")
        kept = [(self.dir / "u" / name).read_bytes() for name in self.files()[1:]]
        self.assertEqual(kept, damaged)

    def test_damaged_settings_are_kept_aside(self):
        text = '{"version": 1,\n"controls": [{"jump": {"keys": "spcae"}}]}'
        self.write("u/settings.json", text)
        self.assertIn("settings.json:2: no key is called 'spcae'", self.play().stderr)
        self.assertEqual((self.dir / "u/settings.json.damaged").read_text(), text)

    def test_a_failed_write_is_a_warning(self):
        self.write("file", "")
        result = self.probe("--ticks", 1, "--user-dir", "file/u")
        self.assertIn("warning: file: cannot be made as a folder", result.stderr)

    def test_the_games_id_names_its_folder(self):
        env = {"XDG_DATA_HOME": str(self.dir), "SDL_VIDEODRIVER": "dummy"}
        self.probe("--ticks", 1, env=env)
        self.assertEqual(list(self.dir.iterdir()), [])
        self.run_program(PROBE, "--ticks", 1, env=env)
        self.assertTrue((self.dir / "pageflip/probe/progress.sav").is_file())


unittest.main()
