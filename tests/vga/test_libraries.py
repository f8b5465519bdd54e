"""The libraries of the DOS compilers: graphics, memory, files and clocks."""

import unittest

from dos_programs import SET_MODE, DosProgramTest
from PIL import Image


def box(left, top, right, bottom, ink):
    return {(x, y): ink for x in range(left, right + 1) for y in range(top, bottom + 1)}


class Microsoft(DosProgramTest):
    START = "#include <graph.h>\nmain() { _setvideomode(_MRES256COLOR);\n"
    END = "delay(50); _setvideomode(_DEFAULTMODE); }"

    def test_shapes_and_colours(self):
        text = """char image[20]; struct xycoord corners[] = {{30, 0}, {32, 0}, {32, 2}, {30, 2}};
        _setcolor(1); _moveto(0, 0); _lineto(3, 0); _lineto(3, 2);
        _setcolor(2); _rectangle(_GBORDER, 10, 0, 13, 3);
        _setcolor(_getpixel(10, 0) + 1); _floodfill(11, 1, 2);
        _getimage(11, 1, 12, 2, image); _putimage(20, 0, image, _GPSET);
        _setcolor(4); _polygon(_GFILLINTERIOR, corners, 4);
        _setviewport(100, 100, 101, 101); _rectangle(_GFILLINTERIOR, 0, 0, 9, 9);
        _remappalette(4, 0x3F0001L);
        _outp(0x3C7, 4); if (_inp(0x3C9) != 1) exit(1);
        """
        expected = box(0, 0, 3, 0, 1) | box(3, 0, 3, 2, 1) | box(10, 0, 13, 3, 2)
        expected |= box(11, 1, 12, 2, 3) | box(20, 0, 21, 1, 3)
        expected |= box(30, 0, 32, 2, 4) | box(100, 100, 101, 101, 4)
        self.assertEqual(self.pixels(self.START + text + self.END), expected)
        with Image.open(self.dir / "shot.png") as shot:
            self.assertEqual(shot.convert("RGB").getpixel((100, 100)), (4, 0, 255))

    def test_round_shapes(self):
        text = """_setcolor(1); _ellipse(_GFILLINTERIOR, 0, 0, 40, 20);
        _setcolor(2); _pie(_GFILLINTERIOR, 100, 0, 140, 40, 140, 20, 120, 0);"""
        pixels = self.pixels(self.START + text + self.END)
        places = (0, 10), (40, 10), (20, 0), (20, 20), (1, 1), (130, 10), (110, 10), (130, 30)
        self.assertEqual([pixels.get(at, 0) for at in places], [1, 1, 1, 1, 0, 2, 0, 0])

    def test_a_mode_that_is_not_simulated_is_named(self):
        self.write("OLD.C", "#include <graph.h>\nint main() { return _setvideomode(_ERESCOLOR); }")
        self.assertIn("mode 10h", self.run_path("OLD.C").stderr)


class Djgpp(DosProgramTest):
    def test_each_way_to_the_screen(self):
        text = """#include <sys/nearptr.h>
        #include <dpmi.h>
        #define VIDEO 0xA0000
        unsigned char *a = (unsigned char *)VIDEO;
        int main() {
            __dpmi_regs regs; regs.x.ax = 0x13; __dpmi_int(0x10, &regs);
            if (!__djgpp_nearptr_enable()) return 1;
            a += __djgpp_conventional_base; a[0] = 1;
            ((char *)(VIDEO + __djgpp_conventional_base))[1] = 2;
            _farpokeb(_dos_ds, VIDEO + 2, sizeof(long) - 1);
            dosmemput("\\4", 1, VIDEO + 3);
            movedata(_my_ds(), (unsigned)"\\5", _dos_ds, VIDEO + 4, 1);
            delay(50);
        }"""
        self.assertEqual(self.pixels(text), {(x, 0): x + 1 for x in range(5)})

    def test_a_chained_handler(self):
        text = """#include <dpmi.h>
        volatile int ticks;
        void tick() { ticks++; }
        int main() {
            _go32_dpmi_seginfo handler; handler.pm_offset = (int)tick;
            _go32_dpmi_chain_protected_mode_interrupt_vector(8, &handler);
            while (rawclock() < 3);
            printf("%d %d", ticks, (int)(uclock() * 100 / UCLOCKS_PER_SEC) / 10);
        }"""
        self.assertEqual(self.output(text), "3 1")


class Borland(DosProgramTest):
    def test_strings_memory_and_the_text_screen(self):
        text = """#include <conio.h>
        main() {
            char cells[4], *text = strdup("Abc"); unsigned segment;
            text = realloc(text, 5000); strcat(text, "d");
            printf("%s %d ", strrev(text), stricmp("aB", "Ab")); free(text); free(text);
            gettext(1, 1, 2, 1, cells); puttext(1, 9, 2, 9, cells);
            allocmem(16, &segment); pokeb(segment, 3, 7); ungetch('k');
            printf("%c %d %c", peekb(0xB800, 8 * 160 + 2), peekb(segment, 3), getch());
        }"""
        self.assertEqual(self.output(text), "dcbA 0 c 7 k")

    def test_an_offset_with_no_segment(self):
        text = """#include <dos.h>
        main() { union REGS r; r.h.ah = 9; r.x.dx = (unsigned)"hello$"; intdos(&r, &r); }"""
        self.assertEqual(self.output(text), "hello")

    def test_a_mouse_handler(self):
        self.write("in", "pageflip-replay 1\n5 key:mouse_left\nend 20\n")
        text = """volatile int events;
        void far handler() { events = _AX; }
        main() {
            union REGS r; struct SREGS s;
            r.x.ax = 0x0C; r.x.cx = 2; r.x.dx = FP_OFF(handler); s.es = FP_SEG(handler);
            int86x(0x33, &r, &r, &s);
            while (!events);
            printf("%d", events);
        }"""
        self.assertEqual(self.output(SET_MODE + text, "--replay", "in"), "2")


class Files(DosProgramTest):
    def test_names_in_any_case_with_backslashes_from_any_folder(self):
        self.write("game/Art/ship.Txt", b"a\r\nb\x1a")
        text = r"""#include <dos.h>
        void show(char *name, char *mode) {
            FILE *file = fopen(name, mode); int count = 0;
            while (getc(file) != EOF) count++;
            printf("%d ", count); fclose(file);
        }
        main() {
            show("ART\\SHIP.TXT", "rb"); show("C:\\GAMES\\ART\\ship.txt", "rt");
            chdir("art"); show("SHIP.TXT", "r");
        }"""
        self.write("game/OLD.C", text)
        result = self.run_path("game")
        self.assertEqual((result.stdout, result.stderr), ("5 3 3 ", ""))

    def test_a_missing_file_is_named_even_if_the_program_says_nothing(self):
        self.write("OLD.C", '#include <dos.h>\nmain() { fopen("SHIP.PCX", "rb"); }')
        self.assertIn("SHIP.PCX", self.run_path("OLD.C").stderr)

    def test_handles_and_writing(self):
        self.write("scores.dat", "old")
        text = r"""#include <dos.h>
        main() {
            char bytes[3] = {0}; int file = open("SCORES.DAT", O_RDWR | O_BINARY);
            lseek(file, 0, SEEK_END); write(file, "er", 2); lseek(file, 2, SEEK_SET);
            read(file, bytes, 2); printf("%s %ld ", bytes, filelength(file)); close(file);
            mkdir("SAVES"); file = fileno(fopen("saves\\A", "w")); close(file);
            printf("%d ", access("SAVES\\a", 0)); remove("SAVES\\a");
            printf("%d", access("SAVES\\a", 0));
        }"""
        self.assertEqual(self.output(text), "de 5 0 -1")
        self.assertEqual((self.dir / "scores.dat").read_text(), "older")

    def test_dir_h(self):
        for name in "b.pcx", "A.PCX", "c.txt":
            self.write(name, name[0] * 3)
        text = r"""#include <dir.h>
        #include <conio.h>
        main() {
            struct ffblk found; char name[MAXFILE]; int done = findfirst("*.pcx", &found, 0);
            for (; !done; done = findnext(&found)) printf("%s %d ", found.ff_name, found.ff_fsize);
            fnsplit("C:\\ART\\SHIP.PCX", 0, 0, name, 0); puts(name);
        }"""
        self.assertEqual(self.output(text), "A.PCX 3 B.PCX 3 SHIP")


class RarerCalls(DosProgramTest):
    def test_ports(self):
        text = """#include <pc.h>
        char color[] = {10, 20, 30};
        main() {
            int index = outp(0x3C8, 5);
            outportsb(0x3C9, color, 3);
            outp(0x3C7, index); inp(0x3C9); inp(0x3C9);
            printf("%d %d", index, inp(0x3C9));
        }"""
        self.assertEqual(self.output(text), "5 30")

    def test_scanf_stores_no_more_than_fits(self):
        text = """#include <dos.h>
        char bytes[4] = {9, 9, 9, 9}; short words[2] = {9, 9}; int whole; char letter;
        main() {
            sscanf("1 7 x 2% -3", "%2d %*d %c %u" "%% %d", &bytes[0], &letter, words, &whole);
            printf("%d %d %c %d %d %d", bytes[0], bytes[1], letter, words[0], words[1], whole);
        }"""
        self.assertEqual(self.output(text), "1 9 x 2 9 -3")

    def test_data_files_by_their_short_names(self):
        for name in "art/BACKGROU.DAT", "Spaceship.dat", "monster one.dat", "monster two.dat":
            self.write(name, name[-5])
        text = r"""#include <dos.h>
        void show(char *name) { FILE *f = fopen(name, "rb"); putchar(f ? getc(f) : '-'); }
        main() { show("ART\\background.dat"); show("SPACES~1.DAT"); show("MONSTE~1.DAT"); }"""
        self.write("OLD.C", text)
        self.assertEqual(self.run_path("OLD.C").stdout, "Up-")

    def test_disable_says_whether_interrupts_were_on(self):
        text = """#include <dos.h>
        main() { int a = disable(), b = disable(), c = enable(); printf("%d%d%d", a, b, c); }"""
        self.assertEqual(self.output(text), "100")

    def test_dpmis_own_vectors(self):
        text = """#include <dpmi.h>
        int ticks;
        void count(void) { ticks++; }
        main() {
            __dpmi_paddr old, own;
            own.offset32 = (unsigned long)count;
            __dpmi_get_protected_mode_interrupt_vector(0x1C, &old);
            __dpmi_set_protected_mode_interrupt_vector(0x1C, &own);
            while (ticks < 3);
            __dpmi_set_protected_mode_interrupt_vector(0x1C, &old);
            delay(200);
            printf("%d", ticks);
        }"""
        self.assertEqual(self.output(text), "3")

    def test_what_would_look_different_is_reported(self):
        text = "#include <graph.h>\nmain() { window(1, 1, 80, 25); _setlinestyle(0xFFFF); %s; }"
        self.assertEqual(self.output(text % "_setfillmask(NULL)"), "")
        for call in "window(5, 5, 9, 9)", "_setlinestyle(0xF0F0)", "_selectpalette(1)":
            self.write("OLD.C", text % call)
            self.assertIn("is not supported", self.run_path("OLD.C").stderr)


class Clocks(DosProgramTest):
    def test_a_program_that_times_itself_does_not_read_zero(self):
        text = """#include <dos.h>
        unsigned short *ticks = (unsigned short *)0x0000046C;
        long now() { return biostime(0, 0L); }
        main() {
            long start, end; struct time a, b;
            start = *ticks; outp(0x3C8, 0); printf("%ld ", *ticks - start);
            start = clock(); end = clock(); printf("%ld ", end - start);
            start = now(); printf("%ld ", now() - start);
            start = time(0); printf("%g ", difftime(time(0), start));
            gettime(&a); gettime(&b); printf("%d", b.ti_hund - a.ti_hund != 0);
        }"""
        self.assertEqual(self.output(text), "1 1 1 1 1")


unittest.main()
