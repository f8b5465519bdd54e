/* A keyboard handler on the VGA layer. Interrupt 9 reads scan codes from port 60, so any number of
 * keys can be down at once, and passes them on to the BIOS, which keeps the shift flags.
 * Shift+Q quits. */
#include <pageflip/draw.h>
#include <pageflip/text.h>
#include <pageflip/vga.h>

enum { PREFIX = 0xE0, GRAY = 0x80, KEY_Q = 0x10, SHIFT_FLAGS = 3, HISTORY = 12 };
/* Ramps of 32 colours: the desk, and a key from cold to hot. */
enum { DESK = 32, CAPS = 64, SIDES = 96, HOT = 31, INK = DESK + 31, DIM = DESK + 20 };

typedef struct Key {
    const char *label;
    int code;  /* with GRAY if it comes after the prefix */
    int width; /* in quarters of a key; default 4 */
} Key;

/* clang-format off */
static const Key rows[][15] = {
    {{"Esc", 0x01, 8}, {"1", 0x3B}, {"2", 0x3C}, {"3", 0x3D}, {"4", 0x3E}, {"5", 0x3F}, {"6", 0x40},
     {"7", 0x41}, {"8", 0x42}, {"Ins", 0xD2, 7}, {"Del", 0xD3, 7}, {"End", 0xCF, 6}},
    {{"`", 0x29}, {"1", 0x02}, {"2", 0x03}, {"3", 0x04}, {"4", 0x05}, {"5", 0x06}, {"6", 0x07},
     {"7", 0x08}, {"8", 0x09}, {"9", 0x0A}, {"0", 0x0B}, {"-", 0x0C}, {"=", 0x0D}, {"Back", 0x0E, 8}},
    {{"Tab", 0x0F, 6}, {"Q", 0x10}, {"W", 0x11}, {"E", 0x12}, {"R", 0x13}, {"T", 0x14}, {"Y", 0x15},
     {"U", 0x16}, {"I", 0x17}, {"O", 0x18}, {"P", 0x19}, {"[", 0x1A}, {"]", 0x1B}, {"\\", 0x2B, 6}},
    {{"Cap", 0x3A, 7}, {"A", 0x1E}, {"S", 0x1F}, {"D", 0x20}, {"F", 0x21}, {"G", 0x22}, {"H", 0x23},
     {"J", 0x24}, {"K", 0x25}, {"L", 0x26}, {";", 0x27}, {"'", 0x28}, {"Enter", 0x1C, 9}},
    {{"Shft", 0x2A, 8}, {"Z", 0x2C}, {"X", 0x2D}, {"C", 0x2E}, {"V", 0x2F}, {"B", 0x30}, {"N", 0x31},
     {"M", 0x32}, {",", 0x33}, {".", 0x34}, {"/", 0x35}, {"↑", 0xC8}, {"Shft", 0x36, 8}},
    {{"Ctrl", 0x1D, 8}, {"Alt", 0x38, 7}, {"", 0x39, 23}, {"Alt", 0xB8, 6}, {"←", 0xCB}, {"↓", 0xD0},
     {"→", 0xCD}, {"Ct", 0x9D}},
};
/* clang-format on */

static pf_vga_handler bios_handler;
static bool down[256];
static int heat[256];
static int history[HISTORY]; /* the latest byte first */

static void on_key(void) {
    int byte = pf_vga_inp(0x60);
    if (byte != PREFIX) {
        down[(byte & 0x7F) | (history[0] == PREFIX ? GRAY : 0)] = byte < 0x80;
    }
    memmove(history + 1, history, sizeof history - sizeof *history);
    history[0] = byte;
    bios_handler(); /* which also tells port 20 that the interrupt is over */
}

static void set_colors(void) {
    pf_palette palette = *pf_vga_palette();
    pf_palette_ramp(&palette, DESK, 16, pf_rgb(8, 10, 24), pf_rgb(44, 52, 92));
    pf_palette_ramp(&palette, DESK + 16, 16, pf_rgb(72, 84, 128), pf_rgb(240, 240, 255));
    pf_palette_ramp(&palette, CAPS, 20, pf_rgb(216, 210, 192), pf_rgb(255, 128, 72));
    pf_palette_ramp(&palette, CAPS + 19, 13, pf_rgb(255, 128, 72), pf_rgb(255, 224, 80));
    pf_palette_ramp(&palette, SIDES, 32, pf_rgb(132, 124, 116), pf_rgb(200, 96, 24));
    pf_vga_outp(0x3C8, 0);
    for (int i = 0; i < 256; i++) {
        pf_color color = pf_color_to_6bit(palette.colors[i]);
        pf_vga_outp(0x3C9, color.r);
        pf_vga_outp(0x3C9, color.g);
        pf_vga_outp(0x3C9, color.b);
    }
}

static void draw_centered(pf_canvas *screen, int x, int y, int color, const char *text) {
    pf_draw_text_with(screen, x, y, &(pf_text_style){.color = color, .align = PF_ALIGN_CENTER},
                      "%s", text);
}

static int draw_key(pf_canvas *screen, int x, int y, const Key *key) {
    int width = (key->width ? key->width : 4) * 5 - 2;
    int warmth = heat[key->code] = down[key->code] ? HOT : pf_max(0, heat[key->code] - 1);
    int sunk = down[key->code] ? 2 : 0;
    bool is_function_key = key->code >= 0x3B && key->code <= 0x42;
    pf_fill_rect(screen, x, y + 1 + sunk, width, 15 - sunk, SIDES + warmth);
    pf_fill_rect(screen, x + 1, y + sunk, width - 2, 13, CAPS + warmth);
    pf_fill_rect(screen, x, y + 1 + sunk, width, 11, CAPS + warmth);
    pf_text_style style = {.color = DESK + 8, .align = PF_ALIGN_CENTER};
    pf_draw_text_with(screen, x + width / 2 + 1, y + 3 + sunk, &style, "%s%s",
                      is_function_key ? "F" : "", key->label);
    return width + 2;
}

static void draw_keyboard(pf_canvas *screen) {
    pf_fill_rect(screen, 5, 78, 308, 116, DESK + 17);
    pf_fill_rect(screen, 6, 79, 306, 114, DESK + 2);
    for (int row = 0; row < PF_COUNT(rows); row++) {
        int x = 10;
        for (const Key *key = rows[row]; key->label; key++) {
            x += draw_key(screen, x, 83 + row * 18, key);
        }
    }
}

static void draw_readings(pf_canvas *screen, int flags) {
    static const char *const names[] = {"RSh", "LSh", "Ctl", "Alt", "Scr", "Num", "Cap", "Ins"};
    draw_centered(screen, 160, 8, INK, "INTERRUPT 9: HOLD SOME KEYS");
    pf_draw_text(screen, 6, 28, DIM, "Port 60");
    for (int i = 0; i < HISTORY; i++) {
        int color = history[i] < 0x80 ? CAPS + HOT - i : INK - 2 - i;
        pf_fill_rect(screen, 293 - i * 20, 25, 19, 13, DESK + 1);
        pf_draw_text(screen, 295 - i * 20, 28, history[i] ? color : DESK + 12, "%02X",
                     (unsigned)history[i]);
    }
    pf_draw_text(screen, 6, 52, DIM, "0040:17");
    for (int bit = 0; bit < 8; bit++) {
        int x = 283 - bit * 30;
        bool is_set = flags >> bit & 1;
        pf_fill_rect(screen, x, 49, 29, 13, is_set ? CAPS + HOT : DESK + 1);
        draw_centered(screen, x + 15, 52, is_set ? DESK : DIM, names[bit]);
    }
}

int main(int argc, char **argv) {
    pf_app *app = pf_vga_open(&(pf_config){.title = "Keys"}, argc, argv);
    pf_vga_set_mode(PF_VGA_13H);
    set_colors();
    /* Mode 13h is plain bytes, so the rest of the library can draw on it. */
    pf_canvas screen = pf_canvas_wrap(pf_app_gfx(app), pf_vga_pointer(0xA000, 0), 320, 200, 0);
    bios_handler = pf_vga_vector(9);
    pf_vga_set_vector(9, on_key);
    for (int flags = 0; !(down[KEY_Q] && flags & SHIFT_FLAGS); pf_vga_wait_retrace()) {
        flags = pf_vga_peek(0x40, 0x17);
        for (int y = 0; y < 200; y++) {
            pf_fill_rect(&screen, 0, y, 320, 1, DESK + 15 - y / 16);
        }
        draw_readings(&screen, flags);
        draw_keyboard(&screen);
    }
    pf_vga_set_vector(9, bios_handler);
    return pf_vga_close();
}
