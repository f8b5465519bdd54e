/* WORDS.C - the small calls: words of memory and ports, single characters and the time. */
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <stdio.h>
#include <string.h>

void main(void)
{
	struct time before, after;
	int key, letter;

	poke(0x9000, 2, 0x1234);
	printf("%02X %04X\n", peekb(0x9000, 3), peek(0x9000, 2));
	outportb(0x3CE, 4);
	outportb(0x3CF, 2);
	printf("%04X\n", inport(0x3CE));
	printf("%d %d\n", stricmp("Doom", "dOOM"), stricmp("doom", "DUKE") < 0);

	gettime(&before);
	delay(1500);
	gettime(&after);
	printf("%d\n", ((after.ti_sec - before.ti_sec + 60) % 60 * 100 + after.ti_hund - before.ti_hund + 25) / 50);

	key = bioskey(0);
	letter = getchar();
	printf("%04X ", key);
	putchar(letter);
	bdos(2, '!', 0);
}
