"""The editors never lose work: questions, failed saves and recovery."""

import os
import resource
import shutil
import signal
import unittest

from editing import EditorTest
from programs import BIN


class Safety(EditorTest):
    def setUp(self):
        super().setUp()
        self.paint("a.bmp", ["00"])
        self.original = self.read("a.bmp")

    def changed(self, **how):
        editor = self.edit("a.bmp", **how)
        editor.answer("Shift+C", 7)
        editor.keys("Space")
        return editor

    def recoveries(self):
        return list((self.dir / "user").glob("*"))

    def test_quitting_asks_first(self):
        editor = self.changed()
        editor.keys("Ctrl+Q")
        self.assertIn("a.bmp has changes", editor.dialog)
        editor.keys("Esc")
        self.assertEqual(editor.title, "a.bmp * - Pageflip")
        editor.keys("Ctrl+Q Tab Enter")
        self.assertEqual((editor.title, self.read("a.bmp")), ("", self.original))
        self.assertEqual(self.recoveries(), [])
        self.changed().keys("Ctrl+Q Enter")
        self.assertEqual(self.rows("a.bmp"), ["70"])

    def test_undoing_all_leaves_nothing_to_ask(self):
        editor = self.changed()
        editor.keys("Ctrl+Z Ctrl+Q")
        self.assertEqual(editor.title, "")

    def test_each_document_has_its_own_undo(self):
        editor = self.changed()
        editor.answer("Ctrl+O", "b.png")
        editor.answer("", "2x1")
        editor.keys("Space Ctrl+Tab Ctrl+Z Ctrl+Z")
        self.assertEqual((editor.title, editor.message), ("a.bmp - Pageflip", "Nothing to undo"))
        editor.keys("Ctrl+Q")
        self.assertIn("b.png has changes", editor.dialog)

    def test_a_file_that_changed_on_disk_is_not_overwritten_unasked(self):
        editor = self.changed()
        self.paint("a.bmp", ["11"])
        editor.keys("Ctrl+S")
        self.assertIn("changed on disk", editor.dialog)
        self.assertEqual(self.rows("a.bmp"), ["11"])
        editor.keys("Tab Enter")
        self.assertEqual(self.rows("a.bmp"), ["70"])
        self.write("other.bmp", "mine")
        editor.answer("Ctrl+Shift+S", "other.bmp")
        self.assertIn("already a file named other.bmp", editor.dialog)

    def test_a_full_disk_says_so_and_keeps_both_the_work_and_the_file(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))

        editor = self.changed(preexec_fn=fill_the_disk)
        editor.keys("Ctrl+Q Enter")
        self.assertRegex(editor.dialog, "Not saved .*a.bmp.*too large")
        self.assertEqual(self.read("a.bmp"), self.original)
        self.assertEqual([path.name for path in self.dir.rglob("*") if path.is_file()], ["a.bmp"])
        resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        editor.keys("Esc")
        editor.save()
        self.assertEqual(self.rows("a.bmp"), ["70"])

    def test_a_read_only_folder_says_so_and_offers_another(self):
        (self.dir / "open").mkdir()
        (self.dir / "open").chmod(0o777)
        driver = shutil.copy(BIN / "editor_driver", self.dir)  # the build may be for root alone
        self.dir.chmod(0o555)
        self.addCleanup(self.dir.chmod, 0o755)
        editor = self.changed(executable=driver, **({"user": 65534} if os.getuid() == 0 else {}))
        editor.keys("Ctrl+S")
        self.assertRegex(editor.dialog, "Not saved .*a.bmp.*ermission denied")
        editor.answer("Enter", "open/a.bmp")
        self.dir.chmod(0o755)
        self.assertEqual(self.rows("open/a.bmp"), ["70"])

    def crash(self, editor):
        editor.send("wait", 2100)
        editor.kill()

    def test_recovery_can_be_put_off_taken_or_discarded(self):
        self.crash(self.changed())
        self.edit("a.bmp").keys("Esc Ctrl+Q")
        editor = self.edit("a.bmp")
        editor.keys("Enter")
        self.assertEqual((editor.title, self.read("a.bmp")), ("a.bmp * - Pageflip", self.original))
        editor.kill()
        editor = self.edit("a.bmp")
        editor.keys("Enter")
        editor.save()
        self.assertEqual((self.rows("a.bmp"), self.recoveries()), (["70"], []))
        editor.keys("Right Space")
        self.crash(editor)
        self.edit("a.bmp").keys("Tab Enter")
        self.assertEqual(self.recoveries(), [])

    def test_a_new_map_its_tileset_and_its_picture_are_all_recovered(self):
        self.borrow("mine.png", "mine.tsx")
        editor = self.edit("a.tmx", size="2x1", tiles="mine.tsx")
        editor.keys("Space Shift+O F2 Shift+F")
        picture = self.read("mine.png")
        self.crash(editor)
        editor = self.edit("a.tmx")
        editor.send("wait", 10)
        self.assertIn("changes to mine.png", editor.dialog)
        editor.keys("Enter Ctrl+S F2 Ctrl+S")
        self.assertIn(b"1,0", self.read("a.tmx"))
        self.assertIn(b'name="shape" value="one_way"', self.read("mine.tsx"))
        self.assertNotEqual(self.read("mine.png"), picture)

    def test_recovered_work_does_not_overwrite_a_newer_file_unasked(self):
        self.crash(self.changed())
        self.paint("a.bmp", ["11"])
        editor = self.edit("a.bmp")
        editor.keys("Enter Ctrl+S")
        self.assertIn("changed on disk", editor.dialog)

    def test_a_damaged_recovery_file_is_named_and_kept(self):
        self.crash(self.changed())
        (path,) = self.recoveries()
        path.write_bytes(path.read_bytes()[:-20])
        editor = self.edit("a.bmp")
        editor.keys("Enter")
        self.assertIn(f"{path.name}: is damaged", editor.dialog)
        self.assertTrue(path.exists())


unittest.main()
