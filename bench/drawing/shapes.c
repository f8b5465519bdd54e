/* Points, lines, boxes, ellipses, triangles, polygons and flood fills. */
#include "../screen.h"

enum { ITEMS = 10000, POLYGONS = 1000, MAX_CORNERS = 48 };

/* A box keeps its size in x2 and y2, an ellipse its radii, and a polygon its number in x1. */
typedef struct Shape {
    int16_t x1, y1, x2, y2, x3, y3;
    uint8_t color;
} Shape;

typedef struct Look {
    void (*choose)(Screen *target, const struct Look *look, pf_point points[3]);
    int low, high; /* of a side, a radius or a corner's reach */
    int corners;   /* of a polygon */
} Look;

typedef struct Shapes {
    Screen *screen;
    const pf_remap *remap;
    int corner_count;
    pf_point corners[POLYGONS][MAX_CORNERS];
    Shape items[ITEMS];
} Shapes;

static void anywhere(Screen *target, const Look *look, pf_point points[3]) {
    for (int i = 0; i < 2; i++) {
        points[i] = screen_point(target);
        if (look->high) {
            points[i].x += screen_random(target, -look->high, look->high);
            points[i].y += screen_random(target, -look->high, look->high);
        }
    }
}

static void nearby(Screen *target, const Look *look, pf_point points[3]) {
    scatter_points(target, points, 3, look->high);
}

static void level(Screen *target, const Look *look, pf_point points[3]) {
    anywhere(target, look, points);
    points[1].y = points[0].y;
}

static void upright(Screen *target, const Look *look, pf_point points[3]) {
    anywhere(target, look, points);
    points[1].x = points[0].x;
}

static void oval(Screen *target, const Look *look, pf_point points[3]) {
    points[0] = screen_point(target);
    points[1].x = screen_random(target, look->low, look->high);
    points[1].y = screen_random(target, look->low, look->high);
}

static void box(Screen *target, const Look *look, pf_point points[3]) {
    oval(target, look, points);
    points[0] = (pf_point){points[0].x - points[1].x / 2, points[0].y - points[1].y / 2};
}

/* Corners go round a pixel, at radii from low to high: a star, unless those are equal. */
static void make_polygon(Screen *target, const Look *look, pf_point *corners) {
    pf_point middle = screen_point(target);
    for (int i = 0; i < look->corners; i++) {
        int radius = screen_random(target, look->low, look->high);
        pf_fixed angle = PF_ONE * i / look->corners + middle.x * 100;
        corners[i] = (pf_point){middle.x + pf_mul(radius, pf_cos(angle)),
                                middle.y + pf_mul(radius, pf_sin(angle))};
    }
}

static void prepare(Run *run) {
    const Look *look = run->options;
    Shapes *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    scene->remap = dim_remap(run);
    set_color_map(run, &(pf_image_style){.remap = scene->remap});
    scene->corner_count = look->corners;
    for (int i = 0; i < (look->corners ? POLYGONS : ITEMS); i++) {
        pf_point p[3] = {{i}};
        if (look->corners) {
            make_polygon(run->screen, look, scene->corners[i]);
        } else {
            look->choose(run->screen, look, p);
        }
        scene->items[i] = (Shape){(int16_t)p[0].x,
                                  (int16_t)p[0].y,
                                  (int16_t)p[1].x,
                                  (int16_t)p[1].y,
                                  (int16_t)p[2].x,
                                  (int16_t)p[2].y,
                                  (uint8_t)screen_random(run->screen, 1, 255)};
    }
}

static void draw_3d(BITMAP *bitmap, Shape shape, bool as_polygon) {
    V3D a = {shape.x1 * PF_ONE, shape.y1 * PF_ONE, .c = shape.color};
    V3D b = {shape.x2 * PF_ONE, shape.y2 * PF_ONE, .c = shape.color};
    V3D c = {shape.x3 * PF_ONE, shape.y3 * PF_ONE, .c = shape.color};
    if (as_polygon) {
        polygon3d(bitmap, POLYTYPE_FLAT, NULL, 3, (V3D *[]){&a, &b, &c});
    } else {
        triangle3d(bitmap, POLYTYPE_FLAT, NULL, &a, &b, &c);
    }
}

static void outline_by_allegro(BITMAP *bitmap, const pf_point *corners, int count, int color) {
    for (int i = 0, last = count - 1; i < count; last = i++) {
        fastline(bitmap, corners[last].x, corners[last].y, corners[i].x, corners[i].y, color);
    }
}

static void shade_by_allegro(BITMAP *bitmap, Shape item) {
    drawing_mode(DRAW_MODE_TRANS, NULL, 0, 0);
    rectfill(bitmap, item.x1, item.y1, item.x1 + item.x2 - 1, item.y1 + item.y2 - 1, LIGHT_LEVEL);
    solid_mode();
}

static void outline_by_sdl(SDL_Surface *surface, Shape item) {
    SDL_Rect sides[] = {{item.x1, item.y1, item.x2, 1},
                        {item.x1, item.y1 + item.y2 - 1, item.x2, 1},
                        {item.x1, item.y1, 1, item.y2},
                        {item.x1 + item.x2 - 1, item.y1, 1, item.y2}};
    SDL_FillRects(surface, sides, PF_COUNT(sides), item.color);
}

/* As many bytes as a share of a box's visible part has, in one run. */
static void fill_one_run(pf_canvas *page, pf_rect box, int percent, int color) {
    box = pf_rect_intersection(box, page->viewport);
    memset(page->pixels, color, (size_t)(box.width * box.height * percent / 100));
}

/* The same for a triangle, which is taken to show as much as its box does. */
static void fill_triangle_run(pf_canvas *page, Shape at) {
    const int left = pf_min(at.x1, pf_min(at.x2, at.x3));
    const int top = pf_min(at.y1, pf_min(at.y2, at.y3));
    const pf_rect box = {left, top, pf_max(at.x1, pf_max(at.x2, at.x3)) + 1 - left,
                         pf_max(at.y1, pf_max(at.y2, at.y3)) + 1 - top};
    const int doubled = abs((at.x2 - at.x1) * (at.y3 - at.y1) - (at.x3 - at.x1) * (at.y2 - at.y1));
    fill_one_run(page, box, 50 * doubled / (box.width * box.height), at.color);
}

#define EACH(name, call) BENCH_WORK(name, Shapes, Shape, call)
#define PAGE scene->screen->page
#define BMP scene->screen->bitmap
#define SURFACE scene->screen->surface
#define TWO item.x1, item.y1, item.x2, item.y2
#define THREE TWO, item.x3, item.y3
#define BOX_CORNERS item.x1, item.y1, item.x1 + item.x2 - 1, item.y1 + item.y2 - 1
#define PIXEL(x) PAGE->pixels[item.y1 * PAGE->pitch + (x)]
#define CORNERS scene->corners[item.x1]

EACH(our_clear, pf_clear(PAGE, item.color))
EACH(allegro_clear, clear_to_color(BMP, item.color))
EACH(sdl_clear, SDL_FillRect(SURFACE, NULL, item.color))
EACH(our_points, pf_draw_point(PAGE, item.x1, item.y1, item.color))
EACH(allegro_points, putpixel(BMP, item.x1, item.y1, item.color))
EACH(our_reads, PAGE->pixels[i] = (uint8_t)pf_read_point(PAGE, item.x1, item.y1))
EACH(allegro_reads, PAGE->pixels[i] = (uint8_t)getpixel(BMP, item.x1, item.y1))
EACH(our_lines, pf_draw_line(PAGE, TWO, item.color))
EACH(allegro_lines, line(BMP, TWO, item.color))
EACH(allegro_fast_lines, fastline(BMP, TWO, item.color))
EACH(sdl_lines, SDL_FillRect(SURFACE,
                             &(SDL_Rect){pf_min(item.x1, item.x2), pf_min(item.y1, item.y2),
                                         abs(item.x2 - item.x1) + 1, abs(item.y2 - item.y1) + 1},
                             item.color))
EACH(our_boxes, pf_fill_rect(PAGE, TWO, item.color))
EACH(allegro_boxes, rectfill(BMP, BOX_CORNERS, item.color))
EACH(sdl_boxes, SDL_FillRect(SURFACE, &(SDL_Rect){TWO}, item.color))
EACH(one_run, memset(PAGE->pixels, item.color, (size_t)(item.x2 *item.y2)))
EACH(box_run, fill_one_run(PAGE, (pf_rect){TWO}, 100, item.color))
EACH(disc_run,
     fill_one_run(PAGE, (pf_rect){item.x1 - item.x2, item.y1 - item.x2, 2 * item.x2, 2 * item.x2},
                  78, item.color))
EACH(triangle_run, fill_triangle_run(PAGE, item))
EACH(page_run, memset(PAGE->pixels, item.color, (size_t)PAGE->width *(size_t)PAGE->height))
EACH(row_run,
     memset(&PIXEL(pf_min(item.x1, item.x2)), item.color, (size_t)abs(item.x2 - item.x1) + 1))
EACH(one_store, PIXEL(item.x1) = item.color)
EACH(one_load, PAGE->pixels[i] = PIXEL(item.x1))
EACH(our_frames, pf_draw_rect(PAGE, TWO, item.color))
EACH(allegro_frames, rect(BMP, BOX_CORNERS, item.color))
EACH(sdl_frames, outline_by_sdl(SURFACE, item))
EACH(our_shades, pf_remap_rect(PAGE, TWO, scene->remap))
EACH(allegro_shades, shade_by_allegro(BMP, item))
EACH(our_discs, pf_fill_ellipse(PAGE, item.x1, item.y1, item.x2, item.x2, item.color))
EACH(allegro_discs, circlefill(BMP, item.x1, item.y1, item.x2, item.color))
EACH(our_rings, pf_draw_ellipse(PAGE, item.x1, item.y1, item.x2, item.x2, item.color))
EACH(allegro_rings, circle(BMP, item.x1, item.y1, item.x2, item.color))
EACH(our_ovals, pf_fill_ellipse(PAGE, TWO, item.color))
EACH(allegro_ovals, ellipsefill(BMP, TWO, item.color))
EACH(our_oval_rims, pf_draw_ellipse(PAGE, TWO, item.color))
EACH(allegro_oval_rims, ellipse(BMP, TWO, item.color))
EACH(our_triangles, pf_fill_triangle(PAGE, THREE, item.color))
EACH(allegro_triangles, triangle(BMP, THREE, item.color))
EACH(allegro_3d_triangles, draw_3d(BMP, item, false))
EACH(allegro_3d_polygons, draw_3d(BMP, item, true))
EACH(our_triangle_rims, pf_draw_triangle(PAGE, THREE, item.color))
EACH(allegro_triangle_rims,
     outline_by_allegro(BMP,
                        (pf_point[]){{item.x1, item.y1}, {item.x2, item.y2}, {item.x3, item.y3}}, 3,
                        item.color))
EACH(our_polygons, pf_fill_polygon(PAGE, CORNERS, scene->corner_count, item.color))
EACH(allegro_polygons, polygon(BMP, scene->corner_count, &CORNERS->x, item.color))
EACH(our_polygon_rims, pf_draw_polygon(PAGE, CORNERS, scene->corner_count, item.color))
EACH(allegro_polygon_rims, outline_by_allegro(BMP, CORNERS, scene->corner_count, item.color))

/* ---- Flood fills from the corner, of what is left between walls of index 1 ---- */

typedef enum Walls { NO_WALLS, RINGS, COMB, SPECKS, CELLS } Walls;

static void prepare_flood(Run *run) {
    Walls walls = *(const Walls *)run->options;
    Shapes *scene = run->data = bench_allocate(run, sizeof *scene);
    scene->screen = run->screen;
    const pf_canvas *page = run->screen->page;
    uint8_t *pixels = bench_allocate(run, run->output_size);
    for (int y = 0; y < page->height; y++) {
        for (int x = 0; x < page->width; x++) {
            int across = x % 40 - 20;
            int down = y % 40 - 20;
            pixels[y * page->pitch + x] =
                (walls == RINGS && abs(across * across + down * down - 150) < 30) ||
                (walls == COMB && x % 4 == 3 && y != (x % 8 == 3 ? page->height - 1 : 0)) ||
                (walls == SPECKS && x > 2 && screen_random(run->screen, 0, 9) == 0) ||
                (walls == CELLS && (x % 16 == 15 || y % 16 == 15));
        }
    }
    run->backdrop = pixels;
    for (int i = 0; i < ITEMS; i++) {
        scene->items[i].color = (uint8_t)(2 + i % 2);
    }
}

EACH(our_floods, pf_flood_fill(PAGE, 0, 0, item.color))
EACH(allegro_floods, floodfill(BMP, 0, 0, item.color))

/* ---- The scenes. Allegro's 2D fills take in their whole outline, where the others leave out two
 * sides; and it rounds curves and clipped lines in its own way. ---- */

#define SHAPES(name, items, kind, ...)                                                             \
    { name, "shape", items, OPTIONS(Look, __VA_ARGS__), .prepare = prepare, kind }
#define BESIDE_ALLEGRO(what, tolerance)                                                            \
    .ours = our_##what, .peers = {{"allegro", allegro_##what, tolerance}}
#define BESIDE_BOTH(what)                                                                          \
    .ours = our_##what, .peers = {{"allegro", allegro_##what}, {"sdl", sdl_##what}}
#define LINES(tolerance)                                                                           \
    .ours = our_lines, .peers = {{"allegro", allegro_lines, tolerance},                            \
                                 {"allegro_fast", allegro_fast_lines, tolerance}}
/* fastline rounds the ends that it clips, which moves much of the line by a pixel. */
#define CLIPPED_LINES                                                                              \
    .ours = our_lines,                                                                             \
    .peers = {{"allegro", allegro_lines, 0.03}, {"allegro_fast", allegro_fast_lines, 0.97}}
#define OVER(least, ...) __VA_ARGS__, .floor = least
#define TRIANGLES(...)                                                                             \
    .ours = our_triangles, .floor = triangle_run,                                                  \
    .peers = {{"allegro_3d", allegro_3d_triangles, 0.01},                                          \
              {"allegro_polygon", allegro_3d_polygons, 0.01},                                      \
              __VA_ARGS__}
#define FLOOD(name, items, walls)                                                                  \
    {                                                                                              \
        name, "fill", items, OPTIONS(Walls, walls), .prepare = prepare_flood,                      \
                                                    BESIDE_ALLEGRO(floods, 0)                      \
    }

const Scene shape_scenes[] = {
    SHAPES("clear", 32, OVER(page_run, BESIDE_BOTH(clear)), anywhere),
    SHAPES("points", ITEMS, OVER(one_store, BESIDE_ALLEGRO(points, 0)), anywhere),
    SHAPES("points_read", ITEMS, OVER(one_load, BESIDE_ALLEGRO(reads, 0)), anywhere),
    SHAPES("lines", ITEMS, LINES(0.03), anywhere),
    SHAPES("lines_tiny", ITEMS, LINES(0.1), nearby, .high = 4),
    SHAPES("lines_clipped", 1000, CLIPPED_LINES, anywhere, .high = 600),
    SHAPES("lines_level", 4000, OVER(row_run, BESIDE_BOTH(lines)), level),
    SHAPES("lines_upright", 2000, BESIDE_BOTH(lines), upright),
    SHAPES("rects", ITEMS, OVER(one_run, BESIDE_BOTH(boxes)), box, 8, 64),
    SHAPES("rects_tiny", ITEMS, OVER(one_run, BESIDE_BOTH(boxes)), box, 1, 4),
    SHAPES("rects_huge", 128, OVER(box_run, BESIDE_BOTH(boxes)), box, 200, 1000),
    SHAPES("rects_outline", 4000, BESIDE_BOTH(frames), box, 8, 64),
    SHAPES("rects_outline_tiny", 4000, BESIDE_BOTH(frames), box, 2, 8),
    SHAPES("rects_outline_huge", 500, BESIDE_BOTH(frames), box, 100, 600),
    SHAPES("rects_lit", 2000, BESIDE_ALLEGRO(shades, 0), box, 8, 64),
    SHAPES("rects_lit_tiny", 4000, BESIDE_ALLEGRO(shades, 0), box, 1, 4),
    SHAPES("rects_lit_huge", 32, BESIDE_ALLEGRO(shades, 0), box, 200, 1000),
    SHAPES("circles", 2000, OVER(disc_run, BESIDE_ALLEGRO(discs, 0.01)), oval, 8, 32),
    SHAPES("circles_tiny", 4000, OVER(disc_run, BESIDE_ALLEGRO(discs, 0.01)), oval, 1, 4),
    SHAPES("circles_small", 4000, OVER(disc_run, BESIDE_ALLEGRO(discs, 0.02)), oval, 5, 12),
    SHAPES("circles_huge", 64, OVER(disc_run, BESIDE_ALLEGRO(discs, 0.01)), oval, 100, 500),
    SHAPES("circles_outline", 2000, BESIDE_ALLEGRO(rings, 0.14), oval, 8, 32),
    SHAPES("circles_outline_tiny", 4000, BESIDE_ALLEGRO(rings, 0.01), oval, 1, 4),
    SHAPES("circles_outline_huge", 128, BESIDE_ALLEGRO(rings, 0.14), oval, 100, 500),
    SHAPES("ellipses", 2000, BESIDE_ALLEGRO(ovals, 0.01), oval, 4, 48),
    SHAPES("ellipses_tiny", 4000, BESIDE_ALLEGRO(ovals, 0.03), oval, 1, 7),
    SHAPES("ellipses_outline_tiny", 4000, BESIDE_ALLEGRO(oval_rims, 0.11), oval, 1, 7),
    SHAPES("ellipses_outline", 2000, BESIDE_ALLEGRO(oval_rims, 0.09), oval, 4, 48),
    SHAPES("tri_flat", ITEMS, TRIANGLES({"allegro", allegro_triangles, 0.25}), nearby, .high = 32),
    SHAPES("tri_flat_tiny", 4000, TRIANGLES({0}), nearby, .high = 4),
    SHAPES("tri_flat_huge", 256, TRIANGLES({"allegro", allegro_triangles, 0.25}), nearby,
           .high = 400),
    SHAPES("tri_outline", 2000, BESIDE_ALLEGRO(triangle_rims, 0.1), nearby, .high = 32),
    SHAPES("polygons", POLYGONS, BESIDE_ALLEGRO(polygons, 0.07), NULL, 24, 24, 6),
    SHAPES("polygons_tiny", POLYGONS, BESIDE_ALLEGRO(polygons, 0.43), NULL, 3, 6, 4),
    SHAPES("polygons_star", 256, BESIDE_ALLEGRO(polygons, 0.07), NULL, 16, 48, 16),
    SHAPES("polygons_star_huge", 32, BESIDE_ALLEGRO(polygons, 0.02), NULL, 100, 400, MAX_CORNERS),
    SHAPES("polygons_outline", POLYGONS, BESIDE_ALLEGRO(polygon_rims, 0.08), NULL, 16, 48, 16),
    FLOOD("flood_open", 2, NO_WALLS),
    FLOOD("flood_rings", 2, RINGS),
    FLOOD("flood_comb", 2, COMB),
    FLOOD("flood_specks", 2, SPECKS),
    FLOOD("flood_tiny", 1000, CELLS),
    {0},
};
