/* Large files of the other kinds, and GIF capture. Where a load needs an app, the floor is opening
 * and closing one. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../screen.h"

enum { SIDE = 512, GRID = 100, GLYPHS = 2000, PATH_SIZE = 4096, FRAMES = 8 };

typedef struct Look {
    const char *name;
    void (*write)(FILE *file);
} Look;

typedef struct Files {
    Screen *screen;
    const char *name;
    char folder[PATH_SIZE], path[2 * PATH_SIZE];
    pf_bytes bytes;
    pf_app *app;
    int32_t cells[SIDE * SIDE];
    int32_t answers[SIDE]; /* a map's diagonal, or what else shows that the file was read */
} Files;

static int tile_at(int cell) { return (int)((unsigned)cell * 2654435761U >> 16) % 200; }

static void write_cells(FILE *file) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        fprintf(file, "%s%s%d", i ? "," : "", i % SIDE ? "" : "\n", tile_at(i));
    }
}

static void write_tmx(FILE *file) {
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
            "tileheight='16'>\n<tileset firstgid='1' name='art' tilewidth='16' "
            "tileheight='16'><image source='%s'/></tileset>\n<layer name='ground' width='%d' "
            "height='%d'><data encoding='csv'>",
            SIDE, SIDE, BLAST_ASSETS "/art/robot.png", SIDE, SIDE);
    write_cells(file);
    fputs("\n</data></layer></map>\n", file);
}

static void write_tmj(FILE *file) {
    fprintf(file,
            "{\"orientation\":\"orthogonal\",\"width\":%d,\"height\":%d,\"tilewidth\":16,"
            "\"tileheight\":16,\"tilesets\":[{\"firstgid\":1,\"name\":\"art\",\"tilewidth\":16,"
            "\"tileheight\":16,\"image\":\"%s\"}],\"layers\":[{\"type\":\"tilelayer\",\"name\":"
            "\"ground\",\"width\":%d,\"height\":%d,\"data\":[",
            SIDE, SIDE, BLAST_ASSETS "/art/robot.png", SIDE, SIDE);
    write_cells(file);
    fputs("]}]}\n", file);
}

/* As LDtk saves it: an IntGrid, with an auto tile on each cell that is not 0. */
static void write_ldtk_of(FILE *file, int side) {
    fprintf(file,
            "{\"defs\":{\"layers\":[{\"uid\":1,\"__type\":\"IntGrid\",\"gridSize\":16,"
            "\"tilesetDefUid\":2,\"intGridValues\":[{\"value\":1}]}],\"tilesets\":[{\"uid\":2,"
            "\"relPath\":\"%s\",\"pxWid\":64,\"pxHei\":16,\"tileGridSize\":16}]},\"levels\":[{"
            "\"pxWid\":%d,\"pxHei\":%d,\"layerInstances\":[{\"__type\":\"IntGrid\","
            "\"layerDefUid\":1,\"__tilesetDefUid\":2,\"__cWid\":%d,\"__cHei\":%d,\"intGridCsv\":[",
            BLAST_ASSETS "/art/robot.png", side * 16, side * 16, side, side);
    for (int i = 0; i < side * side; i++) {
        fprintf(file, "%s%s%d", i ? "," : "", i % side ? "" : "\n", tile_at(i) % 2);
    }
    fputs("],\"autoLayerTiles\":[", file);
    for (int i = 0, count = 0; i < side * side; i++) {
        if (tile_at(i) % 2) {
            fprintf(file,
                    "%s\n\t\t\t\t\t\t{ \"px\": [%d,%d], \"src\": [%d,0], \"f\": 0, \"t\": %d, "
                    "\"d\": [7,%d], \"a\": 1 }",
                    count++ ? "," : "", i % side * 16, i / side * 16, i % 4 * 16, i % 4, i);
        }
    }
    fputs("]}]}]}\n", file);
}

static void write_small_ldtk(FILE *file) { write_ldtk_of(file, SIDE / 16); }
static void write_ldtk(FILE *file) { write_ldtk_of(file, SIDE); }

static void write_text_map(FILE *file) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        fprintf(file, "%c%s", 'a' + tile_at(i) % 26, (i + 1) % SIDE ? "" : "\n");
    }
}

static void write_json(FILE *file) {
    for (int i = 0; i < GRID * GRID; i++) {
        fprintf(file, "%s{\"name\": \"thing %d\", \"at\": [%d, %d.5], \"rare\": true}\n",
                i ? "," : "[", i, i, tile_at(i));
    }
    fputs("]\n", file);
}

static void write_palette(FILE *file) {
    fputs("JASC-PAL\n0100\n256\n", file);
    for (int i = 0; i < 256; i++) {
        fprintf(file, "%d %d %d\n", i, tile_at(i), 255 - i);
    }
}

static void write_obj(FILE *file) {
    for (int i = 0; i < GRID * GRID; i++) {
        fprintf(file, "v %d.125 0.%06d %d.25\n", i % GRID, tile_at(i) * 999, i / GRID);
    }
    for (int i = 1; i <= GRID * (GRID - 1); i++) {
        if (i % GRID) {
            fprintf(file, "f %d %d %d %d\n", i, i + GRID, i + GRID + 1, i + 1);
        }
    }
}

static void write_bdf(FILE *file) {
    fprintf(file, "STARTFONT 2.1\nFONT bench\nSIZE 16 75 75\nFONTBOUNDINGBOX 16 16 0 0\nCHARS %d\n",
            GLYPHS);
    for (int i = 0; i < GLYPHS; i++) {
        fprintf(file, "STARTCHAR c%d\nENCODING %d\nDWIDTH 16 0\nBBX 16 16 0 0\nBITMAP\n", i,
                ' ' + i);
        for (int row = 0; row < 16; row++) {
            fprintf(file, "%04X\n", (unsigned)tile_at(i * 16 + row) * 300);
        }
        fputs("ENDCHAR\n", file);
    }
    fputs("ENDFONT\n", file);
}

static void remove_files(void *item) {
    const Files *scene = item;
    remove(scene->path);
    rmdir(scene->folder);
}

static Files *make_folder(Run *run, const char *name) {
    Files *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = screen_of(run);
    scene->name = name;
    snprintf(scene->folder, sizeof scene->folder, "%s/bench-XXXXXX", BIN_DIR);
    if (!mkdtemp(scene->folder)) {
        bench_fail("%s could not be made", scene->folder);
    }
    snprintf(scene->path, sizeof scene->path, "%s/%s", scene->folder, name);
    return bench_keep(run, scene, remove_files);
}

static void prepare(Run *run) {
    const Look *look = run->options;
    Files *scene = make_folder(run, look->name);
    FILE *file = fopen(scene->path, "wb");
    if (!file) {
        bench_fail("%s could not be made", scene->path);
    }
    look->write(file);
    fclose(file);
    scene->bytes = pf_file_read(scene->path, NULL);
    bench_keep(run, scene->bytes.data, free);
    run->output = scene->answers;
    run->output_size = sizeof scene->answers;
}

static void check(bool loaded, const pf_error *error) {
    if (!loaded) {
        bench_fail("%s", error->message);
    }
}

static void read_map(Files *scene) {
    pf_error error;
    pf_gfx *gfx = scene->screen->gfx;
    pf_map map = pf_map_read(gfx, scene->path, &(pf_map_options){.error = &error});
    check(map.id, &error);
    for (int i = 0; i < SIDE; i++) {
        scene->answers[i] = pf_cell_tile(&(pf_terrain){gfx, map}, 0, i, i);
    }
    pf_map_free(gfx, map);
}

/* The cells start on the line after the word "data". */
static void scan_cells(Files *scene) {
    pf_bytes file = pf_file_read(scene->path, NULL);
    const char *layer = strstr((const char *)file.data, "ground");
    const char *at = strchr(strstr(layer, "data"), '\n');
    for (int i = 0; i < SIDE * SIDE; i++) {
        while (*at < '0') {
            at++;
        }
        int number = 0;
        while (*at >= '0' && *at <= '9') {
            number = number * 10 + *at++ - '0';
        }
        scene->cells[i] = number;
    }
    for (int i = 0; i < SIDE; i++) {
        scene->answers[i] = scene->cells[i * SIDE + i];
    }
    pf_bytes_free(&file);
}

static void decode_data(Files *scene) {
    pf_error error;
    pf_data *data = pf_data_decode(scene->bytes.data, scene->bytes.size, scene->name, &error);
    check(data, &error);
    scene->answers[0] = pf_data_count(data);
    pf_data_destroy(data);
}

static pf_app *open_app(const pf_canvas *page, char *flag, char *path) {
    char *words[] = {HEADLESS_WORDS, flag, path, NULL};
    pf_app *app = pf_open(&(pf_config){.width = page->width, .height = page->height},
                          PF_COUNT(words) - 1, words);
    bench_restore_signals();
    return app;
}

static void load_asset(Files *scene, bool model) {
    pf_error error;
    pf_app *app = open_app(scene->screen->page, (char[]){"--assets"}, scene->folder);
    uint32_t id = model ? pf_load_model(app, scene->name, &(pf_model_options){.error = &error}).id
                        : pf_load_font(app, scene->name, &(pf_font_options){.error = &error}).id;
    check(id, &error);
    scene->answers[0] = (int32_t)id;
    pf_close(app);
}

/* ---- Capture: a GIF takes every other tick ---- */

static void close_app(void *item) { pf_close(item); }

static void prepare_capture(Run *run) {
    Files *scene = make_folder(run, "run.gif");
    scene->app =
        bench_keep(run, open_app(run->screen->page, (char[]){"--gif"}, scene->path), close_app);
    run->output = NULL;
}

/* Bands of colour that stand still or scroll, under a box that moves. */
static void capture_frame(Files *scene, int speed) {
    for (int ticks = 0; ticks < 2 && pf_next_tick(scene->app); ticks++) {
        pf_canvas *page = pf_page(scene->app, PF_BACK);
        int tick = pf_tick(scene->app);
        for (int x = 0; x < page->width; x++) {
            page->pixels[x] = (uint8_t)tile_at((x + tick * speed) / 4);
        }
        for (int y = 1; y < page->height; y++) {
            memcpy(page->pixels + (ptrdiff_t)y * page->pitch, page->pixels + y % 16,
                   (size_t)page->width - 16);
        }
        pf_fill_rect(page, tick % 200, 50, 32, 32, PF_WHITE);
        pf_flip(scene->app);
    }
}

#define EACH(name, call) BENCH_TURNS(name, Files, call)

EACH(map, read_map(scene))
EACH(scan, scan_cells(scene))
EACH(json, decode_data(scene))
EACH(palette,
     pf_palette_decode(scene->bytes.data, scene->bytes.size, (pf_palette *)scene->answers, NULL))
EACH(obj, load_asset(scene, true))
EACH(bdf, load_asset(scene, false))
EACH(no_asset, pf_close(open_app(scene->screen->page, (char[]){"--assets"}, scene->folder)))
EACH(one_pass, scene->cells[0] = (int32_t)pf_hash(scene->bytes.data, scene->bytes.size, 0))
EACH(still, capture_frame(scene, 0))
EACH(scrolling, capture_frame(scene, 1))
EACH(page_copy, copy_page(scene->screen))

#define LOAD(name, file, writer, work, ...)                                                        \
    {                                                                                              \
        name, "file", 1, .sizeless = true, OPTIONS(Look, file, writer), .prepare = prepare,        \
                         .ours = work, __VA_ARGS__                                                 \
    }
#define CAPTURE(name, work)                                                                        \
    { name, "frame", FRAMES, .prepare = prepare_capture, .ours = work, .floor = page_copy }

const Scene file_scenes[] = {
    LOAD("load_map_csv", "map.tmx", write_tmx, map, .peers = {{"plain", scan}}),
    LOAD("load_map_json", "map.tmj", write_tmj, map, .peers = {{"plain", scan}}),
    LOAD("load_ldtk_small", "map.ldtk", write_small_ldtk, map, .floor = one_pass),
    LOAD("load_ldtk_large", "map.ldtk", write_ldtk, map, .floor = one_pass),
    LOAD("load_map_text", "map.txt", write_text_map, map, .floor = one_pass),
    LOAD("load_data", "things.json", write_json, json, .floor = one_pass),
    LOAD("load_palette", "colors.pal", write_palette, palette, .floor = one_pass),
    LOAD("load_model", "hills.obj", write_obj, obj, .floor = no_asset),
    LOAD("load_font", "wide.bdf", write_bdf, bdf, .floor = no_asset),
    CAPTURE("capture_gif_still", still),
    CAPTURE("capture_gif_scrolling", scrolling),
    {0},
};
