/* SERVICES.C - says what the keyboard, the mouse and the library give it, a line for each key. */
#include <alloc.h>
#include <assert.h>
#include <bios.h>
#include <ctype.h>
#include <dos.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <math.h>
#include <process.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/stat.h>

#define MK_FP(seg, ofs) ((void far *)(((unsigned long)(seg) << 16) | (ofs)))

union REGS r;
long time;
int y1, index;

int round(float x) { return x + 100; }

void mouse(int function, int cx, int dx)
{
	r.x.ax = function; r.x.bx = 0; r.x.cx = cx; r.x.dx = dx;
	int86(0x33, &r, &r);
}

void goodbye(void) { delay(100); puts("goodbye"); }

void picture(void)
{
	unsigned char palette[6] = {1, 2, 3, 63, 0, 63};
	struct SREGS s;

	r.x.ax = 0x13; int86(0x10, &r, &r);
	r.x.ax = 0x1012; r.x.bx = 6; r.x.cx = 2; r.x.dx = FP_OFF(palette); s.es = FP_SEG(palette);
	int86x(0x10, &r, &r, &s);
	r.x.ax = 0x0C06; r.x.cx = 319; r.x.dx = 199; int86(0x10, &r, &r);
	gotoxy(3, 2);
	printf("\xDB");
}

void main(int argc, char *argv[])
{
	char text[40];
	int key;

	if (argc > 1) puts(argv[1]);
	atexit(goodbye);
	mouse(0, 0, 0);
	assert(r.x.ax == 0xFFFF);
	while ((key = getch()) != 27)
		switch (key) {
		case 0: printf("extended %d\n", getch()); break;
		case 'm': mouse(3, 0, 0); printf("%d at %d,%d\n", r.x.bx, r.x.cx, r.x.dx); break;
		case 'v': mouse(1, 0, 0); mouse(7, 100, 200); break;
		case 'h': mouse(2, 0, 0); break;
		case 'c': mouse(5, 0, 0); printf("%d clicks\n", r.x.bx); break;
		case 'd': mouse(11, 0, 0); printf("moved %d\n", r.x.cx); break;
		case 'f': printf("flags %X\n", *(unsigned char far *)MK_FP(0x40, 0x17)); break;
		case 'r': srand(1); key = rand(); printf("%d %d %d\n", key, rand(), round(1)); break;
		case 'n': scanf("%d", &key); puts(strupr(itoa(key, text, 16))); break;
		case 'p': picture(); break;
		case 'u':
			outportb(0x388, 1); inportb(0x201);
			geninterrupt(0x13);
			_AH = 0x4B; geninterrupt(0x21);
			_AX = 0x12; geninterrupt(0x10);
			break;
		default: printf("key %d\n", key);
		}
}
