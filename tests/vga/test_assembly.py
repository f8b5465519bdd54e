"""Inline assembly, in the forms of Borland, Microsoft, Watcom and DJGPP."""

import unittest

from dos_programs import DosProgramTest


class Assembly(DosProgramTest):
    def test_borlands_lines_and_microsofts_blocks_draw(self):
        text = """
        unsigned char buffer[4] = {1, 2, 3, 4};
        void plot(int x, int y, char ink) {
            _asm {
                mov ax, 320     ; a row's bytes
                mul y
                add ax, x
                mov di, ax
                mov al, ink
                mov es:[di], al
            }
        }
        void main() {
            unsigned char far *from = buffer;
            asm mov ax, 13h
            asm int 10h
            asm { mov ax, 0A000h; mov es, ax; xor di, di; mov cx, 2; mov ax, 0x0908; rep stosw }
            asm push ds
            asm lds si, from
            asm mov di, 320
            asm mov cx, 1
            asm db 66h
            asm rep movsw
            asm pop ds
            plot(319, 199, 7);
            asm mov dx, 3DAh
        waiting:
            asm in al, dx
            asm test al, 8
            asm jz waiting
            delay(50);
        }"""
        expected = {(x, 0): 8 + x % 2 for x in range(4)} | {(x, 1): x + 1 for x in range(4)}
        self.assertEqual(self.pixels(text), expected | {(319, 199): 7})

    def test_ports_and_tables(self):
        text = """char colors[3] = {10, 20, 30};
        main() {
            char last;
            asm {
                mov dx, 3C8h; mov al, 5; out dx, al; inc dx
                mov si, offset colors; mov cx, 3; rep outsb
                mov dx, 3C7h; mov al, 5; out dx, al
                lea bx, colors; mov al, 1; xlat; mov last, al
            }
            printf("%d ", inp(0x3C9)); printf("%d %d", inp(0x3C9), last);
        }"""
        self.assertEqual(self.output(text), "10 20 20")

    def test_offsets_of_the_programs_data(self):
        text = """char table[3] = {4, 5, 6}, a, b;
        main() {
            _SI = (unsigned)&table[1];
            asm { lodsb; mov a, al; mov bx, 2; mov al, [bx + offset table]; mov b, al }
            printf("%d %d", a, b);
        }"""
        self.assertEqual(self.output(text), "5 6")
        self.write("OLD.C", "main() {\nasm mov si, 5000\nasm lodsb\n}")
        self.assertIn("an offset into the program's data", self.run_path("OLD.C").stderr)

    def test_arithmetic_and_flags(self):
        cases = [
            ("mov ax, 0FFFFh; add ax, 2; adc ax, 0", 2),
            ("mov ax, 1; sub ax, 2; sbb ax, 0", 0xFFFE),
            ("mov ax, -7; cwd; mov bx, 2; idiv bx", 0xFFFD),
            ("mov ax, 1234; mov bl, 100; div bl", 0x220C),
            ("mov ax, -300; mov bx, 300; imul bx; mov ax, dx", 0xFFFE),
            ("mov ax, 8001h; rol ax, 1; rcr ax, 1", 0x8001),
            ("mov ax, 8000h; mov cl, 3; sar ax, cl", 0xF000),
            ("mov ax, 1234h; mov dx, 5678h; shld ax, dx, 4", 0x2345),
            ("mov eax, 12345678h; shr eax, 12; xchg al, ah", 0x4523),
            ("mov ax, -1; cmp ax, 1; setl al; seta ah", 0x0101),
            ("mov ax, 7FFFh; inc ax; seto al", 0x8001),
            ("mov al, 80h; cbw; neg ax; not ax", 0xFF7F),
            ("mov ax, 5; pusha; mov ax, 6; popa", 5),
            ("stc; pushf; clc; popf; mov ax, 0; adc ax, ax", 1),
            ("xor ax, ax; mov cx, 4\n again: add ax, cx; loop again", 10),
            ("fild three; fmul half; fsqrt; fistp result; mov ax, result", 3),
        ]
        text = "int three = 18, result; float half = 0.5;\n"
        text += "".join(f"unsigned f{i}() {{ asm {{ {c[0]} }} }}\n" for i, c in enumerate(cases))
        text += "main() {" + "".join(f'printf("%u ", f{i}());' for i in range(len(cases))) + "}"
        printed = map(int, self.output("#include <dos.h>\n" + text).split())
        self.assertEqual([(case[0], value) for case, value in zip(cases, printed)], cases)

    def test_parameters_on_the_stack_in_each_memory_model(self):
        text = """
        int near_call(int a, char b, long c) {
            asm { mov ax, [bp+4]; sub al, [bp+6]; add ax, [bp+8]; sub ax, word ptr [bp+10] }
        }
        int far_call(int a, int b) { asm { mov ax, [bp+6]; sub ax, ss:[bp+8] } }
        void near_data(int *to, int n) { asm { mov bx, [bp+4]; mov ax, [bp+6]; mov [bx], ax } }
        void far_data(int *to, int n) { asm { les di, [bp+6]; mov ax, [bp+0Ah]; stosw } }
        void in_halves(int *to) { asm { mov di, [bp+6]; mov es, [bp+8]; inc word ptr es:[di] } }
        main() {
            int a, b;
            near_data(&a, 7); far_data(&b, 8); in_halves(&b);
            printf("%d %d %d %d", near_call(50, 3, 0x20100L), far_call(9, 4), a, b);
        }"""
        self.assertEqual(self.output(text), "301 5 7 9")

    def test_a_parameter_that_is_not_certain_is_refused(self):
        for function in (
            "int f(int a, int b) { a += b; asm mov ax, [bp+6] }",
            "int f(int a, int b) { asm mov ax, [bp+6] }",
            "int f(int a, int b) { int c; asm { mov ax, [bp+4]; add ax, [bp+6]; add ax, [bp-2] } }",
            "int pascal f(int a, int b) { asm { mov ax, [bp+4]; sub ax, [bp+6] } }",
        ):
            with self.subTest(function):
                message = self.refusal(f"#include <dos.h>\n{function}\nmain() {{ f(1, 2); }}")
                self.assertRegex(message, r"OLD\.C:2:.*name the parameters")

    def test_going_past_the_end_of_a_large_array_does_no_harm(self):
        text = """char rows[5000];
        main() {
            asm { mov si, offset rows; mov cx, 60000 }
        again:
            asm { mov byte ptr [si], 7; inc si; loop again }
            printf("%d", rows[4999]);
        }"""
        self.assertEqual(self.output(text), "7")

    def test_watcoms_pragma(self):
        text = r"""
        void set_mode(int);
        #pragma aux set_mode = "int 10h" parm [eax];
        long fixed_product(long a, long b);
        #pragma aux fixed_product = "imul edx" "shrd eax, edx, 16" \
            parm [eax] [edx] value [eax] modify [edx];
        void copy(void *to, void *from, int count);
        #pragma aux copy = "rep movsd" parm [edi] [esi] [ecx];
        void main() {
            char row[4] = {1, 2, 3};
            row[3] = fixed_product(-0x28000, -0x40000) >> 16;
            set_mode(0x13);
            copy((char *)0xA0000 + 320, row, 1);
            delay(50);
        }"""
        self.assertEqual(self.pixels(text), {(0, 1): 1, (1, 1): 2, (2, 1): 3, (3, 1): 10})

    def test_djgpps_extended_assembly(self):
        text = r"""#include <go32.h>
        int main() {
            int sum, filled[2]; int *to = filled;
            asm("movl %1, %0\n\taddl $5, %0" : "=r"(sum) : "r"(37));
            __asm__ __volatile__("cld; rep; stosl" : : "D"(to), "a"(9), "c"(2) : "memory");
            printf("%d %d", sum, filled[1]);
        }"""
        self.assertEqual(self.output(text), "42 9")

    def test_the_rest_is_refused_at_its_line(self):
        for line in (
            "asm lgdt [bx]",
            "_asm { mov ax, [bp+6] }",
            "asm db 0Fh, 31h",
            "asm mov ax, nowhere",
            "asm jmp nowhere",
            "asm mov ax",
            "asm ret",
            "asm fcom st(1)",
            'asm("cpuid");',
        ):
            with self.subTest(line):
                message = self.refusal(f"#include <dos.h>\nvoid main() {{\n{line}\n}}")
                self.assertRegex(message, r"OLD\.C:3:.*inline assembly.*porting\.md")


unittest.main()
