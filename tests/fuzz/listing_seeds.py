"""A DOS program for each compiler, with as many of its habits as fit."""

BORLAND = r"""#include <DOS.H>
#define AT(x, y) ((y) * 320u + (x))
#define NAME(a, ...) #a, a##1, __VA_ARGS__
#if defined(__TURBOC__) && sizeof(int) == 2
#pragma pack(1)
#endif
typedef unsigned WORD;
struct head { char mark[2]; WORD width : 9; long size; } heads[] = {{"BM", 1, 2L}};
enum { A1 = 'a', B } far *kind;
char far *screen = (char far *)0xA0000000L, buffer[64000];
plot(x, y) int x; float y; { screen[AT(x, y)] = buffer[x]; outp(0x3C4, 2); }
void main() {
    long start = clock(); int i;
    for (i = 0; i < 9; i++) switch (i) { case 1: plot(i, 2.5); default: goto done; }
    asm { les di, screen; mov cx, 32000; rep stosw; mov al, byte ptr es:[di+2] }
    asm cmp i, 13h
    asm jnz done
    FP_OFF(screen) += i ? 1 : 2;
done: printf("%s %d %ld", NAME(A, clock() - start));
}
"""

WATCOM = """long product(long a, long b);
#pragma aux product = "imul edx" "l: shrd eax, edx, 16" "jc l" 0x90 parm [eax] [edx] value [eax];
float root; void main() { *(char *)0xA0000 = product(1, 2); _asm { fld root
fsqrt
fstp root } }
"""

DJGPP = r"""#include <sys/nearptr.h>
int main(int n, char **v) {
    char *to = (char *)(0xA0000 + __djgpp_conventional_base);
    asm volatile("1: movb %%al, 4(%1,%2,2)\n\tdecl %0; jnz 1b" : "+c"(n) : "D"(to), "r"(3) : "cc");
}
"""

LISTINGS = {"borland.c": BORLAND, "watcom.c": WATCOM, "djgpp.c": DJGPP}
