"""The C of DOS compilers, as tools/listing translates it."""

import re
import unittest

from dos_programs import SET_MODE, DosProgramTest


class Syntax(DosProgramTest):
    def test_each_form_of_main_reads_the_flags(self):
        for text, status in [
            ("void main(void);\nvoid cdecl main (void)\n{ return; }", 0),
            ("main()/* go */{ return 9; }", 0),
            ("/* see\nmain() below */\nint\nmain(int n, char **v) { return n + 1; }", 2),
            ("main(argc, argv)\nint argc;\nchar **argv;\n{ exit(argc); }", 1),
        ]:
            with self.subTest(text):
                self.assertEqual(self.output("#include <dos.h>\n" + text, status=status), "")

    def test_arguments(self):
        text = "#include <dos.h>\nmain(int n, char **v) { while (--n) puts(*++v); }"
        self.assertEqual(self.output(text, "OLD.C", "--set", "args=/s  4"), "OLD.C /s 4")

    def test_a_file_as_editors_saved_it(self):
        text = b"#include <DOS.H>\r\n#include <SYS\\TYPES.H>\r\n/* \xc9\xcd\xbb ; [ */\r\n"
        text += b'#define A \\\r\n 5\r\nint main()\r\n{ puts("\xdb\x82"); return A; }\r\n\x1a\x1a{'
        for start in b"", b"\xef\xbb\xbf":
            self.assertEqual(self.output(start + text, status=5), "█é")

    def test_empty_brackets_before_a_definition_with_a_float(self):
        text = """#include <dos.h>
        int twice();
        int twice(float x) { return x * 2; }
        main() { printf("%d %d", twice(1.5), twice(4)); }"""
        self.assertEqual(self.output(text), "3 8")

    def test_a_parameter_may_have_the_name_of_a_struct(self):
        text = """#include <dos.h>
        struct ship { int x; } first = {4};
        x_of(ship) struct ship *ship; { return ship->x; }
        main() { struct ship (*ship) = &first; printf("%d", x_of(ship)); }"""
        self.assertEqual(self.output(text), "4")

    def test_mains_arrays_start_clear(self):
        text = """#include <dos.h>
        main(int n) {
            char page[200][320], varying[2][n]; int x, y, sum = 0;
            for (y = 0; y < 200; y++) for (x = 0; x < 320; x++) sum |= page[y][x];
            printf("%d", sum);
        }"""
        self.assertEqual(self.output(text), "0")

    def test_c_that_was_compiled_as_cpp(self):
        text = """#include <dos.h>
        const int WIDTH = 320, HEIGHT = 200;
        const unsigned SIZE = WIDTH * HEIGHT;
        char page[SIZE];
        enum Side { LEFT, RIGHT };
        struct Star { short x; Star *next; };
        Star stars[HEIGHT / 100];
        Side side_of(Star *star) { return star->x < WIDTH / 2 ? LEFT : RIGHT; }
        main() {
            const int *width = &WIDTH;
            Star *star = (Star *)malloc(sizeof(Star));
            star->x = *width;
            switch (star->x) {
            case WIDTH: printf("%d %u %d", side_of(star), sizeof page, sizeof stars / sizeof(Star));
            }
        }"""
        for flags in (
            "",
            "\nvoid f(void) { asm nop }\nvoid (*g)(void) = f;",
        ):  # with each size of int
            self.assertEqual(self.output(text + flags), "1 64000 2")

    def test_a_file_copied_from_a_web_page(self):
        text = "#include <dos.h>\nint main() { return 3 + 1; }".replace(" ", "\xa0")
        self.assertEqual(self.output(text, status=4), "")

    def test_a_programs_own_names_win(self):
        text = """#include <dos.h>
        #include <math.h>
        typedef long int32_t; typedef unsigned int uint16_t; typedef char bool;
        #define random(n) 1
        char *malloc();
        int y1 = 8, index = 16, time = 32;
        int max(int a, int b) { return 2; }
        unsigned char *delay (n) { return 0; }
        int round(int x) { return 4; }
        main() {
            printf("%d ", random(9) + max(8, 9) + round(0) + !!delay(1) + y1 + index + time);
            printf("%d %d %d", sizeof(int32_t), sizeof(uint16_t), malloc(9) != 0);
        }"""
        self.assertEqual(self.output(text), "63 4 2 1")

    def test_what_old_compilers_let_pass(self):
        text = """#include <conio.h>
        /* a comment /* in a comment */
        */
        int table[4] = {5, 6, 7, 8}, late();
        char *word = "cat", near *a, _near *b, huge *c, _huge *d, _far *e;
        void pascal f(), _cdecl g(), _interrupt h();
        struct pair { int a, b } pair;
        main() {
            float at = 2.9; char *p = word;
            word[0] = 'r';
            ((short *)p)++;
            printf("%d %d %s %s %d", table[at], *(table + at / 2), word, p, late(3));
            switch (at) { case 2: printf(" two"); default: }
        }
        static late(n) { return n + 1; }"""
        self.assertEqual(self.output(text), "7 6 rat t 4 two")

    def test_null_as_a_number_and_a_function_in_a_function(self):
        text = """#include <dos.h>
        main() { float none = NULL;
            int twice(int n) { return 2 * n; } exit(twice(none == NULL)); }"""
        self.assertEqual(self.output(text, status=2), "")

    def test_headers_under_short_names_and_in_other_folders(self):
        for name, word in ("keyboard_map.h", "A"), ("SPRITELI.H", "B"), ("res/Art.h", "C"):
            self.write(name, f"#define {word} 1")
        text = '#include "KEYBOA~1.H"\n#include "spritelist.h"\n#include "art.h"\n'
        self.assertEqual(self.output(SET_MODE + text + 'main() { printf("%d", A + B + C); }'), "3")

    def test_the_preprocessor(self):
        text = """#include <conio.h>
        #define TEXT(x) #x
        #define JOIN(a, b) a##b
        #define SHOW(...) printf(__VA_ARGS__)
        #define self self + 1
        #if defined(NONE) || 2 * 3 != 6
        #error wrong
        #elif sizeof(char) == 1 && !defined NONE
        main() { int JOIN(a, 1) = 4; SHOW("%s %d %d", TEXT(a "b"), a1, __LINE__); }
        #else
        junk ' here
        #endif"""
        self.assertEqual(self.output(text), 'a "b" 4 9')

    def test_a_program_gets_the_compiler_that_it_asks_for(self):
        text = """#include <dos.h>
        #ifndef __TURBOC__
        #error this needs Turbo C
        #endif
        main() { printf("%d", sizeof(long)); }"""
        self.assertEqual(self.output(text), "4")

    def test_a_loop_of_gotos_lets_time_pass(self):
        text = """#include <dos.h>
        volatile int ticks;
        void interrupt tick() { ticks++; }
        main() { setvect(0x1C, tick); again: if (ticks < 2) goto again; puts("done"); }"""
        self.assertEqual(self.output(text), "done")


class Sizes(DosProgramTest):
    SUMS = """#include <dos.h>
    %s
    main() {
        int a = 30000, b = -1; unsigned u = 65535; long wide = a + a;
        printf("%%d %%ld %%d %%u %%d", sizeof a, wide, (a + a) / 2, u + 2, b == u);
    }"""

    def test_int_has_16_bits_in_a_program_that_shows_a_need(self):
        self.assertEqual(self.output(self.SUMS % "typedef unsigned WORD;"), "2 -5536 -2768 1 1")

    def test_int_max_follows_the_size_and_does_not_choose_it(self):
        text = SET_MODE + 'typedef unsigned WORD; main() { int a; a = INT_MAX; printf("%d", a); }'
        self.assertEqual(self.output(text), "32767")

    def test_int_is_otherwise_this_machines(self):
        self.assertEqual(self.output(self.SUMS % ""), "4 60000 30000 65537 0")

    def test_a_flag_overrules_that(self):
        self.write("OLD.C", self.SUMS % "")
        run = ["pageflip", "run", "OLD.C", "--headless"]
        result = self.run_program(*run, env={"CFLAGS": "-DPF_DOS_INT=16"})
        self.assertEqual(result.stdout, "2 -5536 -2768 1 1")
        result = self.run_program(*run, env={"CFLAGS": "-DPF_DOS_INT=8"}, status=1)
        self.assertIn("16 or 32", result.stderr)

    def test_a_header_is_read_into_a_struct(self):
        self.write("a.bin", b"B\x34\x12\x78\x56\x34\x12\xfe\xff")
        text = """#include <dos.h>
        %s
        struct { char mark; %s } head;
        main() {
            fread(&head, sizeof head, 1, fopen("a.bin", "rb"));
            printf("%%d %%x %%lx %%d", sizeof head, head.a, (long)head.b, head.c);
        }"""
        as_written = ("", "unsigned a; long b; int c;")
        ported_by_hand = ("#pragma pack(1)", "unsigned short a; int b; short c;")
        for parts in as_written, ported_by_hand:
            self.assertEqual(self.output(text % parts), "9 1234 12345678 -2")


class Addresses(DosProgramTest):
    def test_numbers_become_pointers(self):
        text = """#define SCREEN 0xA0000000L
        char far *a = (char far *) 0xa0000000l, *none = (char *)0x0000;
        char far *b = MK_FP(0xA000, 1);
        main() {
            long worked_out = SCREEN + 3; char far *c, far *d = SCREEN;
            set_mode(0x13);
            *a = 1; *b = 2; d[2] = 3; *(char far *)worked_out = 4;
            FP_SEG(c) = 0xA014; FP_OFF(c) = 5; *c = 5;
            ((int far *)SCREEN)[3] = 0x0706;
            delay(50); exit(none != 0);
        }"""
        expected = {(0, 0): 1, (1, 0): 2, (2, 0): 3, (3, 0): 4, (5, 1): 5, (6, 0): 6, (7, 0): 7}
        self.assertEqual(self.pixels(SET_MODE + text), expected)

    def test_offsets_wrap_at_64_kb(self):
        text = """char far *screen = MK_FP(0xA000, 0), array[64000];
        main() {
            long far_off = 0x30000L; char far *block = farmalloc(64000L);
            set_mode(0x13);
            array[far_off + 1] = 1; block[-far_off + 2] = 2;
            screen[far_off + 1] = array[1]; *(screen + far_off * 100 + 2) = block[2];
            delay(50);
        }"""
        self.assertEqual(self.pixels(SET_MODE + text), {(1, 0): 1, (2, 0): 2})

    def test_a_latch_copy_by_pointers(self):
        text = """char far *vga = MK_FP(0xA000, 0);
        main() {
            int plane;
            set_mode(0x13); outport(0x3C4, 0x0604); outport(0x3D4, 0x14); outport(0x3D4, 0xE317);
            for (plane = 0; plane < 4; plane++) {
                outport(0x3C4, 0x100 << plane | 2); vga[20000] = plane + 1;
            }
            outport(0x3C4, 0x0F02); outport(0x3CE, 0x0008); vga[81] = vga[20000];
            delay(50);
        }"""
        self.assertEqual(self.pixels(SET_MODE + text), {(4 + i, 1): i + 1 for i in range(4)})


class Refusals(DosProgramTest):
    def test_each_is_named_at_its_line(self):
        for line, saying in [
            ('main() { initgraph(0, 0, ""); }', "BGI"),
            ("class Ship { public: int x; }; main() {}", "C++"),
            ('main() { cout << "hello"; }', "C++"),
            ("main() { char *p = new char[9]; }", "C++"),
            ("void swap(int &a); main() {}", "C++"),
            ("main() { draw({1, 2}); }", "C++"),
            ("#include <allegro.h>", "allegro.h"),
            ("#if 1", "no #endif"),
            ("#error stop here", "stop here"),
            ("main() { int a = ; }", "expected"),
            ("void blit(void); main() { blit(); }", ".ASM"),
        ]:
            with self.subTest(line):
                message = self.refusal(f"#include <dos.h>\n#include <graphics.h>\n{line}\n")
                self.assertRegex(message, r"OLD\.C:3:.*" + re.escape(saying))

    def test_a_function_that_is_never_called_is_no_obstacle(self):
        text = (
            '#include <dos.h>\nvoid unused() { asm lgdt [bx]\n missing(); }\nmain() { puts("ok"); }'
        )
        self.assertEqual(self.output(text), "ok")


unittest.main()
