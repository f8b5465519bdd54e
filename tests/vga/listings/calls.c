/* CALLS.C - draws through the BIOS alone, then prints what the BIOS answered and ends through DOS. */
#include <dos.h>
#include <stdio.h>

union REGS r;
struct SREGS s;

void call(int number, unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
	r.x.ax = ax; r.x.bx = bx; r.x.cx = cx; r.x.dx = dx;
	int86x(number, &r, &r, &s);
}

void main(void)
{
	unsigned char colors[6];
	char *last_words = "bye$unsaid";
	unsigned mode, cursor, pixel, red, green_blue, adapter, waiting;

	call(0x10, 0x0013, 0, 0, 0);
	call(0x10, 0x0100, 0, 0x2000, 0);
	call(0x10, 0x0F00, 0, 0, 0); mode = r.x.ax;
	call(0x10, 0x1A00, 0, 0, 0); adapter = r.h.bl;

	call(0x10, 0x1010, 40, 0x0203, 0x0100);
	call(0x10, 0x1010, 41, 0x0506, 0x0400);
	call(0x10, 0x1015, 41, 0, 0); red = r.h.dh; green_blue = r.x.cx;
	s.es = FP_SEG(colors);
	call(0x10, 0x1017, 40, 2, FP_OFF(colors));

	call(0x10, 0x0200, 0, 0, 0x0102);
	call(0x10, 0x09DB, 40, 3, 0);
	call(0x10, 0x0200, 0, 0, 0x0300);
	call(0x10, 0x0ADB, 41, 2, 0);
	call(0x10, 0x0200, 0, 0, 0x0500);
	call(0x10, 0x0EDB, 42, 0, 0);
	call(0x10, 0x0300, 0, 0, 0); cursor = r.x.dx;
	call(0x10, 0x0D00, 0, 39, 15); pixel = r.h.al;

	do call(0x21, 0x0B00, 0, 0, 0); while (!(waiting = r.h.al));
	call(0x10, 0x0003, 0, 0, 0);
	printf("mode %04X, adapter %u, cursor %04X, pixel %u, key %02X\n", mode, adapter, cursor, pixel, waiting);
	printf("%u %04X; %d %d %d %d\n", red, green_blue, colors[0], colors[2], colors[3], colors[5]);
	s.ds = FP_SEG(last_words);
	call(0x21, 0x0900, 0, 0, FP_OFF(last_words));
	call(0x21, 0x0200, 0, 0, '!');
	call(0x21, 0x4C05, 0, 0, 0);
}
