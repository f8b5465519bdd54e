/* The calls between the library and its web page. imports.js passes the first ones to page.js. */
#ifndef PF_OS_WEB_PAGE_H
#define PF_OS_WEB_PAGE_H

#include <stdbool.h>
#include <stdint.h>

void pf__page_configure(const char *title, int width, int height, int scaling, bool fullscreen,
                        int pointer_mode);
/* Pixels of 0xFFRRGGBB. */
void pf__page_draw(const uint32_t *pixels, int width, int height);
/* Takes the oldest message: its kind, and up to four numbers. False if there is none. */
bool pf__page_poll(int32_t message[5]);
/* For the gamepad with that index; the motors are in percent. */
void pf__page_rumble(int index, int heavy, int light, int ms);
double pf__page_milliseconds(void);
/* The browser has its turn only during these two. */
void pf__page_sleep(double milliseconds);
void pf__page_await_frame(void);
/* Starts or, with NULL, stops calls of pf__page_mix. */
void pf__page_play(void *speaker, int rate);
/* Offers to play again, under a failure's line or "". */
void pf__page_end(const char *failure);
/* Brings a file or folder into line with the browser's storage, which other tabs write to. */
void pf__page_refresh(const char *path);
/* Does in that storage what renaming a file is about to do; or removing it, if `to` is NULL. */
typedef enum StorageResult { STORAGE_DONE, STORAGE_FULL, STORAGE_BLOCKED } StorageResult;
StorageResult pf__page_move(const char *from, const char *to);

/* ---- For the page to call ---- */

/* The next frames of sound, up to 1,024, good until the next call. */
const int16_t *pf__page_mix(void *speaker, int frames);

#endif
