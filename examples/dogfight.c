/* A biplane fight in which enemies are heard before they are seen. Shows positional sound: each
 * engine is a loop whose volume, pan and Doppler shift come from pf_hear. */
#include <pageflip.h>

enum { FIRE };
enum { PLANES = 4, SHOTS = 32, PUFFS = 64, PLAYER = 0, PLAYER_ARMOR = 3 };
enum { WORLD = 2048, GROUND = 180 }; /* the world wraps round */
enum { WRECK_TICKS = 60, SHOT_TICKS = 45, PUFF_TICKS = 48 };
enum { SKY = 32, CLOUD = 72, HILLS = 76, PAINT = 84, FLAME = 96 }; /* palette ranges */

typedef struct {
    pf_motion motion;
    pf_fixed heading, speed;
    int wrecked; /* ticks until it flies again, once it is down */
    int reload, armor;
} Plane;

typedef struct {
    pf_motion motion;
    int life, owner;
} Shot;

/* Fire that cools to smoke. */
typedef struct {
    pf_motion motion;
    int life;
} Puff;

typedef struct {
    Plane planes[PLANES];
    Shot shots[SHOTS];
    Puff puffs[PUFFS];
    int next_shot, next_puff, wins, losses;
} Fight;

static pf_sound engine, gun, hit, crash;
static pf_image biplanes[2];

static void load_art(pf_app *app) {
    static const char *const rows[] = {"........................", "..........11111111111...",
                                       ".11.......22222222222...", ".1w1.......3..s.3..3...4",
                                       ".1w11......3.ss.3.3....4", ".11111111111111111111334",
                                       "..2211111111w2w111111334", ".....2222222222222222334",
                                       "..3.......11111111111..4", "..........22222222222..4",
                                       "...............3.3......", "................33......",
                                       "................33......", NULL};
    for (int side = 0; side < 2; side++) {
        uint8_t paint = (uint8_t)(PAINT + 2 * side);
        const uint8_t colors[] = {paint, paint + 1, PAINT + 4, PF_LIGHT_GRAY, PF_WHITE, PF_BROWN};
        pf_image_text text = {
            .name = side ? "enemy" : "player", .rows = rows, .legend = "1234ws", .colors = colors};
        biplanes[side] = pf_image_from_text(pf_app_gfx(app), &text, NULL);
    }
    pf_palette *palette = pf_app_palette(app);
    pf_palette_ramp(palette, SKY, 20, pf_rgb(40, 84, 160), pf_rgb(130, 170, 210));
    pf_palette_ramp(palette, SKY + 20, 20, pf_rgb(134, 172, 210), pf_rgb(255, 214, 160));
    pf_palette_ramp(palette, CLOUD, 2, pf_rgb(196, 204, 230), pf_rgb(250, 246, 240));
    pf_palette_ramp(palette, HILLS, 4, pf_rgb(150, 160, 180), pf_rgb(36, 84, 48));
    pf_palette_ramp(palette, HILLS + 4, 1, pf_rgb(22, 60, 40), pf_rgb(22, 60, 40));
    pf_palette_ramp(palette, PAINT, 2, pf_rgb(250, 206, 60), pf_rgb(176, 124, 24));
    pf_palette_ramp(palette, PAINT + 2, 3, pf_rgb(226, 50, 44), pf_rgb(40, 30, 36));
    pf_palette_ramp(palette, FLAME, 4, pf_rgb(255, 250, 190), pf_rgb(240, 100, 30));
    pf_palette_ramp(palette, FLAME + 4, 4, pf_rgb(70, 56, 64), pf_rgb(140, 144, 164));
}

static void load(pf_app *app) {
    engine = pf_make_sound(app, "engine", pf_sound_preset(PF_SOUND_ENGINE));
    crash = pf_make_sound(app, "crash", pf_sound_preset(PF_SOUND_EXPLOSION));
    hit = pf_make_sound(app, "hit", pf_sound_preset(PF_SOUND_HIT));
    gun = pf_make_sound(
        app, "gun", &(pf_recipe){.wave = PF_WAVE_NOISE, .hz = 700, .slide = -1500, .decay_ms = 90});
    load_art(app);
}

/* From one x to another, the short way round the world. */
static pf_fixed across(pf_fixed from, pf_fixed to) {
    return pf_wrap(to - from + PF_FIXED(WORLD / 2), PF_FIXED(WORLD)) - PF_FIXED(WORLD / 2);
}

static void move(pf_motion *motion) {
    motion->x = pf_wrap(motion->x + motion->dx, PF_FIXED(WORLD));
    motion->y += motion->dy;
}

/* How the player hears something. */
static pf_play_options heard(const Fight *fight, pf_motion source) {
    pf_listener pilot = {.motion = fight->planes[PLAYER].motion, .range = 700, .sound_speed = 18};
    source.x = pilot.motion.x + across(pilot.motion.x, source.x);
    return pf_hear(&pilot, source);
}

static void play_at(pf_app *app, const Fight *fight, pf_sound sound, pf_motion source) {
    pf_play_options options = heard(fight, source);
    pf_play_sound_with(app, sound, &options);
}

static void take_off(pf_app *app, Fight *fight, int index) {
    int ahead = index == PLAYER ? 0 : 300 + 250 * index;
    fight->planes[index] = (Plane){.motion = {fight->planes[PLAYER].motion.x + ahead * PF_ONE,
                                              pf_random(app, 40, 120) * PF_ONE},
                                   .heading = index == PLAYER ? 0 : PF_ONE / 2,
                                   .speed = PF_FIXED(1.5),
                                   .armor = index == PLAYER ? PLAYER_ARMOR : 1};
}

static void init(pf_app *app, Fight *fight) {
    for (int i = 0; i < PLANES; i++) {
        take_off(app, fight, i);
    }
}

static void add_puff(pf_app *app, Fight *fight, pf_motion from, pf_fixed spread, int life) {
    from.dx = from.dx / 4 + pf_random(app, -spread, spread);
    from.dy = pf_random(app, -spread, spread) - PF_ONE / 8;
    fight->puffs[fight->next_puff] = (Puff){from, life};
    fight->next_puff = (fight->next_puff + 1) % PUFFS;
}

static void explode(pf_app *app, Fight *fight, pf_motion place) {
    play_at(app, fight, crash, place);
    for (int i = 0; i < 14; i++) {
        add_puff(app, fight, place, PF_FIXED(0.7), PUFF_TICKS - i / 2);
    }
}

static void wreck(pf_app *app, Fight *fight, int index) {
    fight->planes[index].wrecked = WRECK_TICKS;
    fight->planes[index].armor = 0;
    fight->losses += index == PLAYER;
    explode(app, fight, fight->planes[index].motion);
}

/* A wreck dives in flames, and its engine screams all the way down. */
static void fall(pf_app *app, Fight *fight, int index) {
    Plane *plane = &fight->planes[index];
    pf_motion *motion = &plane->motion;
    motion->dx -= motion->dx / 64;
    motion->dy += PF_FIXED(0.04);
    plane->heading = pf_atan2(motion->dy, motion->dx);
    move(motion);
    pf_play_options sound = heard(fight, *motion);
    sound.pitch += 700 + pf_floor(motion->dy * 400);
    pf_loop_sound(app, engine, index, &sound);
    if (pf_tick(app) % 3 == 0) {
        add_puff(app, fight, *motion, PF_ONE / 8, PUFF_TICKS - 6);
    }
    if (motion->y > PF_FIXED(GROUND)) {
        explode(app, fight, *motion);
    }
}

static void fly(pf_app *app, Fight *fight, int index, int turn, bool fires) {
    Plane *plane = &fight->planes[index];
    pf_motion *motion = &plane->motion;
    plane->heading = pf_wrap(plane->heading + turn * (PF_ONE / 150), PF_ONE);
    pf_fixed cruise = index == PLAYER ? PF_FIXED(1.6) : PF_FIXED(2) + index * PF_ONE / 5;
    plane->speed += (cruise + pf_sin(plane->heading) * 2 / 3 - plane->speed) / 32;
    motion->dx = pf_mul(plane->speed, pf_cos(plane->heading));
    motion->dy = pf_max(pf_mul(plane->speed, pf_sin(plane->heading)), PF_FIXED(10) - motion->y);
    move(motion);

    /* The engine sounds for as long as this is called, and races in a dive. */
    pf_play_options sound = heard(fight, *motion);
    sound.pitch += pf_floor((plane->speed - PF_FIXED(1.6)) * 500);
    sound.quieter += index == PLAYER ? 70 : 0;
    pf_loop_sound(app, engine, index, &sound);

    plane->reload = pf_max(plane->reload - 1, 0);
    if (fires && plane->reload == 0) {
        plane->reload = index == PLAYER ? 8 : 40;
        fight->shots[fight->next_shot] =
            (Shot){{motion->x, motion->y, 3 * motion->dx, 3 * motion->dy}, SHOT_TICKS, index};
        fight->next_shot = (fight->next_shot + 1) % SHOTS;
        play_at(app, fight, gun, *motion);
    }
    if (index == PLAYER && plane->armor < PLAYER_ARMOR && pf_tick(app) % (5 * plane->armor) == 0) {
        add_puff(app, fight, *motion, PF_ONE / 8, PUFF_TICKS / 2);
    }
    if (motion->y > PF_FIXED(GROUND)) {
        wreck(app, fight, index);
    }
}

/* An enemy makes a pass just above or below the player, and flies well clear before it turns. */
static void fly_enemy(pf_app *app, Fight *fight, int index) {
    const Plane *plane = &fight->planes[index];
    const pf_motion *target = &fight->planes[PLAYER].motion;
    int x = pf_floor(across(plane->motion.x, target->x));
    int y = pf_clamp(pf_floor(target->y) + 24 * index - 56, 30, 110) - pf_floor(plane->motion.y);
    bool is_near = x > -200 && x < 200;
    int onward = plane->motion.dx > 0 ? 100 : -100;
    pf_fixed aim = pf_atan2(y, is_near ? onward : x);
    pf_fixed off = pf_wrap(aim - plane->heading + PF_ONE / 2, PF_ONE) - PF_ONE / 2;
    int turn = pf_clamp(off / (PF_ONE / 150), -1, 1);
    if (plane->motion.y > PF_FIXED(110) && plane->motion.dy > 0) {
        turn = onward > 0 ? -1 : 1; /* pulls up */
    }
    fly(app, fight, index, turn, is_near && x * onward > 0);
}

static void move_shot(pf_app *app, Fight *fight, Shot *shot) {
    shot->life--;
    move(&shot->motion);
    for (int i = 0; i < PLANES; i++) {
        Plane *plane = &fight->planes[i];
        pf_fixed distance =
            pf_length(across(shot->motion.x, plane->motion.x), plane->motion.y - shot->motion.y);
        if ((i == PLAYER) != (shot->owner == PLAYER) && !plane->wrecked && distance < PF_FIXED(8)) {
            shot->life = 0;
            fight->wins += i != PLAYER;
            play_at(app, fight, hit, plane->motion);
            if (--plane->armor == 0) {
                wreck(app, fight, i);
            }
        }
    }
}

static void update(pf_app *app, Fight *fight) {
    for (int i = 0; i < PLANES; i++) {
        Plane *plane = &fight->planes[i];
        if (plane->wrecked && plane->motion.y <= PF_FIXED(GROUND)) {
            fall(app, fight, i);
        } else if (plane->wrecked == 1) {
            take_off(app, fight, i);
        } else if (plane->wrecked) {
            plane->wrecked--;
            plane->motion.dx = plane->motion.dy = 0;
        } else if (i == PLAYER) {
            fly(app, fight, i, pf_axis_y(app, 0), pf_held(app, 0, FIRE));
        } else {
            fly_enemy(app, fight, i);
        }
    }
    for (int i = 0; i < SHOTS; i++) {
        if (fight->shots[i].life > 0) {
            move_shot(app, fight, &fight->shots[i]);
        }
    }
    for (int i = 0; i < PUFFS; i++) {
        if (fight->puffs[i].life > 0) {
            fight->puffs[i].life--;
            move(&fight->puffs[i].motion);
        }
    }
    if (pf_pressed(app, 0, PF_CANCEL)) {
        pf_quit(app);
    }
}

/* Each layer repeats a whole number of times round the world, so the seam never shows. */
static void draw_scenery(pf_canvas *page, int camera) {
    for (int band = 0; band < 40; band++) {
        pf_fill_rect(page, 0, band * 4, page->width, page->height, SKY + band);
    }
    pf_fill_ellipse(page, 250, 128, 15, 15, FLAME);
    for (int i = 0; i < 9; i++) {
        int x = pf_wrap(i * 113 - camera / 2, WORLD / 2) - 50;
        int y = 34 + i * 47 % 70;
        for (int lit = 0; lit < 2; lit++) {
            pf_fill_ellipse(page, x, y - 2 * lit, 26 + i % 3 * 4, 4, CLOUD + lit);
            pf_fill_ellipse(page, x - 8, y - 4 - 2 * lit, 11, 6, CLOUD + lit);
            pf_fill_ellipse(page, x + 6, y - 6 - 2 * lit, 12, 8, CLOUD + lit);
        }
    }
    for (int layer = 0; layer < 4; layer++) {
        for (int x = 0; x < page->width; x++) {
            pf_fixed angle = (x + (camera >> (3 - layer))) * (PF_ONE / 256) + layer * 21000;
            int rise = pf_round((pf_sin(angle) * 2 + pf_sin(angle * 3 + 9000)) * (4 - layer));
            pf_fill_rect(page, x, 140 + layer * 14 - rise, 1, 80, HILLS + layer);
        }
    }
    for (int i = 0; i < 80; i++) {
        int x = pf_wrap(i * i * 37 - camera, WORLD) - 8;
        for (int top = 168 + i % 5 * 2, width = 3; width < 6; width++, top += 4) {
            pf_fill_triangle(page, x, top, x - width, top + 8, x + width, top + 8, HILLS + 4);
        }
    }
}

static void draw_puff(pf_canvas *page, const Puff *puff, int x) {
    int size = pf_min((PUFF_TICKS - puff->life) / 3 + 3, pf_min(puff->life / 6, 5));
    pf_fill_ellipse(page, x, pf_floor(puff->motion.y), size, size,
                    FLAME + (PUFF_TICKS - puff->life) * 8 / (PUFF_TICKS + 1));
}

/* An engine that is out of sight shows at the edge, with an arc for each step of its volume. */
static void draw_noise(pf_canvas *page, const Fight *fight, pf_motion source) {
    pf_play_options sound = heard(fight, source);
    int x = sound.pan < 0 ? -4 : page->width + 3;
    for (int arc = 1; arc <= (112 - sound.quieter) / 16; arc++) {
        pf_draw_ellipse(page, x, pf_floor(source.y), 3 + 3 * arc, 2 + 3 * arc, PAINT + 2);
    }
}

static void draw_plane(pf_canvas *page, const Fight *fight, int index, int x) {
    const Plane *plane = &fight->planes[index];
    bool is_in_sight = x > -12 && x < page->width + 12;
    if (is_in_sight && plane->motion.y <= PF_FIXED(GROUND)) {
        pf_image_style upright = {.flip = pf_cos(plane->heading) < 0 ? PF_FLIP_Y : 0};
        pf_draw_rotated(page, biplanes[index != PLAYER], x, pf_floor(plane->motion.y),
                        plane->heading, PF_ONE, &upright);
    } else if (!plane->wrecked) {
        draw_noise(page, fight, plane->motion);
    }
}

static void draw(pf_canvas *page, const Fight *fight) {
    pf_fixed camera = fight->planes[PLAYER].motion.x;
    int middle = page->width / 2;
    draw_scenery(page, pf_floor(camera));
    for (int i = 0; i < PUFFS; i++) {
        const Puff *puff = &fight->puffs[(fight->next_puff + i) % PUFFS];
        if (puff->life > 0) {
            draw_puff(page, puff, middle + pf_floor(across(camera, puff->motion.x)));
        }
    }
    for (int i = 0; i < SHOTS; i++) {
        const pf_motion *shot = &fight->shots[i].motion;
        int x = middle + pf_floor(across(camera, shot->x));
        if (fight->shots[i].life > 0) {
            pf_draw_line(page, x, pf_floor(shot->y), x - pf_floor(shot->dx),
                         pf_floor(shot->y - shot->dy),
                         FLAME + (fight->shots[i].owner == PLAYER ? 1 : 3));
        }
    }
    for (int i = PLANES - 1; i >= 0; i--) {
        draw_plane(page, fight, i, middle + pf_floor(across(camera, fight->planes[i].motion.x)));
    }
    pf_text_style style = {.color = PF_WHITE, .shadow = {1, 1}, .shadow_color = PAINT + 4};
    pf_draw_text_with(page, 4, 4, &style, "Won %d  Lost %d", fight->wins, fight->losses);
    for (int i = 0; i < PLAYER_ARMOR; i++) {
        pf_fill_rect(page, 280 + 12 * i, 5, 11, 6, PAINT + 4);
        pf_fill_rect(page, 279 + 12 * i, 4, 11, 6,
                     i < fight->planes[PLAYER].armor ? PAINT : SKY + 8);
    }
    pf_draw_text_with(page, 4, 189, &style, "↑↓ steer  %s fires", pf_control_name(page, 0, FIRE));
}

PF_GAME(Fight, .title = "Dogfight", .actions = {[FIRE] = {"fire", {"space z"}, "a"}}, .load = load,
        .init = init, .update = update, .draw = draw)
