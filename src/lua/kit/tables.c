/* Made by scripts/make_lua_kit.py, from the public headers, own_calls.h and bindings.txt. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/game/host.h"

/* clang-format off */
/* NOLINTBEGIN */
#define NAMES(X) \
    X(ADOPT_COLORS) X(ALIGN_CENTER) X(ALIGN_LEFT) X(ALIGN_RIGHT) X(ANCHOR_BOTTOM_LEFT) \
    X(ANCHOR_BOTTOM_RIGHT) X(ANCHOR_CENTER) X(ANCHOR_TOP_LEFT) X(ANCHOR_TOP_RIGHT) X(AND) \
    X(ANY_PLAYER) X(BACK) X(BACKGROUND) X(BLACK) X(BLEND_ADD) X(BLEND_MIX) X(BLEND_MULTIPLY) \
    X(BLOCKED) X(BLUE) X(BROWN) X(CANCEL) X(CANCELLED) X(CONFIRM) X(COPY) X(CYAN) X(DARK_GRAY) \
    X(DOWN) X(EASE_IN_BACK) X(EASE_IN_BOUNCE) X(EASE_IN_CIRC) X(EASE_IN_CUBIC) X(EASE_IN_ELASTIC) \
    X(EASE_IN_OUT_BACK) X(EASE_IN_OUT_BOUNCE) X(EASE_IN_OUT_CIRC) X(EASE_IN_OUT_CUBIC) \
    X(EASE_IN_OUT_ELASTIC) X(EASE_IN_OUT_QUAD) X(EASE_IN_OUT_QUINT) X(EASE_IN_OUT_SINE) \
    X(EASE_IN_QUAD) X(EASE_IN_QUINT) X(EASE_IN_SINE) X(EASE_LINEAR) X(EASE_OUT_BACK) \
    X(EASE_OUT_BOUNCE) X(EASE_OUT_CIRC) X(EASE_OUT_CUBIC) X(EASE_OUT_ELASTIC) X(EASE_OUT_QUAD) \
    X(EASE_OUT_QUINT) X(EASE_OUT_SINE) X(FACE_DOWN) X(FACE_LEFT) X(FACE_NONE) X(FACE_RIGHT) \
    X(FACE_UP) X(FIGHT) X(FLIP_DIAGONAL) X(FLIP_X) X(FLIP_Y) X(FORWARD) X(FRONT) X(GREEN) \
    X(HIT_DOOR) X(HIT_NOTHING) X(HIT_SPRITE) X(HIT_WALL) X(IN_SIGHT) X(ISOMETRIC) X(JOIN_BLOB) \
    X(JOIN_CORNERS) X(JOIN_NONE) X(JOIN_SIDES) X(KEEP_INDICES) X(KEEP_PAN) X(KEY_0) X(KEY_1) \
    X(KEY_2) X(KEY_3) X(KEY_4) X(KEY_5) X(KEY_6) X(KEY_7) X(KEY_8) X(KEY_9) X(KEY_A) \
    X(KEY_APOSTROPHE) X(KEY_B) X(KEY_BACKSLASH) X(KEY_BACKSPACE) X(KEY_C) X(KEY_CAPS_LOCK) \
    X(KEY_COMMA) X(KEY_D) X(KEY_DELETE) X(KEY_DOWN) X(KEY_E) X(KEY_END) X(KEY_ENTER) X(KEY_EQUALS) \
    X(KEY_ESCAPE) X(KEY_F) X(KEY_F1) X(KEY_F10) X(KEY_F11) X(KEY_F12) X(KEY_F2) X(KEY_F3) \
    X(KEY_F4) X(KEY_F5) X(KEY_F6) X(KEY_F7) X(KEY_F8) X(KEY_F9) X(KEY_G) X(KEY_GRAVE) X(KEY_H) \
    X(KEY_HOME) X(KEY_I) X(KEY_INSERT) X(KEY_ISO_BACKSLASH) X(KEY_J) X(KEY_K) X(KEY_KP_0) \
    X(KEY_KP_1) X(KEY_KP_2) X(KEY_KP_3) X(KEY_KP_4) X(KEY_KP_5) X(KEY_KP_6) X(KEY_KP_7) \
    X(KEY_KP_8) X(KEY_KP_9) X(KEY_KP_DIVIDE) X(KEY_KP_ENTER) X(KEY_KP_MINUS) X(KEY_KP_MULTIPLY) \
    X(KEY_KP_PERIOD) X(KEY_KP_PLUS) X(KEY_L) X(KEY_LEFT) X(KEY_LEFT_ALT) X(KEY_LEFT_BRACKET) \
    X(KEY_LEFT_CTRL) X(KEY_LEFT_GUI) X(KEY_LEFT_SHIFT) X(KEY_M) X(KEY_MENU) X(KEY_MINUS) X(KEY_N) \
    X(KEY_NONE) X(KEY_NUM_LOCK) X(KEY_O) X(KEY_P) X(KEY_PAGE_DOWN) X(KEY_PAGE_UP) X(KEY_PAUSE) \
    X(KEY_PERIOD) X(KEY_PRINT_SCREEN) X(KEY_Q) X(KEY_R) X(KEY_RIGHT) X(KEY_RIGHT_ALT) \
    X(KEY_RIGHT_BRACKET) X(KEY_RIGHT_CTRL) X(KEY_RIGHT_GUI) X(KEY_RIGHT_SHIFT) X(KEY_S) \
    X(KEY_SCROLL_LOCK) X(KEY_SEMICOLON) X(KEY_SLASH) X(KEY_SPACE) X(KEY_T) X(KEY_TAB) X(KEY_U) \
    X(KEY_UP) X(KEY_V) X(KEY_W) X(KEY_X) X(KEY_Y) X(KEY_Z) X(KitCall) X(LAYER_GROUP) \
    X(LAYER_IMAGE) X(LAYER_OBJECTS) X(LAYER_TILES) X(LEFT) X(LIGHT_BLUE) X(LIGHT_CYAN) \
    X(LIGHT_GRAY) X(LIGHT_GREEN) X(LIGHT_LEVELS) X(LIGHT_MAGENTA) X(LIGHT_RED) X(LINEAR) \
    X(LuaValue) X(MAGENTA) X(MAP_HEXAGONAL) X(MAP_ISOMETRIC) X(MAP_ORTHOGONAL) X(MAP_STAGGERED) \
    X(MATCH_COLORS) X(MAX_ACTIONS) X(MAX_ASSET_BYTES) X(MAX_BLUR) X(MAX_CHANNELS) X(MAX_DISTANCE) \
    X(MAX_FACE_CORNERS) X(MAX_IMAGE_FRAMES) X(MAX_IMAGE_PIXELS) X(MAX_IMAGE_SIDE) \
    X(MAX_LABEL_BYTES) X(MAX_LAMP_RADIUS) X(MAX_MAP_CELLS) X(MAX_MAP_DEPTH) X(MAX_MAP_LAYERS) \
    X(MAX_MAP_SIDE) X(MAX_MAP_TILES) X(MAX_MAZE_SPRITES) X(MAX_MENU_BYTES) X(MAX_MENU_ITEMS) \
    X(MAX_MODEL_CORNERS) X(MAX_MODEL_POINTS) X(MAX_NAME_BYTES) X(MAX_NAME_CHARACTERS) \
    X(MAX_OCTAVES) X(MAX_OWN_ACTIONS) X(MAX_PLAYERS) X(MAX_SCREEN_HEIGHT) X(MAX_SCREEN_WIDTH) \
    X(MAX_SHADE_LIGHTS) X(MAX_SONG_CHANNELS) X(MAX_SPEAKER_BYTES) X(MAX_SPEECH_BYTES) \
    X(MAX_STATE_BYTES) X(MAX_TEXT_BYTES) X(MAX_WALKER_SIDE) X(MAZE_RANGE) X(MINUTES_A_DAY) \
    X(MOUSE_LEFT) X(MOUSE_MIDDLE) X(MOUSE_RIGHT) X(NEWS_ARRIVED) X(NEWS_BUMPED) X(NEWS_ENTERED) \
    X(NEWS_LOST) X(NEWS_MET) X(NEWS_PARTED) X(NEWS_SET_OUT) X(NEWS_STEPPED) X(NEWS_TASK_BEGAN) \
    X(NEWS_TASK_DONE) X(NEWS_USED) X(NOBODY) X(NO_DEALING) X(OBJECT_BOX) X(OBJECT_ELLIPSE) \
    X(OBJECT_POINT) X(OBJECT_POLYGON) X(OBJECT_POLYLINE) X(OBJECT_TEXT) X(OBJECT_TILE) X(OR) \
    X(ORTHOGRAPHIC) X(PAUSE) X(PERSPECTIVE) X(PING_PONG) X(PING_PONG_REVERSE) X(PLANAR) \
    X(POINTER_HIDDEN) X(POINTER_RELATIVE) X(POINTER_SHOWN) X(Pushed) X(RED) X(REMEMBERED) \
    X(REVERSE) X(RIGHT) X(SCALE_4_3) X(SCALE_SQUARE) X(SCALE_WHOLE) X(SHADE_FLAT) X(SHADE_GOURAUD) \
    X(SHADE_MIRROR) X(SHADE_NONE) X(SHADE_PHONG) X(SHADE_WIRE) X(SHAPE_EMPTY) X(SHAPE_LADDER) \
    X(SHAPE_LADDER_TOP) X(SHAPE_ONE_WAY) X(SHAPE_SLOPE) X(SHAPE_SOLID) X(SLOT_DAMAGED) \
    X(SLOT_EMPTY) X(SLOT_READY) X(SLOT_REFUSED) X(SOUND_BLIP) X(SOUND_COIN) X(SOUND_ENGINE) \
    X(SOUND_EXPLOSION) X(SOUND_HIT) X(SOUND_JUMP) X(SOUND_LASER) X(SOUND_LOSE) X(SOUND_POWER_UP) \
    X(SOUND_RATE) X(SOUND_THUD) X(SPARE) X(STEP) X(TALK) X(TARGET_NEAREST) X(TARGET_OWN) \
    X(TARGET_WEAKEST) X(TILE_TURN_120) X(TRADE) X(TRANSITION_BLINDS) X(TRANSITION_DIAMONDS) \
    X(TRANSITION_DISSOLVE) X(TRANSITION_DITHER) X(TRANSITION_IRIS) X(TRANSITION_MELT) \
    X(TRANSITION_MOSAIC) X(TRANSITION_WIPE) X(TURN_180) X(TURN_270) X(TURN_90) X(UNREACHED) \
    X(UNSEEN) X(UP) X(WAVEFORM_FRAMES) X(WAVE_NOISE) X(WAVE_SAW) X(WAVE_SINE) X(WAVE_SQUARE) \
    X(WAVE_TRIANGLE) X(WHITE) X(XOR) X(YELLOW) X(a) X(accent_color) X(action) X(activity) \
    X(add_item) X(add_menu_item) X(add_sound) X(adds) X(affine) X(ahead) X(aim) X(aim_with_mouse) \
    X(align) X(ambient) X(amount) X(anchor) X(angle) X(animate) X(animation) X(animation_add) \
    X(animation_direction) X(animation_ticks) X(any_pressed) X(app) X(app_palette) X(app_rng) \
    X(apply) X(approach) X(area) X(arriving) X(art) X(asking) X(asset_exists) X(at) X(at_top) \
    X(atan2) X(attack_ms) X(attitude) X(audio_options) X(axis_x) X(axis_y) X(b) X(background) \
    X(bar) X(begin_rehearsal) X(begin_scene) X(blend) X(blend_build) X(blend_mode) X(blocked) \
    X(blur) X(blur_scene) X(bodies) X(bodies_separate) X(body) X(body_approach) X(body_climb) \
    X(body_follow) X(body_move) X(body_slide) X(body_walk) X(bool) X(border) X(bounce) X(bounds) \
    X(box) X(box_fits) X(boxes) X(bright) X(brightness) X(burn_fire) X(burst) X(busy) X(button) \
    X(bytes) X(call) X(camera) X(camera_follow) X(camera_jump) X(camera_on) X(camera_shake) \
    X(camera_to_world) X(camera_view) X(can_see) X(cancel_dealing) X(cancelled) X(canvas) \
    X(capacity) X(cast_ray) X(ceiling) X(cell) X(cell_array) X(cell_at) X(cell_box) X(cell_center) \
    X(cell_corners) X(cell_distance) X(cell_light) X(cell_neighbors) X(cell_shape) X(cell_tile) \
    X(cell_under) X(cells) X(center) X(change_channel) X(changes) X(channel) X(channel_count) \
    X(char) X(characters) X(choose_sound) X(choose_target) X(clamp) X(class_cost) X(class_name) \
    X(classes) X(clear) X(clicked) X(climb) X(climbing) X(clock) X(close) X(close_menu) X(closed) \
    X(coins) X(color) X(color_count) X(color_mix) X(color_to_6bit) X(color_use) X(colored) \
    X(colors) X(column) X(column_count) X(cone) X(confirmed) X(control_name) X(cooldown) X(copy) \
    X(copy_rect) X(corners) X(cos) X(cost) X(costs) X(count) X(cover) X(crease) X(crowd) \
    X(crowd_build) X(crowd_find) X(crowd_nearest) X(crowd_pairs) X(crushed) X(cull) X(current) \
    X(cursor) X(curve) X(curve_between) X(curve_of) X(curve_point) X(curves) X(cuts_corners) \
    X(cycle) X(cycle_colors) X(dark) X(data) X(data_options) X(day) X(day_part) X(dead_zone) \
    X(dealing) X(decay) X(decay_ms) X(decide_dealing) X(depth) X(desc) X(describe) \
    X(describe_layer) X(describe_map) X(describe_model) X(describe_music) X(describe_person) \
    X(describe_terrain) X(describe_tile) X(dialogue) X(dimmer) X(direction) X(disabled_color) \
    X(distance) X(dither) X(doors) X(double) X(download) X(drag) X(draw) X(draw_border) \
    X(draw_dialogue) X(draw_ellipse) X(draw_ellipse_with) X(draw_floor) X(draw_fog) X(draw_image) \
    X(draw_image_with) X(draw_images) X(draw_lighting) X(draw_line) X(draw_line_3d) \
    X(draw_line_with) X(draw_map) X(draw_map_with) X(draw_maze) X(draw_menu) X(draw_model) \
    X(draw_object) X(draw_on) X(draw_panel) X(draw_particles) X(draw_pixels) X(draw_point) \
    X(draw_point_with) X(draw_points) X(draw_polygon) X(draw_polygon_with) X(draw_rect) \
    X(draw_rect_with) X(draw_reflection) X(draw_rotated) X(draw_scene_change) X(draw_sky) \
    X(draw_terrain) X(draw_terrain_with) X(draw_text) X(draw_text_with) X(draw_textured) \
    X(draw_transition) X(draw_triangle) X(draw_triangle_with) X(draw_world) X(drops) X(duty) X(dx) \
    X(dy) X(ease) X(easing) X(edge_color) X(edit_text) X(emit) X(emit_particles) X(enabled) X(end) \
    X(end_rehearsal) X(equal_diagonals) X(error) X(every) X(except) X(expect_text) X(eye) \
    X(eye_look_at) X(eye_orbit) X(face) X(face_count) X(face_person) X(faces) X(facing) \
    X(facing_of) X(faction) X(faction_attitude) X(factor) X(fade) X(fade_ms) X(fail) X(fallback) \
    X(field_of_view) X(fields) X(figure) X(figures) X(file) X(file_argument) X(fill) \
    X(fill_ellipse) X(fill_ellipse_with) X(fill_polygon) X(fill_polygon_with) X(fill_rect) \
    X(fill_rect_with) X(fill_triangle) X(fill_triangle_with) X(find) X(find_box) X(find_cells) \
    X(find_frame) X(find_layer) X(find_object) X(find_objects) X(find_path) X(find_person) \
    X(find_place) X(find_tile) X(fire) X(first) X(first_glowing) X(first_index) X(first_layer) \
    X(first_shade) X(first_tile) X(fixed) X(flees) X(flicker) X(flip) X(flipped_tile) \
    X(flood_fill) X(floor) X(floor_color) X(floor_distance) X(flow) X(flow_distance) X(flow_step) \
    X(flow_to_box) X(flow_to_cells) X(focus) X(fog) X(fog_end) X(fog_start) X(fog_style) X(folder) \
    X(follow) X(follow_person) X(font) X(font_create) X(font_desc) X(font_options) X(format) \
    X(found) X(four_ways) X(fraction_x) X(fraction_y) X(frame) X(frame_count) X(frame_height) \
    X(frame_ticks) X(frame_width) X(from) X(from_angle) X(from_handle) X(full_health) X(g) X(get) \
    X(get_color) X(gfx) X(glass) X(glowing_count) X(go) X(goal) X(goals) X(gradient) X(gravity) \
    X(grid) X(grid_fill) X(grid_get) X(grid_set) X(group) X(half) X(has_animation) \
    X(has_background) X(hash) X(heading) X(health) X(hear) X(heat) X(heavy) X(height) X(held) \
    X(hides_walls) X(high) X(hit) X(hit_ceiling) X(hit_left) X(hit_right) X(hold_doors) X(hold_ms) \
    X(hold_person) X(hot_spots) X(hour) X(hz) X(id) X(image) X(image_capture) X(image_create) \
    X(image_desc) X(image_from_text) X(image_options) X(image_overlaps_rect) X(image_pixels) \
    X(image_set_key) X(image_slice) X(image_style) X(image_text) X(images_overlap) X(import) \
    X(in_faction) X(in_front) X(index) X(index_count) X(inner) X(int) X(int16_t) X(int8_t) \
    X(int_bool) X(interrupted) X(items) X(join_tiles) X(joining) X(joins) X(jump) X(keep_size) \
    X(key) X(key_held) X(key_pressed) X(key_released) X(keyed) X(kind) X(label) X(lag) X(lamp) \
    X(lamps) X(lathe) X(layer) X(layer_count) X(layer_info) X(layer_kind) X(layout) X(leader) \
    X(leaving) X(left) X(legend) X(length) X(length_ms) X(lerp) X(letters) X(level) X(life) \
    X(lift) X(light) X(light_at) X(light_build) X(light_cells) X(light_table) X(light_table_build) \
    X(light_table_desc) X(lighting) X(lights) X(limit) X(line_height) X(line_of_sight) X(lines) \
    X(list_assets) X(listener) X(load_bytes) X(load_data) X(load_font) X(load_image) \
    X(load_image_with) X(load_map) X(load_map_with) X(load_model) X(load_music) X(load_music_with) \
    X(load_palette) X(load_sheet) X(load_sound) X(load_sound_with) X(load_sprite) X(load_town) \
    X(load_world) X(local_player) X(look) X(look_at) X(look_build) X(look_from) X(loop) \
    X(loop_end) X(loop_sound) X(loop_start) X(low) X(make_sfxr) X(make_sound) X(map) X(map_create) \
    X(map_desc) X(map_info) X(map_options) X(map_style) X(markers) X(marks) X(matrix) \
    X(matrix_apply) X(matrix_mul) X(matrix_of) X(matte) X(max) X(max_characters) X(max_pitch) \
    X(maze) X(maze_blocks) X(maze_hit) X(maze_hit_kind) X(maze_lamp) X(maze_scan) X(maze_sprite) \
    X(maze_style) X(maze_walk) X(measure_text) X(member) X(menu) X(menu_desc) X(menu_input) \
    X(merge) X(min) X(min_columns) X(minute) X(minutes) X(mix) X(mode) X(model) X(model_create) \
    X(model_desc) X(model_info) X(model_lathe) X(model_options) X(model_style) X(module) X(motion) \
    X(mouse) X(mouse_button) X(mouse_held) X(mouse_motion) X(mouse_pressed) X(mouse_released) \
    X(mouse_wheel) X(move) X(move_doors) X(move_particles) X(move_sound) X(move_to) X(moved) X(ms) \
    X(muffle) X(mul) X(music) X(music_info) X(music_ms) X(music_options) X(music_sample) \
    X(must_choose) X(name) X(nearest) X(nearest_color) X(neighbors) X(news) X(news_kind) \
    X(news_list) X(next) X(next_object) X(next_step) X(no_depth_buffer) X(no_dither) X(no_objects) \
    X(no_parallax) X(no_shadows) X(noise) X(noise_at) X(normal) X(note_ms) X(notes) X(now_playing) \
    X(object) X(object_box) X(object_by_id) X(object_by_index) X(object_count) X(object_kind) \
    X(octaves) X(offset) X(on_floor) X(on_page) X(on_slope) X(once) X(one_way) X(online_players) \
    X(opacity) X(open) X(open_dialogue) X(open_door) X(open_menu) X(operation) X(options) X(orbit) \
    X(order) X(order_count) X(orientation) X(origin) X(other) X(outer) X(outline) X(overbright) \
    X(own_art) X(padding) X(page) X(page_id) X(paint) X(paint_cell) X(pair) X(pairs) X(palette) \
    X(palette_copy) X(palette_cycle) X(palette_fade) X(palette_gradient) X(palette_mix) \
    X(palette_options) X(palette_ramp) X(pan) X(parallax_x) X(parallax_y) X(param) X(param_int) \
    X(part) X(particles) X(partner) X(path) X(path_options) X(pattern) X(pause_cancels) X(paused) \
    X(people) X(people_count) X(people_in) X(percent) X(period) X(person) X(person_at) \
    X(person_path) X(picture_options) X(pin) X(pitch) X(pivot) X(pixel_order) X(pixels) X(place) \
    X(placed) X(plan_path) X(platform) X(platform_move) X(platform_move_to) X(platforms) X(play) \
    X(play_music) X(play_music_with) X(play_options) X(play_sample) X(play_sound) \
    X(play_sound_with) X(played_version) X(player) X(player_name) X(player_present) X(point) \
    X(point_add) X(point_count) X(point_dot) X(point_lerp) X(point_limit) X(point_resize) \
    X(point_rotate) X(point_scale) X(point_sub) X(pointed) X(pointer) X(pointer_mode) X(points) \
    X(polar) X(pose) X(pose_of) X(preset) X(pressed) X(previous) X(priority) X(progress) \
    X(project) X(projected) X(projection) X(properties) X(property) X(proportional) X(put_person) \
    X(quieter) X(quit) X(r) X(radius) X(radius_x) X(radius_y) X(ramp) X(random) X(random_at) \
    X(range) X(rate) X(raw) X(ray) X(reach) X(read_menu_input) X(read_point) X(recipe) X(rect) \
    X(rect_around) X(rect_center) X(rect_contains) X(rect_intersection) X(rects_overlap) \
    X(release_person) X(released) X(remap) X(remap_identity) X(remap_range) X(remap_rect) \
    X(remap_tint) X(remembered) X(remove_person) X(repeated) X(repeats) X(reset_scanlines) \
    X(reset_view) X(restore_map) X(return) X(rgb) X(rgb6) X(right) X(rings) X(ripple) X(rise) \
    X(rng) X(rng_next) X(rng_range) X(rng_seed) X(roll) X(room) X(room_at) X(room_by_index) \
    X(room_count) X(room_of) X(roughness) X(round) X(row) X(row_count) X(rows) X(rule) X(rules) \
    X(rumble) X(sample) X(sample_count) X(samples) X(save_failed) X(scale) X(scaling) \
    X(scanline_color) X(scanline_offset) X(scanline_palette) X(scene) X(scene_desc) \
    X(scene_distance) X(scenes) X(scenes_cover) X(scenes_go) X(scenes_update) X(score) X(screen) \
    X(see_through) X(seed) X(seek_music) X(seen) X(send_person) X(set) X(set_attitude) X(set_cell) \
    X(set_coins) X(set_color) X(set_faction) X(set_health) X(set_key) X(set_origin) X(set_palette) \
    X(set_pointer_mode) X(set_tile) X(set_trade) X(set_viewport) X(settings) X(shade_count) \
    X(shading) X(shadow) X(shadow_color) X(shake) X(shake_left) X(shake_pixels) X(shake_ticks) \
    X(shape) X(shape_at) X(shape_kind) X(sheet) X(show_options) X(side_length) X(sight) \
    X(sight_at) X(sight_options) X(sin) X(size) X(skip_minutes) X(sky) X(sky_color) X(slice) \
    X(slide) X(slot) X(slot_status) X(small) X(smooth) X(solid) X(song_levels) X(sound) \
    X(sound_desc) X(sound_preset) X(sound_speed) X(sound_status) X(soundfont) X(source) \
    X(source_first) X(spacing) X(speaker) X(speed) X(spell_text) X(spline_at) X(spline_length) \
    X(spline_nearest) X(spline_through) X(spot) X(spots) X(spread) X(sprite) X(sprite_count) \
    X(sprites) X(sqrt) X(squeezing) X(stagger_even) X(stagger_x) X(start) X(start_ms) \
    X(start_people) X(status) X(stays_open) X(step) X(step_person) X(steps) X(stick) X(stoke_fire) \
    X(stop_channel) X(stop_clock) X(stop_music) X(stopped) X(strength) X(style) X(sun) X(sunlight) \
    X(surface) X(table) X(target) X(target_rule) X(targets) X(terrain) X(text) X(text_style) \
    X(texture) X(texture_side) X(thing) X(tick) X(ticks) X(tile) X(tile_at) X(tile_count) \
    X(tile_flip) X(tile_height) X(tile_info) X(tile_number) X(tile_rule) X(tile_size) \
    X(tile_width) X(tiles) X(tilt) X(timer) X(timer_cooldown) X(timer_every) X(timer_progress) \
    X(timer_start) X(timer_update) X(tint) X(title) X(to) X(to_angle) X(to_box) X(to_cells) \
    X(to_handle) X(to_world) X(top) X(touched_tiles) X(touches) X(towards) X(town) X(town_clock) \
    X(trade) X(transform) X(transition) X(transition_amount) X(transition_kind) X(triangle_count) \
    X(turn_between) X(turn_towards) X(tween) X(tween_to) X(tween_update) X(typed) X(typed_text) \
    X(typing_rate) X(u) X(uint16_t) X(uint32_t) X(uint64_t) X(uint8_t) X(update) \
    X(update_dialogue) X(update_menu) X(update_people) X(upload) X(use) X(use_camera) X(uvs) X(v) \
    X(value) X(vec3) X(vec3_add) X(vec3_cross) X(vec3_dot) X(vec3_length) X(vec3_scale) \
    X(vec3_sub) X(vec3_unit) X(vector) X(vga_palette) X(vibrato) X(vibrato_hz) X(view) X(viewer) \
    X(viewport) X(views) X(visible) X(voice_count) X(void) X(volume) X(waiting) X(walk) X(walker) \
    X(walker_on) X(wall_depth) X(wanted) X(water) X(wave) X(waveform) X(wavelength) X(way) X(who) \
    X(width) X(wind) X(window) X(winner) X(world) X(wrap) X(wrap_width) X(wrap_x) X(wrap_y) X(x) \
    X(x1) X(x2) X(x3) X(y) X(y1) X(y2) X(y3) X(yaw) X(z) X(z_up) X(zoom)
#define NAME_FIELD(name) char n_##name[sizeof #name];
#define NAME_TEXT(name) #name,
static const struct Names_ { char none[1]; NAMES(NAME_FIELD) } names = {"", NAMES(NAME_TEXT)};
const char *const pf__kit_names = (const char *)&names;
#define N(name) offsetof(struct Names_, n_##name)
#define C(name) {offsetof(struct Names_, n_##name), PF_##name}
#define O offsetof
#define V(type, at) (*(type *)a[at])

const KitConstant pf__kit_constants[] = {
    C(MAX_IMAGE_SIDE), C(MAX_IMAGE_PIXELS), C(MAX_SCREEN_WIDTH), C(MAX_SCREEN_HEIGHT),
    C(MAX_ASSET_BYTES), C(MAX_STATE_BYTES), C(MAX_DISTANCE), C(LINEAR), C(PLANAR), C(FLIP_X),
    C(FLIP_Y), C(FLIP_DIAGONAL), C(TURN_90), C(TURN_180), C(TURN_270), C(COPY), C(AND), C(OR),
    C(XOR), C(TRANSITION_DITHER), C(TRANSITION_DISSOLVE), C(TRANSITION_WIPE),
    C(TRANSITION_BLINDS), C(TRANSITION_DIAMONDS), C(TRANSITION_IRIS), C(TRANSITION_MOSAIC),
    C(TRANSITION_MELT), C(MAX_BLUR), C(BACK), C(FRONT), C(BACKGROUND), C(SPARE),
    C(MAX_IMAGE_FRAMES), C(FORWARD), C(REVERSE), C(PING_PONG), C(PING_PONG_REVERSE),
    C(MAX_PLAYERS), C(MAX_OWN_ACTIONS), C(MAX_ACTIONS), C(ANY_PLAYER), C(MAX_NAME_CHARACTERS),
    C(MAX_NAME_BYTES), C(LEFT), C(RIGHT), C(UP), C(DOWN), C(CONFIRM), C(CANCEL), C(PAUSE),
    C(KEY_NONE), C(KEY_A), C(KEY_B), C(KEY_C), C(KEY_D), C(KEY_E), C(KEY_F), C(KEY_G), C(KEY_H),
    C(KEY_I), C(KEY_J), C(KEY_K), C(KEY_L), C(KEY_M), C(KEY_N), C(KEY_O), C(KEY_P), C(KEY_Q),
    C(KEY_R), C(KEY_S), C(KEY_T), C(KEY_U), C(KEY_V), C(KEY_W), C(KEY_X), C(KEY_Y), C(KEY_Z),
    C(KEY_1), C(KEY_2), C(KEY_3), C(KEY_4), C(KEY_5), C(KEY_6), C(KEY_7), C(KEY_8), C(KEY_9),
    C(KEY_0), C(KEY_ENTER), C(KEY_ESCAPE), C(KEY_BACKSPACE), C(KEY_TAB), C(KEY_SPACE),
    C(KEY_MINUS), C(KEY_EQUALS), C(KEY_LEFT_BRACKET), C(KEY_RIGHT_BRACKET), C(KEY_BACKSLASH),
    C(KEY_SEMICOLON), C(KEY_APOSTROPHE), C(KEY_GRAVE), C(KEY_COMMA), C(KEY_PERIOD), C(KEY_SLASH),
    C(KEY_CAPS_LOCK), C(KEY_F1), C(KEY_F2), C(KEY_F3), C(KEY_F4), C(KEY_F5), C(KEY_F6), C(KEY_F7),
    C(KEY_F8), C(KEY_F9), C(KEY_F10), C(KEY_F11), C(KEY_F12), C(KEY_PRINT_SCREEN),
    C(KEY_SCROLL_LOCK), C(KEY_PAUSE), C(KEY_INSERT), C(KEY_HOME), C(KEY_PAGE_UP), C(KEY_DELETE),
    C(KEY_END), C(KEY_PAGE_DOWN), C(KEY_RIGHT), C(KEY_LEFT), C(KEY_DOWN), C(KEY_UP),
    C(KEY_NUM_LOCK), C(KEY_KP_DIVIDE), C(KEY_KP_MULTIPLY), C(KEY_KP_MINUS), C(KEY_KP_PLUS),
    C(KEY_KP_ENTER), C(KEY_KP_1), C(KEY_KP_2), C(KEY_KP_3), C(KEY_KP_4), C(KEY_KP_5), C(KEY_KP_6),
    C(KEY_KP_7), C(KEY_KP_8), C(KEY_KP_9), C(KEY_KP_0), C(KEY_KP_PERIOD), C(KEY_ISO_BACKSLASH),
    C(KEY_MENU), C(KEY_LEFT_CTRL), C(KEY_LEFT_SHIFT), C(KEY_LEFT_ALT), C(KEY_LEFT_GUI),
    C(KEY_RIGHT_CTRL), C(KEY_RIGHT_SHIFT), C(KEY_RIGHT_ALT), C(KEY_RIGHT_GUI), C(MOUSE_LEFT),
    C(MOUSE_MIDDLE), C(MOUSE_RIGHT), C(SCALE_SQUARE), C(SCALE_4_3), C(SCALE_WHOLE),
    C(POINTER_SHOWN), C(POINTER_HIDDEN), C(POINTER_RELATIVE), C(MAX_LAMP_RADIUS),
    C(MAX_SHADE_LIGHTS), C(MAX_MAP_SIDE), C(MAX_MAP_LAYERS), C(MAX_MAP_CELLS), C(MAX_MAP_DEPTH),
    C(MAX_MAP_TILES), C(TILE_TURN_120), C(MAP_ORTHOGONAL), C(MAP_ISOMETRIC), C(MAP_STAGGERED),
    C(MAP_HEXAGONAL), C(SHAPE_EMPTY), C(SHAPE_SOLID), C(SHAPE_ONE_WAY), C(SHAPE_LADDER),
    C(SHAPE_LADDER_TOP), C(SHAPE_SLOPE), C(JOIN_NONE), C(JOIN_SIDES), C(JOIN_BLOB),
    C(JOIN_CORNERS), C(LAYER_TILES), C(LAYER_IMAGE), C(LAYER_OBJECTS), C(LAYER_GROUP),
    C(OBJECT_BOX), C(OBJECT_POINT), C(OBJECT_ELLIPSE), C(OBJECT_POLYGON), C(OBJECT_POLYLINE),
    C(OBJECT_TILE), C(OBJECT_TEXT), C(UNSEEN), C(REMEMBERED), C(IN_SIGHT), C(SOUND_RATE),
    C(MAX_CHANNELS), C(MAX_SONG_CHANNELS), C(WAVEFORM_FRAMES), C(WAVE_SQUARE), C(WAVE_TRIANGLE),
    C(WAVE_SAW), C(WAVE_SINE), C(WAVE_NOISE), C(SOUND_BLIP), C(SOUND_JUMP), C(SOUND_COIN),
    C(SOUND_LASER), C(SOUND_EXPLOSION), C(SOUND_HIT), C(SOUND_THUD), C(SOUND_POWER_UP),
    C(SOUND_LOSE), C(SOUND_ENGINE), C(MAX_MODEL_POINTS), C(MAX_MODEL_CORNERS),
    C(MAX_FACE_CORNERS), C(SHADE_PHONG), C(SHADE_GOURAUD), C(SHADE_FLAT), C(SHADE_NONE),
    C(SHADE_MIRROR), C(SHADE_WIRE), C(MAX_OCTAVES), C(BLACK), C(BLUE), C(GREEN), C(CYAN), C(RED),
    C(MAGENTA), C(BROWN), C(LIGHT_GRAY), C(DARK_GRAY), C(LIGHT_BLUE), C(LIGHT_GREEN),
    C(LIGHT_CYAN), C(LIGHT_RED), C(LIGHT_MAGENTA), C(YELLOW), C(WHITE), C(LIGHT_LEVELS),
    C(BLEND_MIX), C(BLEND_ADD), C(BLEND_MULTIPLY), C(BLOCKED), C(MAX_WALKER_SIDE), C(STEP),
    C(UNREACHED), C(NOBODY), C(MINUTES_A_DAY), C(FACE_NONE), C(FACE_DOWN), C(FACE_LEFT),
    C(FACE_RIGHT), C(FACE_UP), C(NO_DEALING), C(TALK), C(TRADE), C(FIGHT), C(NEWS_SET_OUT),
    C(NEWS_ARRIVED), C(NEWS_LOST), C(NEWS_USED), C(NEWS_ENTERED), C(NEWS_STEPPED), C(NEWS_BUMPED),
    C(NEWS_MET), C(NEWS_PARTED), C(NEWS_TASK_BEGAN), C(NEWS_TASK_DONE), C(TARGET_NEAREST),
    C(TARGET_WEAKEST), C(TARGET_OWN), C(KEEP_INDICES), C(MATCH_COLORS), C(ADOPT_COLORS),
    C(MAZE_RANGE), C(MAX_MAZE_SPRITES), C(HIT_NOTHING), C(HIT_WALL), C(HIT_DOOR), C(HIT_SPRITE),
    C(MAX_LABEL_BYTES), C(SLOT_EMPTY), C(SLOT_READY), C(SLOT_REFUSED), C(SLOT_DAMAGED),
    C(KEEP_PAN), C(PERSPECTIVE), C(ORTHOGRAPHIC), C(ISOMETRIC), C(MAX_TEXT_BYTES), C(ALIGN_LEFT),
    C(ALIGN_CENTER), C(ALIGN_RIGHT), C(EASE_LINEAR), C(EASE_IN_SINE), C(EASE_OUT_SINE),
    C(EASE_IN_OUT_SINE), C(EASE_IN_QUAD), C(EASE_OUT_QUAD), C(EASE_IN_OUT_QUAD), C(EASE_IN_CUBIC),
    C(EASE_OUT_CUBIC), C(EASE_IN_OUT_CUBIC), C(EASE_IN_QUINT), C(EASE_OUT_QUINT),
    C(EASE_IN_OUT_QUINT), C(EASE_IN_CIRC), C(EASE_OUT_CIRC), C(EASE_IN_OUT_CIRC), C(EASE_IN_BACK),
    C(EASE_OUT_BACK), C(EASE_IN_OUT_BACK), C(EASE_IN_ELASTIC), C(EASE_OUT_ELASTIC),
    C(EASE_IN_OUT_ELASTIC), C(EASE_IN_BOUNCE), C(EASE_OUT_BOUNCE), C(EASE_IN_OUT_BOUNCE),
    C(MAX_MENU_ITEMS), C(MAX_MENU_BYTES), C(CANCELLED), C(ANCHOR_CENTER), C(ANCHOR_TOP_LEFT),
    C(ANCHOR_TOP_RIGHT), C(ANCHOR_BOTTOM_LEFT), C(ANCHOR_BOTTOM_RIGHT), C(MAX_SPEAKER_BYTES),
    C(MAX_SPEECH_BYTES),
};

const KitMember pf__kit_members[] = {
    /* pf_image */ {N(width), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitImage, width)},
    {N(height), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitImage, height)},
    {N(frame), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitImage, frame)},
    {N(frame_count), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitImage, frame_count)},
    /* pf_map */ {N(width), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitLevel, width)},
    {N(height), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitLevel, height)},
    {N(column_count), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitLevel, column_count)},
    {N(row_count), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitLevel, row_count)},
    {N(tile_width), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitLevel, tile_width)},
    {N(tile_height), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitLevel, tile_height)},
    {N(platforms), KIT_TYPE_LuaValue, KIT_VALUE, O(KitLevel, platforms)},
    /* pf_body */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_body, box.x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_body, box.y)},
    {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_body, box.width)},
    {N(height), KIT_TYPE_int, KIT_VALUE, O(pf_body, box.height)},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_body, box)},
    {N(dx), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_body, dx)},
    {N(dy), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_body, dy)},
    {N(fraction_x), KIT_TYPE_uint16_t, KIT_VALUE, O(pf_body, fraction_x)},
    {N(fraction_y), KIT_TYPE_uint16_t, KIT_VALUE, O(pf_body, fraction_y)},
    {N(step), KIT_TYPE_int, KIT_VALUE, O(pf_body, step)},
    {N(drops), KIT_TYPE_bool, KIT_VALUE, O(pf_body, drops)},
    {N(climbing), KIT_TYPE_bool, KIT_VALUE, O(pf_body, climbing)},
    {N(hit_left), KIT_TYPE_bool, KIT_VALUE, O(pf_body, hit_left)},
    {N(hit_right), KIT_TYPE_bool, KIT_VALUE, O(pf_body, hit_right)},
    {N(hit_ceiling), KIT_TYPE_bool, KIT_VALUE, O(pf_body, hit_ceiling)},
    {N(on_floor), KIT_TYPE_bool, KIT_VALUE, O(pf_body, on_floor)},
    {N(on_slope), KIT_TYPE_bool, KIT_VALUE, O(pf_body, on_slope)},
    {N(crushed), KIT_TYPE_bool, KIT_VALUE, O(pf_body, crushed)},
    {N(platform), KIT_TYPE_int, KIT_VALUE, O(pf_body, platform)},
    /* pf_platform */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_platform, box.x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_platform, box.y)},
    {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_platform, box.width)},
    {N(height), KIT_TYPE_int, KIT_VALUE, O(pf_platform, box.height)},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_platform, box)},
    {N(one_way), KIT_TYPE_int_bool, KIT_VALUE, O(pf_platform, one_way)},
    {N(dx), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_platform, dx)},
    {N(dy), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_platform, dy)},
    {N(fraction_x), KIT_TYPE_uint16_t, KIT_VALUE, O(pf_platform, fraction_x)},
    {N(fraction_y), KIT_TYPE_uint16_t, KIT_VALUE, O(pf_platform, fraction_y)},
    {N(moved), KIT_TYPE_pf_point, KIT_VALUE, O(pf_platform, moved)},
    /* pf_camera */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_camera, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_camera, y)},
    {N(window), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_camera, window)},
    {N(bounds), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_camera, bounds)},
    {N(dead_zone), KIT_TYPE_pf_size, KIT_VALUE, O(pf_camera, dead_zone)},
    {N(lag), KIT_TYPE_int, KIT_VALUE, O(pf_camera, lag)},
    {N(shake_pixels), KIT_TYPE_int, KIT_VALUE, O(pf_camera, shake_pixels)},
    {N(shake_ticks), KIT_TYPE_int, KIT_VALUE, O(pf_camera, shake_ticks)},
    {N(shake_left), KIT_TYPE_int, KIT_VALUE, O(pf_camera, shake_left)},
    /* pf_menu */ {N(open), KIT_TYPE_int_bool, KIT_VALUE|KIT_READ_ONLY, O(pf_menu, open)},
    {N(count), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(pf_menu, count)},
    {N(cursor), KIT_TYPE_index, KIT_VALUE, O(pf_menu, cursor)},
    /* pf_dialogue */ {N(open), KIT_TYPE_int_bool, KIT_VALUE|KIT_READ_ONLY, O(pf_dialogue, open)},
    {N(page), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(pf_dialogue, page)},
    {N(typed), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(pf_dialogue, typed)},
    {N(ticks), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(pf_dialogue, ticks)},
    {N(asking), KIT_TYPE_int_bool, KIT_VALUE|KIT_READ_ONLY, O(pf_dialogue, asking)},
    {N(at_top), KIT_TYPE_int_bool, KIT_VALUE, O(pf_dialogue, at_top)},
    {N(speaker), KIT_TYPE_char, KIT_VALUE|KIT_READ_ONLY, O(pf_dialogue, speaker), PF_MAX_SPEAKER_BYTES + 1},
    {N(text), KIT_TYPE_char, KIT_VALUE|KIT_READ_ONLY, O(pf_dialogue, text), PF_MAX_SPEECH_BYTES + 1},
    /* KitGrid */ {N(width), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitGrid, width)},
    {N(height), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitGrid, height)},
    {N(key), KIT_TYPE_int, KIT_VALUE, O(KitGrid, key)},
    /* pf_scenes */ {N(current), KIT_TYPE_int, KIT_VALUE, O(pf_scenes, current)},
    {N(ticks), KIT_TYPE_int, KIT_VALUE, O(pf_scenes, ticks)},
    {N(next), KIT_TYPE_int, KIT_VALUE, O(pf_scenes, next)},
    {N(leaving), KIT_TYPE_pf_timer, KIT_VALUE, O(pf_scenes, leaving)},
    {N(arriving), KIT_TYPE_pf_timer, KIT_VALUE, O(pf_scenes, arriving)},
    /* pf_timer */ {N(left), KIT_TYPE_int, KIT_VALUE, O(pf_timer, left)},
    {N(length), KIT_TYPE_int, KIT_VALUE, O(pf_timer, length)},
    /* pf_matrix */ {N(x), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_matrix, x)},
    {N(y), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_matrix, y)},
    {N(z), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_matrix, z)},
    {N(at), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_matrix, at)},
    /* pf_particle */
    {N(capacity), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(KitParticles, capacity)},
    /* pf_walker */ {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_walker, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_walker, y)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_walker, angle)},
    {N(radius), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_walker, radius)},
    {N(rise), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_walker, rise)},
    {N(tilt), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_walker, tilt)},
    /* pf_eye */ {N(at), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_eye, at)},
    {N(yaw), KIT_TYPE_angle, KIT_VALUE, O(pf_eye, yaw)},
    {N(pitch), KIT_TYPE_angle, KIT_VALUE, O(pf_eye, pitch)},
    {N(roll), KIT_TYPE_angle, KIT_VALUE, O(pf_eye, roll)},
    {N(projection), KIT_TYPE_pf_projection, KIT_VALUE, O(pf_eye, projection)},
    {N(field_of_view), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_eye, field_of_view)},
    {N(nearest), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_eye, nearest)},
    {N(width), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_eye, width)},
    {N(height), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_eye, height)},
    /* pf_curve */ {N(length), KIT_TYPE_pf_fixed, KIT_VALUE|KIT_READ_ONLY, O(pf_curve, length)},
    /* pf_tween */ {N(value), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_tween, value)},
    {N(easing), KIT_TYPE_pf_easing, KIT_VALUE, O(pf_tween, easing)},
    {N(timer), KIT_TYPE_pf_timer, KIT_VALUE, O(pf_tween, timer)},
    /* pf_image_options */
    {N(import), KIT_TYPE_pf_import, KIT_VALUE, O(pf_image_options, import)},
    {N(file), KIT_TYPE_pf_picture_options, KIT_VALUE, O(pf_image_options, file)},
    /* pf_import */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_import, name)},
    {N(keyed), KIT_TYPE_bool, KIT_VALUE, O(pf_import, keyed)},
    {N(key), KIT_TYPE_int, KIT_VALUE, O(pf_import, key)},
    {N(frame_width), KIT_TYPE_int, KIT_VALUE, O(pf_import, frame_width)},
    {N(frame_height), KIT_TYPE_int, KIT_VALUE, O(pf_import, frame_height)},
    {N(color_use), KIT_TYPE_pf_color_use, KIT_VALUE, O(pf_import, color_use)},
    {N(first_index), KIT_TYPE_int, KIT_VALUE, O(pf_import, first_index)},
    {N(index_count), KIT_TYPE_int, KIT_VALUE, O(pf_import, index_count)},
    {N(dither), KIT_TYPE_bool, KIT_VALUE, O(pf_import, dither)},
    /* pf_picture_options */ {N(screen), KIT_TYPE_int, KIT_VALUE, O(pf_picture_options, screen)},
    {N(step), KIT_TYPE_int, KIT_VALUE, O(pf_picture_options, step)},
    {N(tile), KIT_TYPE_pf_size, KIT_VALUE, O(pf_picture_options, tile)},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER, O(pf_picture_options, palette)},
    /* pf_size */ {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_size, width)},
    {N(height), KIT_TYPE_int, KIT_VALUE, O(pf_size, height)},
    /* pf_palette_options */
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_WRITTEN, O(pf_palette_options, palette)},
    {N(first_index), KIT_TYPE_int, KIT_VALUE, O(pf_palette_options, first_index)},
    {N(index_count), KIT_TYPE_int, KIT_VALUE, O(pf_palette_options, index_count)},
    /* pf_font_options */
    {N(sheet), KIT_TYPE_pf_image_options, KIT_VALUE, O(pf_font_options, sheet)},
    {N(desc), KIT_TYPE_pf_font_desc, KIT_VALUE, O(pf_font_options, desc)},
    {N(size), KIT_TYPE_int, KIT_VALUE, O(pf_font_options, size)},
    {N(smooth), KIT_TYPE_bool, KIT_VALUE, O(pf_font_options, smooth)},
    {N(ramp), KIT_TYPE_int, KIT_VALUE, O(pf_font_options, ramp)},
    {N(face), KIT_TYPE_int, KIT_VALUE, O(pf_font_options, face)},
    /* pf_font_desc */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_font_desc, name)},
    {N(sheet), KIT_TYPE_pf_image, KIT_VALUE, O(pf_font_desc, sheet)},
    {N(characters), KIT_TYPE_text, KIT_VALUE, O(pf_font_desc, characters)},
    {N(proportional), KIT_TYPE_bool, KIT_VALUE, O(pf_font_desc, proportional)},
    {N(colored), KIT_TYPE_bool, KIT_VALUE, O(pf_font_desc, colored)},
    {N(spacing), KIT_TYPE_int, KIT_VALUE, O(pf_font_desc, spacing)},
    /* pf_map_options */ {N(desc), KIT_TYPE_pf_map_desc, KIT_VALUE, O(pf_map_options, desc)},
    {N(color_use), KIT_TYPE_pf_color_use, KIT_VALUE, O(pf_map_options, color_use)},
    {N(first_index), KIT_TYPE_int, KIT_VALUE, O(pf_map_options, first_index)},
    {N(index_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_options, index_count)},
    /* pf_map_desc */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_map_desc, name)},
    {N(tiles), KIT_TYPE_pf_image, KIT_VALUE, O(pf_map_desc, tiles)},
    {N(tile_size), KIT_TYPE_pf_size, KIT_VALUE, O(pf_map_desc, tile_size)},
    {N(rows), KIT_TYPE_text, KIT_LIST, O(pf_map_desc, rows)},
    {N(legend), KIT_TYPE_text, KIT_VALUE, O(pf_map_desc, legend)},
    {N(markers), KIT_TYPE_text, KIT_VALUE, O(pf_map_desc, markers)},
    {N(solid), KIT_TYPE_text, KIT_VALUE, O(pf_map_desc, solid)},
    {N(column_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_desc, column_count)},
    {N(row_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_desc, row_count)},
    {N(bytes), KIT_TYPE_uint8_t, KIT_LIST, O(pf_map_desc, bytes)},
    {N(cells), KIT_TYPE_int, KIT_LIST, O(pf_map_desc, cells)},
    {N(layer_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_desc, layer_count)},
    {N(rules), KIT_TYPE_pf_tile_rule, KIT_LIST, O(pf_map_desc, rules)},
    {N(wrap_x), KIT_TYPE_bool, KIT_VALUE, O(pf_map_desc, wrap_x)},
    {N(wrap_y), KIT_TYPE_bool, KIT_VALUE, O(pf_map_desc, wrap_y)},
    {N(first_tile), KIT_TYPE_int, KIT_VALUE, O(pf_map_desc, first_tile)},
    {N(min_columns), KIT_TYPE_int, KIT_VALUE, O(pf_map_desc, min_columns)},
    {N(layout), KIT_TYPE_pf_layout, KIT_VALUE, O(pf_map_desc, layout)},
    /* pf_tile_rule */ {N(letters), KIT_TYPE_text, KIT_VALUE, O(pf_tile_rule, letters)},
    {N(first), KIT_TYPE_int, KIT_VALUE, O(pf_tile_rule, first)},
    {N(count), KIT_TYPE_int, KIT_VALUE, O(pf_tile_rule, count)},
    {N(class_name), KIT_TYPE_text, KIT_VALUE, O(pf_tile_rule, class_name)},
    {N(shape), KIT_TYPE_pf_shape, KIT_VALUE, O(pf_tile_rule, shape)},
    {N(frame_count), KIT_TYPE_int, KIT_VALUE, O(pf_tile_rule, frame_count)},
    {N(frame_ticks), KIT_TYPE_int, KIT_VALUE, O(pf_tile_rule, frame_ticks)},
    {N(joins), KIT_TYPE_pf_joining, KIT_VALUE, O(pf_tile_rule, joins)},
    /* pf_shape */ {N(kind), KIT_TYPE_pf_shape_kind, KIT_VALUE, O(pf_shape, kind)},
    {N(left), KIT_TYPE_int, KIT_VALUE, O(pf_shape, left)},
    {N(right), KIT_TYPE_int, KIT_VALUE, O(pf_shape, right)},
    /* pf_layout */
    {N(orientation), KIT_TYPE_pf_orientation, KIT_VALUE, O(pf_layout, orientation)},
    {N(stagger_x), KIT_TYPE_bool, KIT_VALUE, O(pf_layout, stagger_x)},
    {N(stagger_even), KIT_TYPE_bool, KIT_VALUE, O(pf_layout, stagger_even)},
    {N(side_length), KIT_TYPE_int, KIT_VALUE, O(pf_layout, side_length)},
    /* pf_model_options */
    {N(keep_size), KIT_TYPE_bool, KIT_VALUE, O(pf_model_options, keep_size)},
    {N(z_up), KIT_TYPE_bool, KIT_VALUE, O(pf_model_options, z_up)},
    {N(pose_of), KIT_TYPE_pf_model, KIT_VALUE, O(pf_model_options, pose_of)},
    {N(crease), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_model_options, crease)},
    {N(texture_side), KIT_TYPE_int, KIT_VALUE, O(pf_model_options, texture_side)},
    /* pf_audio_options */
    {N(soundfont), KIT_TYPE_text, KIT_VALUE, O(pf_audio_options, soundfont)},
    /* pf_recipe */ {N(wave), KIT_TYPE_pf_wave, KIT_VALUE, O(pf_recipe, wave)},
    {N(hz), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, hz)},
    {N(slide), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, slide)},
    {N(attack_ms), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, attack_ms)},
    {N(hold_ms), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, hold_ms)},
    {N(decay_ms), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, decay_ms)},
    {N(note_ms), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, note_ms)},
    {N(notes), KIT_TYPE_int8_t, KIT_ARRAY, O(pf_recipe, notes), 8},
    {N(vibrato), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, vibrato)},
    {N(vibrato_hz), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, vibrato_hz)},
    {N(duty), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, duty)},
    {N(muffle), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, muffle)},
    {N(quieter), KIT_TYPE_int, KIT_VALUE, O(pf_recipe, quieter)},
    /* pf_sound_desc */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_sound_desc, name)},
    {N(samples), KIT_TYPE_int16_t, KIT_LIST, O(pf_sound_desc, samples)},
    {N(channel_count), KIT_TYPE_int, KIT_VALUE, O(pf_sound_desc, channel_count)},
    {N(rate), KIT_TYPE_int, KIT_VALUE, O(pf_sound_desc, rate)},
    {N(loop_start), KIT_TYPE_int, KIT_VALUE, O(pf_sound_desc, loop_start)},
    {N(loop_end), KIT_TYPE_int, KIT_VALUE, O(pf_sound_desc, loop_end)},
    /* pf_data_options */ {N(merge), KIT_TYPE_bool, KIT_VALUE, O(pf_data_options, merge)},
    /* pf_rect */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_rect, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_rect, y)},
    {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_rect, width)},
    {N(height), KIT_TYPE_int, KIT_VALUE, O(pf_rect, height)},
    /* pf_point */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_point, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_point, y)},
    /* KitFixedPoint */ {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(KitFixedPoint, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(KitFixedPoint, y)},
    /* pf_ray */ {N(hit), KIT_TYPE_bool, KIT_VALUE, O(pf_ray, hit)},
    {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_ray, end.x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_ray, end.y)},
    {N(end), KIT_TYPE_pf_point, KIT_VALUE, O(pf_ray, end)},
    {N(normal), KIT_TYPE_pf_point, KIT_VALUE, O(pf_ray, normal)},
    {N(platform), KIT_TYPE_int, KIT_VALUE, O(pf_ray, platform)},
    /* pf_pair */ {N(a), KIT_TYPE_index, KIT_VALUE, O(pf_pair, a)},
    {N(b), KIT_TYPE_index, KIT_VALUE, O(pf_pair, b)},
    /* pf_color */ {N(r), KIT_TYPE_uint8_t, KIT_VALUE, O(pf_color, r)},
    {N(g), KIT_TYPE_uint8_t, KIT_VALUE, O(pf_color, g)},
    {N(b), KIT_TYPE_uint8_t, KIT_VALUE, O(pf_color, b)},
    /* pf_look */ {N(text), KIT_TYPE_pf_text_style, KIT_VALUE, O(pf_look, text)},
    {N(accent_color), KIT_TYPE_int, KIT_VALUE, O(pf_look, accent_color)},
    {N(disabled_color), KIT_TYPE_int, KIT_VALUE, O(pf_look, disabled_color)},
    {N(edge_color), KIT_TYPE_int, KIT_VALUE, O(pf_look, edge_color)},
    {N(border), KIT_TYPE_pf_image, KIT_VALUE, O(pf_look, border)},
    {N(padding), KIT_TYPE_small, KIT_VALUE, O(pf_look, padding)},
    {N(glass), KIT_TYPE_pf_remap, KIT_VALUE, O(pf_look, glass)},
    {N(bar), KIT_TYPE_pf_remap, KIT_VALUE, O(pf_look, bar)},
    {N(lines), KIT_TYPE_small, KIT_VALUE, O(pf_look, lines)},
    {N(typing_rate), KIT_TYPE_int, KIT_VALUE, O(pf_look, typing_rate)},
    {N(move_sound), KIT_TYPE_pf_sound, KIT_VALUE, O(pf_look, move_sound)},
    {N(choose_sound), KIT_TYPE_pf_sound, KIT_VALUE, O(pf_look, choose_sound)},
    /* pf_text_style */ {N(font), KIT_TYPE_pf_font, KIT_VALUE, O(pf_text_style, font)},
    {N(color), KIT_TYPE_int, KIT_VALUE, O(pf_text_style, color)},
    {N(align), KIT_TYPE_pf_align, KIT_VALUE, O(pf_text_style, align)},
    {N(wrap_width), KIT_TYPE_int, KIT_VALUE, O(pf_text_style, wrap_width)},
    {N(line_height), KIT_TYPE_small, KIT_VALUE, O(pf_text_style, line_height)},
    {N(shadow), KIT_TYPE_pf_point, KIT_VALUE, O(pf_text_style, shadow)},
    {N(shadow_color), KIT_TYPE_int, KIT_VALUE, O(pf_text_style, shadow_color)},
    {N(remap), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_text_style, remap)},
    {N(outline), KIT_TYPE_bool, KIT_VALUE, O(pf_text_style, outline)},
    {N(scale), KIT_TYPE_int, KIT_VALUE, O(pf_text_style, scale)},
    /* pf_menu_input */ {N(step), KIT_TYPE_pf_point, KIT_VALUE, O(pf_menu_input, step)},
    {N(confirmed), KIT_TYPE_bool, KIT_VALUE, O(pf_menu_input, confirmed)},
    {N(cancelled), KIT_TYPE_bool, KIT_VALUE, O(pf_menu_input, cancelled)},
    {N(pointed), KIT_TYPE_bool, KIT_VALUE, O(pf_menu_input, pointed)},
    {N(clicked), KIT_TYPE_bool, KIT_VALUE, O(pf_menu_input, clicked)},
    {N(pointer), KIT_TYPE_pf_point, KIT_VALUE, O(pf_menu_input, pointer)},
    /* pf_paint */ {N(color), KIT_TYPE_int, KIT_VALUE, O(pf_paint, color)},
    {N(remap), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_paint, remap)},
    {N(blend), KIT_TYPE_pf_blend, KIT_POINTER, O(pf_paint, blend)},
    /* pf_image_style */ {N(part), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_image_style, part)},
    {N(flip), KIT_TYPE_flip, KIT_VALUE, O(pf_image_style, flip)},
    {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_image_style, width)},
    {N(height), KIT_TYPE_int, KIT_VALUE, O(pf_image_style, height)},
    {N(solid), KIT_TYPE_bool, KIT_VALUE, O(pf_image_style, solid)},
    {N(remap), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_image_style, remap)},
    {N(blend), KIT_TYPE_pf_blend, KIT_POINTER, O(pf_image_style, blend)},
    {N(operation), KIT_TYPE_pf_operation, KIT_VALUE, O(pf_image_style, operation)},
    /* pf_pin */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_pin, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_pin, y)}, {N(u), KIT_TYPE_int, KIT_VALUE, O(pf_pin, u)},
    {N(v), KIT_TYPE_int, KIT_VALUE, O(pf_pin, v)},
    /* pf_placed */ {N(image), KIT_TYPE_pf_image, KIT_VALUE, O(pf_placed, image)},
    {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_placed, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_placed, y)},
    {N(flip), KIT_TYPE_flip, KIT_VALUE, O(pf_placed, flip)},
    /* pf_water */ {N(first_index), KIT_TYPE_int, KIT_VALUE, O(pf_water, first_index)},
    {N(index_count), KIT_TYPE_int, KIT_VALUE, O(pf_water, index_count)},
    {N(depth), KIT_TYPE_int, KIT_VALUE, O(pf_water, depth)},
    {N(ripple), KIT_TYPE_int, KIT_VALUE, O(pf_water, ripple)},
    {N(wavelength), KIT_TYPE_int, KIT_VALUE, O(pf_water, wavelength)},
    {N(period), KIT_TYPE_int, KIT_VALUE, O(pf_water, period)},
    {N(remap), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_water, remap)},
    {N(blend), KIT_TYPE_pf_blend, KIT_POINTER, O(pf_water, blend)},
    /* pf_transition */ {N(kind), KIT_TYPE_pf_transition_kind, KIT_VALUE, O(pf_transition, kind)},
    {N(color), KIT_TYPE_int, KIT_VALUE, O(pf_transition, color)},
    {N(to), KIT_TYPE_surface, KIT_POINTER, O(pf_transition, to)},
    {N(size), KIT_TYPE_int, KIT_VALUE, O(pf_transition, size)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_transition, angle)},
    {N(center), KIT_TYPE_pf_point, KIT_VALUE, O(pf_transition, center)},
    /* pf_hot_spots */ {N(shape), KIT_TYPE_pf_pixels, KIT_VALUE, O(pf_hot_spots, shape)},
    {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_hot_spots, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_hot_spots, y)},
    {N(percent), KIT_TYPE_int, KIT_VALUE, O(pf_hot_spots, percent)},
    {N(size), KIT_TYPE_int, KIT_VALUE, O(pf_hot_spots, size)},
    {N(heat), KIT_TYPE_int, KIT_VALUE, O(pf_hot_spots, heat)},
    /* pf_fire */ {N(neighbors), KIT_TYPE_int, KIT_VALUE, O(pf_fire, neighbors)},
    {N(decay), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_fire, decay)},
    {N(wind), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_fire, wind)},
    {N(flicker), KIT_TYPE_int, KIT_VALUE, O(pf_fire, flicker)},
    /* pf_focus */ {N(distance), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_focus, distance)},
    {N(blur), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_focus, blur)},
    /* pf_image_desc */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_image_desc, name)},
    {N(pixels), KIT_TYPE_pf_pixels, KIT_VALUE, O(pf_image_desc, pixels)},
    {N(frame_width), KIT_TYPE_int, KIT_VALUE, O(pf_image_desc, frame_width)},
    {N(frame_height), KIT_TYPE_int, KIT_VALUE, O(pf_image_desc, frame_height)},
    /* pf_image_text */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_image_text, name)},
    {N(rows), KIT_TYPE_text, KIT_LIST, O(pf_image_text, rows)},
    {N(legend), KIT_TYPE_text, KIT_VALUE, O(pf_image_text, legend)},
    {N(colors), KIT_TYPE_uint8_t, KIT_LIST, O(pf_image_text, colors)},
    {N(solid), KIT_TYPE_bool, KIT_VALUE, O(pf_image_text, solid)},
    {N(frame_width), KIT_TYPE_int, KIT_VALUE, O(pf_image_text, frame_width)},
    {N(frame_height), KIT_TYPE_int, KIT_VALUE, O(pf_image_text, frame_height)},
    /* pf_animation */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_animation, name)},
    {N(first), KIT_TYPE_int, KIT_VALUE, O(pf_animation, first)},
    {N(count), KIT_TYPE_int, KIT_VALUE, O(pf_animation, count)},
    {N(frame_ticks), KIT_TYPE_int, KIT_VALUE, O(pf_animation, frame_ticks)},
    {N(direction), KIT_TYPE_pf_animation_direction, KIT_VALUE, O(pf_animation, direction)},
    {N(repeats), KIT_TYPE_int, KIT_VALUE, O(pf_animation, repeats)},
    /* pf_slice */ {N(frame), KIT_TYPE_int, KIT_VALUE, O(pf_slice, frame)},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_slice, box)},
    {N(pivot), KIT_TYPE_pf_point, KIT_VALUE, O(pf_slice, pivot)},
    /* pf_light_table_desc */
    {N(first_shade), KIT_TYPE_int, KIT_VALUE, O(pf_light_table_desc, first_shade)},
    {N(shade_count), KIT_TYPE_int, KIT_VALUE, O(pf_light_table_desc, shade_count)},
    {N(lights), KIT_TYPE_pf_color, KIT_ARRAY, O(pf_light_table_desc, lights), PF_MAX_SHADE_LIGHTS},
    {N(art), KIT_TYPE_own_art, KIT_VALUE, O(pf_light_table_desc, art)},
    {N(first_glowing), KIT_TYPE_int, KIT_VALUE, O(pf_light_table_desc, first_glowing)},
    {N(glowing_count), KIT_TYPE_int, KIT_VALUE, O(pf_light_table_desc, glowing_count)},
    {N(dark), KIT_TYPE_pf_color, KIT_VALUE, O(pf_light_table_desc, dark)},
    {N(overbright), KIT_TYPE_bool, KIT_VALUE, O(pf_light_table_desc, overbright)},
    {N(dither), KIT_TYPE_int, KIT_VALUE, O(pf_light_table_desc, dither)},
    /* pf_lighting */ {N(table), KIT_TYPE_pf_light_table, KIT_POINTER, O(pf_lighting, table)},
    {N(ambient), KIT_TYPE_pf_color, KIT_VALUE, O(pf_lighting, ambient)},
    {N(lamps), KIT_TYPE_pf_lamp, KIT_LIST, O(pf_lighting, lamps), O(pf_lighting, lamp_count)},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER, O(pf_lighting, terrain)},
    {N(sight), KIT_TYPE_pf_sight_options, KIT_POINTER, O(pf_lighting, sight)},
    {N(wall_depth), KIT_TYPE_int, KIT_VALUE, O(pf_lighting, wall_depth)},
    {N(rings), KIT_TYPE_int, KIT_VALUE, O(pf_lighting, rings)},
    /* pf_lamp */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_lamp, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_lamp, y)},
    {N(radius), KIT_TYPE_int, KIT_VALUE, O(pf_lamp, radius)},
    {N(color), KIT_TYPE_pf_color, KIT_VALUE, O(pf_lamp, color)},
    {N(no_shadows), KIT_TYPE_bool, KIT_VALUE, O(pf_lamp, no_shadows)},
    {N(brightness), KIT_TYPE_int, KIT_VALUE, O(pf_lamp, brightness)},
    {N(flicker), KIT_TYPE_int, KIT_VALUE, O(pf_lamp, flicker)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_lamp, angle)},
    {N(spread), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_lamp, spread)},
    /* pf_sight_options */ {N(radius), KIT_TYPE_int, KIT_VALUE, O(pf_sight_options, radius)},
    {N(facing), KIT_TYPE_angle, KIT_VALUE, O(pf_sight_options, facing)},
    {N(cone), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_sight_options, cone)},
    {N(hides_walls), KIT_TYPE_bool, KIT_VALUE, O(pf_sight_options, hides_walls)},
    {N(adds), KIT_TYPE_bool, KIT_VALUE, O(pf_sight_options, adds)},
    {N(see_through), KIT_TYPE_text, KIT_ARRAY, O(pf_sight_options, see_through), 8},
    /* pf_map_info */ {N(cells), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_map_info, cells)},
    {N(bounds), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_map_info, bounds)},
    {N(tile_size), KIT_TYPE_pf_size, KIT_VALUE, O(pf_map_info, tile_size)},
    {N(layer_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_info, layer_count)},
    {N(object_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_info, object_count)},
    {N(tile_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_info, tile_count)},
    {N(wrap_x), KIT_TYPE_bool, KIT_VALUE, O(pf_map_info, wrap_x)},
    {N(wrap_y), KIT_TYPE_bool, KIT_VALUE, O(pf_map_info, wrap_y)},
    {N(has_background), KIT_TYPE_bool, KIT_VALUE, O(pf_map_info, has_background)},
    {N(background), KIT_TYPE_pf_color, KIT_VALUE, O(pf_map_info, background)},
    {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_map_info, name)},
    {N(class_name), KIT_TYPE_text, KIT_VALUE, O(pf_map_info, class_name)},
    {N(properties), KIT_TYPE_pf_property, KIT_POINTER, O(pf_map_info, properties)},
    {N(layout), KIT_TYPE_pf_layout, KIT_VALUE, O(pf_map_info, layout)},
    /* pf_layer_info */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_layer_info, name)},
    {N(class_name), KIT_TYPE_text, KIT_VALUE, O(pf_layer_info, class_name)},
    {N(kind), KIT_TYPE_pf_layer_kind, KIT_VALUE, O(pf_layer_info, kind)},
    {N(group), KIT_TYPE_int, KIT_VALUE, O(pf_layer_info, group)},
    {N(visible), KIT_TYPE_bool, KIT_VALUE, O(pf_layer_info, visible)},
    {N(offset), KIT_TYPE_pf_point, KIT_VALUE, O(pf_layer_info, offset)},
    {N(parallax_x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_layer_info, parallax_x)},
    {N(parallax_y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_layer_info, parallax_y)},
    {N(opacity), KIT_TYPE_int, KIT_VALUE, O(pf_layer_info, opacity)},
    {N(properties), KIT_TYPE_pf_property, KIT_POINTER, O(pf_layer_info, properties)},
    /* pf_tile_info */ {N(class_name), KIT_TYPE_text, KIT_VALUE, O(pf_tile_info, class_name)},
    {N(shape), KIT_TYPE_pf_shape, KIT_VALUE, O(pf_tile_info, shape)},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE, O(pf_tile_info, image)},
    {N(properties), KIT_TYPE_pf_property, KIT_POINTER, O(pf_tile_info, properties)},
    /* pf_object */ {N(id), KIT_TYPE_int, KIT_VALUE, O(pf_object, id)},
    {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_object, name)},
    {N(class_name), KIT_TYPE_text, KIT_VALUE, O(pf_object, class_name)},
    {N(kind), KIT_TYPE_pf_object_kind, KIT_VALUE, O(pf_object, kind)},
    {N(layer), KIT_TYPE_int, KIT_VALUE, O(pf_object, layer)},
    {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_object, box.x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_object, box.y)},
    {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_object, box.width)},
    {N(height), KIT_TYPE_int, KIT_VALUE, O(pf_object, box.height)},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_object, box)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_object, angle)},
    {N(visible), KIT_TYPE_bool, KIT_VALUE, O(pf_object, visible)},
    {N(tile), KIT_TYPE_int, KIT_VALUE, O(pf_object, tile)},
    {N(points), KIT_TYPE_pf_point, KIT_LIST, O(pf_object, points), O(pf_object, point_count)},
    {N(text), KIT_TYPE_text, KIT_VALUE, O(pf_object, text)},
    {N(properties), KIT_TYPE_pf_property, KIT_POINTER, O(pf_object, properties)},
    /* pf_cell */ {N(layer), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, O(pf_cell, layer), 0},
    {N(column), KIT_TYPE_int, KIT_VALUE, O(pf_cell, column)},
    {N(row), KIT_TYPE_int, KIT_VALUE, O(pf_cell, row)},
    {N(tile), KIT_TYPE_int, KIT_VALUE|KIT_READ_ONLY, O(pf_cell, tile)},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE|KIT_READ_ONLY, O(pf_cell, box)},
    /* pf_map_style */ {N(first_layer), KIT_TYPE_layer, KIT_VALUE, O(pf_map_style, first_layer)},
    {N(layer_count), KIT_TYPE_int, KIT_VALUE, O(pf_map_style, layer_count)},
    {N(figures), KIT_TYPE_pf_figure, KIT_LIST|KIT_WRITTEN, O(pf_map_style, figures), O(pf_map_style, figure_count)},
    {N(remap), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_map_style, remap)},
    {N(no_parallax), KIT_TYPE_bool, KIT_VALUE, O(pf_map_style, no_parallax)},
    {N(no_objects), KIT_TYPE_bool, KIT_VALUE, O(pf_map_style, no_objects)},
    {N(seen), KIT_TYPE_pf_cell_array, KIT_VALUE, O(pf_map_style, seen)},
    {N(remembered), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_map_style, remembered)},
    /* pf_figure */ {N(image), KIT_TYPE_pf_image, KIT_VALUE, O(pf_figure, image)},
    {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_figure, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_figure, y)},
    {N(layer), KIT_TYPE_layer, KIT_VALUE, O(pf_figure, layer)},
    {N(lift), KIT_TYPE_int, KIT_VALUE, O(pf_figure, lift)},
    {N(style), KIT_TYPE_pf_image_style, KIT_VALUE, O(pf_figure, style)},
    /* pf_listener */ {N(motion), KIT_TYPE_pf_motion, KIT_VALUE, O(pf_listener, motion)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_listener, angle)},
    {N(range), KIT_TYPE_int, KIT_VALUE, O(pf_listener, range)},
    {N(sound_speed), KIT_TYPE_int, KIT_VALUE, O(pf_listener, sound_speed)},
    {N(max_pitch), KIT_TYPE_int, KIT_VALUE, O(pf_listener, max_pitch)},
    /* pf_motion */ {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_motion, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_motion, y)},
    {N(dx), KIT_TYPE_pf_fixed, KIT_VALUE|KIT_DEFAULT, O(pf_motion, dx), 0},
    {N(dy), KIT_TYPE_pf_fixed, KIT_VALUE|KIT_DEFAULT, O(pf_motion, dy), 0},
    /* pf_play_options */ {N(quieter), KIT_TYPE_int, KIT_VALUE, O(pf_play_options, quieter)},
    {N(pan), KIT_TYPE_int, KIT_VALUE, O(pf_play_options, pan)},
    {N(pitch), KIT_TYPE_int, KIT_VALUE, O(pf_play_options, pitch)},
    {N(rate), KIT_TYPE_int, KIT_VALUE, O(pf_play_options, rate)},
    {N(loop), KIT_TYPE_bool, KIT_VALUE, O(pf_play_options, loop)},
    {N(raw), KIT_TYPE_bool, KIT_VALUE, O(pf_play_options, raw)},
    {N(priority), KIT_TYPE_int, KIT_VALUE, O(pf_play_options, priority)},
    {N(channel), KIT_TYPE_int, KIT_VALUE, O(pf_play_options, channel)},
    /* pf_model_desc */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_model_desc, name)},
    {N(points), KIT_TYPE_pf_vec3, KIT_LIST, O(pf_model_desc, points), O(pf_model_desc, point_count)},
    {N(faces), KIT_TYPE_int, KIT_LIST, O(pf_model_desc, faces), O(pf_model_desc, number_count)},
    {N(colors), KIT_TYPE_uint8_t, KIT_LIST, O(pf_model_desc, colors)},
    {N(uvs), KIT_TYPE_KitFixedPoint, KIT_LIST, O(pf_model_desc, uvs)},
    {N(crease), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_model_desc, crease)},
    /* pf_vec3 */ {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_vec3, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_vec3, y)},
    {N(z), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_vec3, z)},
    /* pf_lathe */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_lathe, name)},
    {N(outline), KIT_TYPE_KitFixedPoint, KIT_LIST, O(pf_lathe, outline), O(pf_lathe, point_count)},
    {N(steps), KIT_TYPE_int, KIT_VALUE, O(pf_lathe, steps)},
    {N(crease), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_lathe, crease)},
    /* pf_model_info */ {N(low), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_model_info, low)},
    {N(high), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_model_info, high)},
    {N(point_count), KIT_TYPE_int, KIT_VALUE, O(pf_model_info, point_count)},
    {N(face_count), KIT_TYPE_int, KIT_VALUE, O(pf_model_info, face_count)},
    {N(triangle_count), KIT_TYPE_int, KIT_VALUE, O(pf_model_info, triangle_count)},
    /* pf_model_style */ {N(shading), KIT_TYPE_pf_shading, KIT_VALUE, O(pf_model_style, shading)},
    {N(color), KIT_TYPE_int, KIT_VALUE, O(pf_model_style, color)},
    {N(texture), KIT_TYPE_pf_image, KIT_VALUE, O(pf_model_style, texture)},
    {N(affine), KIT_TYPE_bool, KIT_VALUE, O(pf_model_style, affine)},
    {N(matte), KIT_TYPE_bool, KIT_VALUE, O(pf_model_style, matte)},
    {N(cull), KIT_TYPE_bool, KIT_VALUE, O(pf_model_style, cull)},
    {N(pose), KIT_TYPE_pf_model, KIT_VALUE, O(pf_model_style, pose)},
    {N(blend), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_model_style, blend)},
    /* pf_noise */ {N(seed), KIT_TYPE_uint32_t, KIT_VALUE, O(pf_noise, seed)},
    {N(size), KIT_TYPE_int, KIT_VALUE, O(pf_noise, size)},
    {N(octaves), KIT_TYPE_int, KIT_VALUE, O(pf_noise, octaves)},
    {N(roughness), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_noise, roughness)},
    {N(period), KIT_TYPE_pf_size, KIT_VALUE, O(pf_noise, period)},
    /* pf_burst */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_burst, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_burst, y)},
    {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_burst, width)},
    {N(height), KIT_TYPE_int, KIT_VALUE, O(pf_burst, height)},
    {N(count), KIT_TYPE_int, KIT_VALUE, O(pf_burst, count)},
    {N(speed), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_burst, speed)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_burst, angle)},
    {N(spread), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_burst, spread)},
    {N(dx), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_burst, dx)},
    {N(dy), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_burst, dy)},
    {N(gravity), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_burst, gravity)},
    {N(drag), KIT_TYPE_int, KIT_VALUE, O(pf_burst, drag)},
    {N(bounce), KIT_TYPE_int, KIT_VALUE, O(pf_burst, bounce)},
    {N(life), KIT_TYPE_int, KIT_VALUE, O(pf_burst, life)},
    {N(color), KIT_TYPE_int, KIT_VALUE, O(pf_burst, color)},
    {N(color_count), KIT_TYPE_int, KIT_VALUE, O(pf_burst, color_count)},
    {N(size), KIT_TYPE_int, KIT_VALUE, O(pf_burst, size)},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE, O(pf_burst, image)},
    {N(frame_count), KIT_TYPE_int, KIT_VALUE, O(pf_burst, frame_count)},
    /* pf_path_options */ {N(four_ways), KIT_TYPE_bool, KIT_VALUE, O(pf_path_options, four_ways)},
    {N(cuts_corners), KIT_TYPE_bool, KIT_VALUE, O(pf_path_options, cuts_corners)},
    {N(equal_diagonals), KIT_TYPE_bool, KIT_VALUE, O(pf_path_options, equal_diagonals)},
    {N(nearest), KIT_TYPE_bool, KIT_VALUE, O(pf_path_options, nearest)},
    {N(flees), KIT_TYPE_bool, KIT_VALUE, O(pf_path_options, flees)},
    {N(range), KIT_TYPE_int, KIT_VALUE, O(pf_path_options, range)},
    {N(size), KIT_TYPE_pf_size, KIT_VALUE, O(pf_path_options, size)},
    {N(classes), KIT_TYPE_pf_class_cost, KIT_ARRAY, O(pf_path_options, classes), 16},
    {N(costs), KIT_TYPE_pf_cell_array, KIT_VALUE, O(pf_path_options, costs)},
    {N(blocked), KIT_TYPE_pf_point, KIT_LIST, O(pf_path_options, blocked), O(pf_path_options, blocked_count)},
    /* pf_class_cost */ {N(class_name), KIT_TYPE_text, KIT_VALUE, O(pf_class_cost, class_name)},
    {N(cost), KIT_TYPE_int, KIT_VALUE, O(pf_class_cost, cost)},
    /* pf_clock */ {N(day), KIT_TYPE_int, KIT_VALUE, O(pf_clock, day)},
    {N(hour), KIT_TYPE_int, KIT_VALUE, O(pf_clock, hour)},
    {N(minute), KIT_TYPE_int, KIT_VALUE, O(pf_clock, minute)},
    {N(minutes), KIT_TYPE_int, KIT_VALUE, O(pf_clock, minutes)},
    {N(day_part), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_clock, day_part)},
    /* pf_spot */ {N(map), KIT_TYPE_pf_map, KIT_VALUE, O(pf_spot, map)},
    {N(column), KIT_TYPE_int, KIT_VALUE, O(pf_spot, column)},
    {N(row), KIT_TYPE_int, KIT_VALUE, O(pf_spot, row)},
    /* pf_person */ {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_person, name)},
    {N(trade), KIT_TYPE_text, KIT_VALUE, O(pf_person, trade)},
    {N(activity), KIT_TYPE_text, KIT_VALUE, O(pf_person, activity)},
    {N(place), KIT_TYPE_text, KIT_VALUE, O(pf_person, place)},
    {N(thing), KIT_TYPE_text, KIT_VALUE, O(pf_person, thing)},
    {N(spot), KIT_TYPE_pf_spot, KIT_VALUE, O(pf_person, spot)},
    {N(ahead), KIT_TYPE_pf_spot, KIT_VALUE, O(pf_person, ahead)},
    {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_person, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_person, y)},
    {N(facing), KIT_TYPE_pf_facing, KIT_VALUE, O(pf_person, facing)},
    {N(frame), KIT_TYPE_int, KIT_VALUE, O(pf_person, frame)},
    {N(look), KIT_TYPE_int, KIT_VALUE|KIT_NIL, O(pf_person, look)},
    {N(held), KIT_TYPE_bool, KIT_VALUE, O(pf_person, held)},
    {N(busy), KIT_TYPE_bool, KIT_VALUE, O(pf_person, busy)},
    {N(squeezing), KIT_TYPE_bool, KIT_VALUE, O(pf_person, squeezing)},
    {N(waiting), KIT_TYPE_bool, KIT_VALUE, O(pf_person, waiting)},
    {N(dealing), KIT_TYPE_pf_dealing, KIT_VALUE, O(pf_person, dealing)},
    {N(partner), KIT_TYPE_int, KIT_VALUE, O(pf_person, partner)},
    {N(health), KIT_TYPE_int, KIT_VALUE, O(pf_person, health)},
    {N(full_health), KIT_TYPE_int, KIT_VALUE, O(pf_person, full_health)},
    {N(strength), KIT_TYPE_int, KIT_VALUE, O(pf_person, strength)},
    {N(coins), KIT_TYPE_int, KIT_VALUE, O(pf_person, coins)},
    {N(data), KIT_TYPE_pf_data, KIT_POINTER|KIT_WRITTEN, O(pf_person, data)},
    {N(properties), KIT_TYPE_pf_property, KIT_POINTER, O(pf_person, properties)},
    /* pf_target */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_target, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_target, y)},
    {N(health), KIT_TYPE_int, KIT_VALUE, O(pf_target, health)},
    {N(score), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, O(pf_target, score), 0},
    /* pf_maze_sprite */ {N(image), KIT_TYPE_pf_image, KIT_VALUE, O(pf_maze_sprite, image)},
    {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_sprite, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_sprite, y)},
    {N(lift), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_sprite, lift)},
    {N(height), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_sprite, height)},
    {N(views), KIT_TYPE_int, KIT_VALUE, O(pf_maze_sprite, views)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_maze_sprite, angle)},
    {N(radius), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_sprite, radius)},
    {N(bright), KIT_TYPE_bool, KIT_VALUE, O(pf_maze_sprite, bright)},
    {N(remap), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_maze_sprite, remap)},
    {N(blend), KIT_TYPE_pf_blend, KIT_POINTER, O(pf_maze_sprite, blend)},
    /* pf_maze_hit */ {N(kind), KIT_TYPE_pf_maze_hit_kind, KIT_VALUE, O(pf_maze_hit, kind)},
    {N(distance), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_hit, distance)},
    {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_hit, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_hit, y)},
    {N(column), KIT_TYPE_int, KIT_VALUE, O(pf_maze_hit, column)},
    {N(row), KIT_TYPE_int, KIT_VALUE, O(pf_maze_hit, row)},
    {N(tile), KIT_TYPE_int, KIT_VALUE, O(pf_maze_hit, tile)},
    {N(sprite), KIT_TYPE_index, KIT_VALUE, O(pf_maze_hit, sprite)},
    /* pf_maze_lamp */ {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_lamp, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_lamp, y)},
    {N(radius), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_lamp, radius)},
    {N(brightness), KIT_TYPE_int, KIT_VALUE, O(pf_maze_lamp, brightness)},
    /* pf_maze_style */
    {N(sprites), KIT_TYPE_pf_maze_sprite, KIT_LIST, O(pf_maze_style, sprites), O(pf_maze_style, sprite_count)},
    {N(light), KIT_TYPE_pf_light, KIT_POINTER, O(pf_maze_style, light)},
    {N(reach), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_style, reach)},
    {N(dimmer), KIT_TYPE_int, KIT_VALUE, O(pf_maze_style, dimmer)},
    {N(ceiling), KIT_TYPE_pf_image, KIT_VALUE, O(pf_maze_style, ceiling)},
    {N(sky), KIT_TYPE_pf_image, KIT_VALUE, O(pf_maze_style, sky)},
    {N(sky_color), KIT_TYPE_int, KIT_VALUE, O(pf_maze_style, sky_color)},
    {N(floor_color), KIT_TYPE_int, KIT_VALUE, O(pf_maze_style, floor_color)},
    {N(field_of_view), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_maze_style, field_of_view)},
    {N(cell_light), KIT_TYPE_pf_cell_array, KIT_VALUE, O(pf_maze_style, cell_light)},
    /* pf_slot */ {N(status), KIT_TYPE_pf_slot_status, KIT_VALUE, O(pf_slot, status)},
    {N(label), KIT_TYPE_char, KIT_VALUE, O(pf_slot, label), PF_MAX_LABEL_BYTES + 1},
    /* pf_scene_desc */ {N(eye), KIT_TYPE_pf_eye, KIT_VALUE, O(pf_scene_desc, eye)},
    {N(sun), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_scene_desc, sun)},
    {N(sunlight), KIT_TYPE_pf_color, KIT_VALUE, O(pf_scene_desc, sunlight)},
    {N(ambient), KIT_TYPE_pf_color, KIT_VALUE, O(pf_scene_desc, ambient)},
    {N(fog), KIT_TYPE_pf_color, KIT_VALUE, O(pf_scene_desc, fog)},
    {N(fog_start), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_scene_desc, fog_start)},
    {N(fog_end), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_scene_desc, fog_end)},
    {N(first_index), KIT_TYPE_int, KIT_VALUE, O(pf_scene_desc, first_index)},
    {N(index_count), KIT_TYPE_int, KIT_VALUE, O(pf_scene_desc, index_count)},
    {N(no_dither), KIT_TYPE_bool, KIT_VALUE, O(pf_scene_desc, no_dither)},
    {N(no_depth_buffer), KIT_TYPE_bool, KIT_VALUE, O(pf_scene_desc, no_depth_buffer)},
    /* pf_fog_style */ {N(color), KIT_TYPE_int, KIT_VALUE, O(pf_fog_style, color)},
    {N(remembered), KIT_TYPE_pf_remap, KIT_POINTER, O(pf_fog_style, remembered)},
    /* pf_music_info */ {N(title), KIT_TYPE_char, KIT_VALUE, O(pf_music_info, title), 64},
    {N(format), KIT_TYPE_char, KIT_VALUE, O(pf_music_info, format), 64},
    {N(length_ms), KIT_TYPE_int, KIT_VALUE, O(pf_music_info, length_ms)},
    {N(channel_count), KIT_TYPE_int, KIT_VALUE, O(pf_music_info, channel_count)},
    {N(order_count), KIT_TYPE_int, KIT_VALUE, O(pf_music_info, order_count)},
    {N(sample_count), KIT_TYPE_int, KIT_VALUE, O(pf_music_info, sample_count)},
    /* pf_music_options */ {N(quieter), KIT_TYPE_int, KIT_VALUE, O(pf_music_options, quieter)},
    {N(fade_ms), KIT_TYPE_int, KIT_VALUE, O(pf_music_options, fade_ms)},
    {N(start_ms), KIT_TYPE_int, KIT_VALUE, O(pf_music_options, start_ms)},
    {N(once), KIT_TYPE_bool, KIT_VALUE, O(pf_music_options, once)},
    {N(paused), KIT_TYPE_bool, KIT_VALUE, O(pf_music_options, paused)},
    /* pf_sound_status */ {N(music_ms), KIT_TYPE_int, KIT_VALUE, O(pf_sound_status, music_ms)},
    {N(order), KIT_TYPE_int, KIT_VALUE, O(pf_sound_status, order)},
    {N(pattern), KIT_TYPE_int, KIT_VALUE, O(pf_sound_status, pattern)},
    {N(row), KIT_TYPE_int, KIT_VALUE, O(pf_sound_status, row)},
    {N(voice_count), KIT_TYPE_int, KIT_VALUE, O(pf_sound_status, voice_count)},
    {N(level), KIT_TYPE_int, KIT_ARRAY, O(pf_sound_status, level), 2},
    {N(song_levels), KIT_TYPE_uint8_t, KIT_ARRAY, O(pf_sound_status, song_levels), PF_MAX_SONG_CHANNELS},
    /* pf_transform */ {N(at), KIT_TYPE_pf_vec3, KIT_VALUE, O(pf_transform, at)},
    {N(yaw), KIT_TYPE_angle, KIT_VALUE, O(pf_transform, yaw)},
    {N(pitch), KIT_TYPE_angle, KIT_VALUE, O(pf_transform, pitch)},
    {N(roll), KIT_TYPE_angle, KIT_VALUE, O(pf_transform, roll)},
    {N(scale), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_transform, scale)},
    /* pf_projected */ {N(x), KIT_TYPE_int, KIT_VALUE, O(pf_projected, x)},
    {N(y), KIT_TYPE_int, KIT_VALUE, O(pf_projected, y)},
    {N(distance), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_projected, distance)},
    {N(in_front), KIT_TYPE_bool, KIT_VALUE, O(pf_projected, in_front)},
    /* pf_curve_point */ {N(x), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_curve_point, x)},
    {N(y), KIT_TYPE_pf_fixed, KIT_VALUE, O(pf_curve_point, y)},
    {N(angle), KIT_TYPE_angle, KIT_VALUE, O(pf_curve_point, angle)},
    /* pf_menu_desc */ {N(title), KIT_TYPE_text, KIT_VALUE, O(pf_menu_desc, title)},
    {N(items), KIT_TYPE_text, KIT_LIST, O(pf_menu_desc, items)},
    {N(anchor), KIT_TYPE_pf_anchor, KIT_VALUE, O(pf_menu_desc, anchor)},
    {N(offset), KIT_TYPE_pf_point, KIT_VALUE, O(pf_menu_desc, offset)},
    {N(width), KIT_TYPE_int, KIT_VALUE, O(pf_menu_desc, width)},
    {N(rows), KIT_TYPE_int, KIT_VALUE, O(pf_menu_desc, rows)},
    {N(cursor), KIT_TYPE_index, KIT_VALUE, O(pf_menu_desc, cursor)},
    {N(player), KIT_TYPE_int, KIT_VALUE, O(pf_menu_desc, player)},
    {N(must_choose), KIT_TYPE_bool, KIT_VALUE, O(pf_menu_desc, must_choose)},
    {N(stays_open), KIT_TYPE_bool, KIT_VALUE, O(pf_menu_desc, stays_open)},
    {N(pause_cancels), KIT_TYPE_bool, KIT_VALUE, O(pf_menu_desc, pause_cancels)},
    /* KitVector */ {N(x), KIT_TYPE_double, KIT_VALUE, O(KitVector, x)},
    {N(y), KIT_TYPE_double, KIT_VALUE, O(KitVector, y)},
    /* pf_room */ {N(map), KIT_TYPE_pf_map, KIT_VALUE, O(pf_room, map)},
    {N(origin), KIT_TYPE_pf_point, KIT_VALUE, O(pf_room, origin)},
    {N(bounds), KIT_TYPE_pf_rect, KIT_VALUE, O(pf_room, bounds)},
    /* pf_news */ {N(kind), KIT_TYPE_pf_news_kind, KIT_VALUE, O(pf_news, kind)},
    {N(who), KIT_TYPE_int, KIT_VALUE, O(pf_news, who)},
    {N(other), KIT_TYPE_int, KIT_VALUE, O(pf_news, other)},
    {N(spot), KIT_TYPE_pf_spot, KIT_VALUE, O(pf_news, spot)},
    {N(name), KIT_TYPE_text, KIT_VALUE, O(pf_news, name)},
    {N(dealing), KIT_TYPE_pf_dealing, KIT_VALUE, O(pf_news, dealing)},
    {N(amount), KIT_TYPE_int, KIT_VALUE, O(pf_news, amount)},
    /* load_image */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* load_sprite */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* load_sheet */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(frame_width), KIT_TYPE_int, KIT_VALUE}, {N(frame_height), KIT_TYPE_int, KIT_VALUE},
    /* load_image_with */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_image_options, KIT_POINTER|KIT_DEFAULT},
    /* load_palette */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_palette_options, KIT_POINTER|KIT_DEFAULT},
    /* load_font */ {N(return), KIT_TYPE_pf_font, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_font_options, KIT_POINTER|KIT_DEFAULT},
    /* load_map */ {N(return), KIT_TYPE_pf_map, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* load_map_with */ {N(return), KIT_TYPE_pf_map, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_map_options, KIT_POINTER|KIT_DEFAULT},
    /* load_world */ {N(return), KIT_TYPE_pf_world, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_map_options, KIT_POINTER|KIT_DEFAULT},
    /* load_model */ {N(return), KIT_TYPE_pf_model, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_model_options, KIT_POINTER|KIT_DEFAULT},
    /* load_sound */ {N(return), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* load_sound_with */ {N(return), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_audio_options, KIT_POINTER|KIT_DEFAULT},
    /* make_sound */ {N(return), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(recipe), KIT_TYPE_pf_recipe, KIT_POINTER},
    /* make_sfxr */ {N(return), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(settings), KIT_TYPE_text, KIT_VALUE},
    /* add_sound */ {N(return), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_sound_desc, KIT_POINTER},
    /* load_music */ {N(return), KIT_TYPE_pf_music, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* load_music_with */ {N(return), KIT_TYPE_pf_music, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_audio_options, KIT_POINTER|KIT_DEFAULT},
    /* load_data */ {N(return), KIT_TYPE_pf_data, KIT_POINTER|KIT_WRITTEN},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_data_options, KIT_POINTER|KIT_DEFAULT},
    /* load_bytes */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* asset_exists */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* list_assets */ {N(return), KIT_TYPE_text, KIT_LIST},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(folder), KIT_TYPE_text, KIT_VALUE|KIT_NIL},
    /* file_argument */ {N(return), KIT_TYPE_text, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    /* rects_overlap */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(a), KIT_TYPE_pf_rect, KIT_VALUE}, {N(b), KIT_TYPE_pf_rect, KIT_VALUE},
    /* rect_contains */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(rect), KIT_TYPE_pf_rect, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* rect_intersection */ {N(return), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(a), KIT_TYPE_pf_rect, KIT_VALUE}, {N(b), KIT_TYPE_pf_rect, KIT_VALUE},
    /* hash */ {N(return), KIT_TYPE_uint64_t, KIT_VALUE}, {N(data), KIT_TYPE_uint8_t, KIT_LIST},
    {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(seed), KIT_TYPE_uint64_t, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* body */ {N(return), KIT_TYPE_pf_body, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_body, KIT_VALUE|KIT_NIL},
    /* platform_move */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(platform), KIT_TYPE_pf_platform, KIT_POINTER|KIT_WRITTEN},
    /* platform_move_to */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(platform), KIT_TYPE_pf_platform, KIT_POINTER|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* body_move */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(body), KIT_TYPE_pf_body, KIT_POINTER|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER},
    /* body_slide */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(body), KIT_TYPE_pf_body, KIT_POINTER|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER},
    /* body_walk */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(body), KIT_TYPE_pf_body, KIT_POINTER|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(way), KIT_TYPE_KitFixedPoint, KIT_VALUE},
    {N(speed), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* body_climb */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(body), KIT_TYPE_pf_body, KIT_POINTER|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(speed), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* box_fits */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    /* floor_distance */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(limit), KIT_TYPE_int, KIT_VALUE},
    /* cast_ray */ {N(return), KIT_TYPE_pf_ray, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(from), KIT_TYPE_pf_point, KIT_VALUE},
    {N(to), KIT_TYPE_pf_point, KIT_VALUE},
    /* line_of_sight */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(from), KIT_TYPE_pf_point, KIT_VALUE},
    {N(to), KIT_TYPE_pf_point, KIT_VALUE},
    /* crowd_build */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(boxes), KIT_TYPE_pf_rect, KIT_LIST},
    {N(count), KIT_TYPE_count, KIT_VALUE},
    /* crowd_find */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(crowd), KIT_TYPE_pf_crowd, KIT_POINTER}, {N(area), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(found), KIT_TYPE_index, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* crowd_nearest */ {N(return), KIT_TYPE_index, KIT_VALUE},
    {N(crowd), KIT_TYPE_pf_crowd, KIT_POINTER}, {N(place), KIT_TYPE_pf_point, KIT_VALUE},
    {N(range), KIT_TYPE_int, KIT_VALUE}, {N(except), KIT_TYPE_index, KIT_VALUE|KIT_NIL},
    /* crowd_pairs */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(crowd), KIT_TYPE_pf_crowd, KIT_POINTER},
    {N(pairs), KIT_TYPE_pf_pair, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* camera */ {N(return), KIT_TYPE_pf_camera, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_camera, KIT_VALUE|KIT_NIL},
    /* camera_follow */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(camera), KIT_TYPE_pf_camera, KIT_POINTER|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* camera_jump */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(camera), KIT_TYPE_pf_camera, KIT_POINTER|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* camera_shake */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(camera), KIT_TYPE_pf_camera, KIT_POINTER|KIT_WRITTEN},
    {N(pixels), KIT_TYPE_int, KIT_VALUE}, {N(ticks), KIT_TYPE_int, KIT_VALUE},
    /* camera_view */ {N(return), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(camera), KIT_TYPE_pf_camera, KIT_POINTER},
    /* camera_to_world */ {N(return), KIT_TYPE_pf_point, KIT_VALUE},
    {N(camera), KIT_TYPE_pf_camera, KIT_POINTER}, {N(on_page), KIT_TYPE_pf_point, KIT_VALUE},
    /* use_camera */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(camera), KIT_TYPE_pf_camera, KIT_POINTER},
    /* set_viewport */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE},
    /* set_origin */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* reset_view */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    /* upload */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(bytes), KIT_TYPE_uint8_t, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(order), KIT_TYPE_pf_pixel_order, KIT_VALUE|KIT_DEFAULT, 0, PF_LINEAR},
    /* download */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(order), KIT_TYPE_pf_pixel_order, KIT_VALUE|KIT_DEFAULT, 0, PF_LINEAR},
    /* scanline_color */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(y), KIT_TYPE_int, KIT_VALUE},
    {N(index), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_pf_color, KIT_VALUE},
    /* scanline_palette */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(y), KIT_TYPE_int, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    /* scanline_offset */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(y), KIT_TYPE_int, KIT_VALUE},
    {N(dx), KIT_TYPE_int, KIT_VALUE}, {N(dy), KIT_TYPE_int, KIT_VALUE},
    /* reset_scanlines */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    /* held */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE}, {N(action), KIT_TYPE_action, KIT_VALUE},
    /* pressed */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE}, {N(action), KIT_TYPE_action, KIT_VALUE},
    /* released */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE}, {N(action), KIT_TYPE_action, KIT_VALUE},
    /* repeated */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE}, {N(action), KIT_TYPE_action, KIT_VALUE},
    /* axis_x */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* axis_y */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* stick */ {N(return), KIT_TYPE_KitFixedPoint, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(player), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* aim */ {N(return), KIT_TYPE_KitFixedPoint, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(player), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* aim_with_mouse */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(page), KIT_TYPE_page, KIT_VALUE}, {N(player), KIT_TYPE_int, KIT_VALUE},
    {N(from), KIT_TYPE_pf_point, KIT_VALUE},
    /* strength */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(player), KIT_TYPE_int, KIT_VALUE},
    {N(action), KIT_TYPE_action, KIT_VALUE},
    /* any_pressed */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* interrupted */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* rumble */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(player), KIT_TYPE_int, KIT_VALUE},
    {N(heavy), KIT_TYPE_int, KIT_VALUE}, {N(light), KIT_TYPE_int, KIT_VALUE},
    {N(ms), KIT_TYPE_int, KIT_VALUE},
    /* key_held */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(key), KIT_TYPE_pf_key, KIT_VALUE},
    /* key_pressed */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(key), KIT_TYPE_pf_key, KIT_VALUE},
    /* key_released */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(key), KIT_TYPE_pf_key, KIT_VALUE},
    /* typed_text */ {N(return), KIT_TYPE_text, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    /* expect_text */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    /* edit_text */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(text), KIT_TYPE_text, KIT_VALUE},
    {N(max_characters), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 32},
    /* spell_text */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(player), KIT_TYPE_int, KIT_VALUE},
    {N(text), KIT_TYPE_text, KIT_VALUE},
    {N(max_characters), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 32},
    /* mouse */ {N(return), KIT_TYPE_pf_point, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* mouse_motion */ {N(return), KIT_TYPE_pf_point, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* mouse_wheel */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* mouse_held */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(button), KIT_TYPE_pf_mouse_button, KIT_VALUE},
    /* mouse_pressed */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(button), KIT_TYPE_pf_mouse_button, KIT_VALUE},
    /* mouse_released */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(button), KIT_TYPE_pf_mouse_button, KIT_VALUE},
    /* set_pointer_mode */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(mode), KIT_TYPE_pf_pointer_mode, KIT_VALUE},
    /* control_name */ {N(return), KIT_TYPE_text, KIT_VALUE}, {N(page), KIT_TYPE_page, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE}, {N(action), KIT_TYPE_action, KIT_VALUE},
    /* update_menu */ {N(return), KIT_TYPE_index, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(menu), KIT_TYPE_pf_menu, KIT_POINTER|KIT_WRITTEN},
    {N(look), KIT_TYPE_pf_look, KIT_POINTER|KIT_NIL},
    /* update_dialogue */ {N(return), KIT_TYPE_index, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(dialogue), KIT_TYPE_pf_dialogue, KIT_POINTER|KIT_WRITTEN},
    {N(look), KIT_TYPE_pf_look, KIT_POINTER|KIT_NIL},
    /* read_menu_input */ {N(return), KIT_TYPE_pf_menu_input, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(player), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* clear */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(color), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* draw_point */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* read_point */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* draw_line */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x1), KIT_TYPE_int, KIT_VALUE},
    {N(y1), KIT_TYPE_int, KIT_VALUE}, {N(x2), KIT_TYPE_int, KIT_VALUE},
    {N(y2), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* draw_rect */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* fill_rect */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* remap_rect */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE}, {N(remap), KIT_TYPE_pf_remap, KIT_POINTER},
    /* draw_ellipse */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(radius_x), KIT_TYPE_int, KIT_VALUE},
    {N(radius_y), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* fill_ellipse */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(radius_x), KIT_TYPE_int, KIT_VALUE},
    {N(radius_y), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* draw_triangle */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x1), KIT_TYPE_int, KIT_VALUE},
    {N(y1), KIT_TYPE_int, KIT_VALUE}, {N(x2), KIT_TYPE_int, KIT_VALUE},
    {N(y2), KIT_TYPE_int, KIT_VALUE}, {N(x3), KIT_TYPE_int, KIT_VALUE},
    {N(y3), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* draw_polygon */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(corners), KIT_TYPE_pf_point, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(color), KIT_TYPE_int, KIT_VALUE},
    /* fill_triangle */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x1), KIT_TYPE_int, KIT_VALUE},
    {N(y1), KIT_TYPE_int, KIT_VALUE}, {N(x2), KIT_TYPE_int, KIT_VALUE},
    {N(y2), KIT_TYPE_int, KIT_VALUE}, {N(x3), KIT_TYPE_int, KIT_VALUE},
    {N(y3), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* fill_polygon */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(corners), KIT_TYPE_pf_point, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(color), KIT_TYPE_int, KIT_VALUE},
    /* flood_fill */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* draw_point_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* draw_line_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x1), KIT_TYPE_int, KIT_VALUE},
    {N(y1), KIT_TYPE_int, KIT_VALUE}, {N(x2), KIT_TYPE_int, KIT_VALUE},
    {N(y2), KIT_TYPE_int, KIT_VALUE}, {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* draw_rect_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE}, {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* fill_rect_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE}, {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* draw_ellipse_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(radius_x), KIT_TYPE_int, KIT_VALUE},
    {N(radius_y), KIT_TYPE_int, KIT_VALUE},
    {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* fill_ellipse_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(radius_x), KIT_TYPE_int, KIT_VALUE},
    {N(radius_y), KIT_TYPE_int, KIT_VALUE},
    {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* draw_triangle_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x1), KIT_TYPE_int, KIT_VALUE},
    {N(y1), KIT_TYPE_int, KIT_VALUE}, {N(x2), KIT_TYPE_int, KIT_VALUE},
    {N(y2), KIT_TYPE_int, KIT_VALUE}, {N(x3), KIT_TYPE_int, KIT_VALUE},
    {N(y3), KIT_TYPE_int, KIT_VALUE}, {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* fill_triangle_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x1), KIT_TYPE_int, KIT_VALUE},
    {N(y1), KIT_TYPE_int, KIT_VALUE}, {N(x2), KIT_TYPE_int, KIT_VALUE},
    {N(y2), KIT_TYPE_int, KIT_VALUE}, {N(x3), KIT_TYPE_int, KIT_VALUE},
    {N(y3), KIT_TYPE_int, KIT_VALUE}, {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* draw_polygon_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(corners), KIT_TYPE_pf_point, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* fill_polygon_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(corners), KIT_TYPE_pf_point, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(paint), KIT_TYPE_pf_paint, KIT_POINTER|KIT_DEFAULT},
    /* draw_image */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* draw_image_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(style), KIT_TYPE_pf_image_style, KIT_POINTER|KIT_DEFAULT},
    /* draw_rotated */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(angle), KIT_TYPE_angle, KIT_VALUE},
    {N(zoom), KIT_TYPE_pf_fixed, KIT_VALUE|KIT_DEFAULT, 0, 1},
    {N(style), KIT_TYPE_pf_image_style, KIT_POINTER|KIT_DEFAULT},
    /* draw_textured */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(corners), KIT_TYPE_pf_pin, KIT_ARRAY, 0, 3},
    {N(style), KIT_TYPE_pf_image_style, KIT_POINTER|KIT_DEFAULT},
    /* draw_pixels */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(pixels), KIT_TYPE_pf_pixels, KIT_POINTER}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(style), KIT_TYPE_pf_image_style, KIT_POINTER|KIT_DEFAULT},
    /* copy_rect */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(source), KIT_TYPE_surface, KIT_POINTER},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    /* images_overlap */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(a), KIT_TYPE_pf_placed, KIT_VALUE},
    {N(b), KIT_TYPE_pf_placed, KIT_VALUE},
    /* image_overlaps_rect */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(placed), KIT_TYPE_pf_placed, KIT_VALUE},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    /* draw_reflection */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(ticks), KIT_TYPE_int, KIT_VALUE}, {N(water), KIT_TYPE_pf_water, KIT_POINTER|KIT_DEFAULT},
    /* draw_transition */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(amount), KIT_TYPE_int, KIT_VALUE},
    {N(transition), KIT_TYPE_pf_transition, KIT_POINTER|KIT_DEFAULT},
    /* transition_amount */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(ticks), KIT_TYPE_int, KIT_VALUE}, {N(half), KIT_TYPE_int, KIT_VALUE},
    /* draw_scene_change */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(scenes), KIT_TYPE_pf_scenes, KIT_POINTER},
    {N(transition), KIT_TYPE_pf_transition, KIT_POINTER|KIT_DEFAULT},
    /* stoke_fire */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(heat), KIT_TYPE_surface, KIT_POINTER|KIT_WRITTEN},
    {N(rng), KIT_TYPE_app_rng, KIT_VALUE|KIT_WRITTEN},
    {N(spots), KIT_TYPE_pf_hot_spots, KIT_POINTER|KIT_DEFAULT},
    /* burn_fire */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(heat), KIT_TYPE_surface, KIT_POINTER|KIT_WRITTEN},
    {N(rng), KIT_TYPE_app_rng, KIT_VALUE|KIT_WRITTEN},
    {N(fire), KIT_TYPE_pf_fire, KIT_POINTER|KIT_DEFAULT},
    /* blur_scene */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(scene), KIT_TYPE_pf_scene, KIT_VALUE|KIT_WRITTEN},
    {N(focus), KIT_TYPE_pf_focus, KIT_POINTER|KIT_DEFAULT},
    /* tick */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* random */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(app_rng), KIT_TYPE_app_rng, KIT_VALUE|KIT_WRITTEN}, {N(low), KIT_TYPE_int, KIT_VALUE},
    {N(high), KIT_TYPE_int, KIT_VALUE},
    /* played_version */ {N(return), KIT_TYPE_text, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* param */ {N(return), KIT_TYPE_text, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(fallback), KIT_TYPE_text, KIT_VALUE|KIT_NIL},
    /* param_int */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(low), KIT_TYPE_int, KIT_VALUE}, {N(high), KIT_TYPE_int, KIT_VALUE},
    {N(fallback), KIT_TYPE_int, KIT_VALUE},
    /* save_failed */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(slot), KIT_TYPE_text, KIT_VALUE},
    /* show_options */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    /* quit */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    /* fail */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(format), KIT_TYPE_format, KIT_VALUE},
    /* app_palette */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    /* image_create */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_image_desc, KIT_POINTER|KIT_DEFAULT},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* image_from_text */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(text), KIT_TYPE_pf_image_text, KIT_POINTER},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* image_capture */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    /* image_set_key */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN}, {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    {N(key), KIT_TYPE_int, KIT_VALUE},
    /* image_pixels */ {N(return), KIT_TYPE_pf_pixels, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    /* frame */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(index), KIT_TYPE_int, KIT_VALUE},
    /* find_frame */ {N(return), KIT_TYPE_pf_image, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    {N(name), KIT_TYPE_text, KIT_VALUE},
    /* frame_count */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    /* animation_add */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN}, {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    {N(animation), KIT_TYPE_pf_animation, KIT_POINTER|KIT_DEFAULT},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* animate */ {N(return), KIT_TYPE_pf_image, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(name), KIT_TYPE_text, KIT_VALUE|KIT_NIL},
    {N(ticks), KIT_TYPE_int, KIT_VALUE},
    /* animation_ticks */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    {N(name), KIT_TYPE_text, KIT_VALUE|KIT_NIL},
    /* has_animation */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    {N(name), KIT_TYPE_text, KIT_VALUE},
    /* image_slice */ {N(return), KIT_TYPE_pf_slice, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(image), KIT_TYPE_pf_image, KIT_VALUE},
    {N(name), KIT_TYPE_text, KIT_VALUE},
    /* cycle_colors */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(ticks), KIT_TYPE_int, KIT_VALUE},
    /* light_table_build */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(table), KIT_TYPE_pf_light_table, KIT_OUT|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_light_table_desc, KIT_POINTER|KIT_DEFAULT},
    /* draw_lighting */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(lighting), KIT_TYPE_pf_lighting, KIT_POINTER},
    /* light_at */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(lighting), KIT_TYPE_pf_lighting, KIT_POINTER|KIT_DEFAULT}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* tile_number */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(tile), KIT_TYPE_int, KIT_VALUE},
    /* tile_flip */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(tile), KIT_TYPE_int, KIT_VALUE},
    /* flipped_tile */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(tile), KIT_TYPE_int, KIT_VALUE},
    {N(flip), KIT_TYPE_flip, KIT_VALUE},
    /* map_create */ {N(return), KIT_TYPE_pf_map, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_map_desc, KIT_POINTER},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* describe_map */ {N(return), KIT_TYPE_pf_map_info, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    /* describe_layer */ {N(return), KIT_TYPE_pf_layer_info, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(layer), KIT_TYPE_layer, KIT_VALUE},
    /* find_layer */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(map), KIT_TYPE_pf_map, KIT_VALUE}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* describe_tile */ {N(return), KIT_TYPE_pf_tile_info, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(tile), KIT_TYPE_int, KIT_VALUE}, {N(tick), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* find_tile */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(map), KIT_TYPE_pf_map, KIT_VALUE}, {N(class_name), KIT_TYPE_text, KIT_VALUE},
    /* object_by_index */ {N(return), KIT_TYPE_pf_object, KIT_POINTER},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(index), KIT_TYPE_int, KIT_VALUE},
    /* object_by_id */ {N(return), KIT_TYPE_pf_object, KIT_POINTER},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(id), KIT_TYPE_int, KIT_VALUE},
    /* restore_map */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    /* cell_at */ {N(return), KIT_TYPE_pf_point, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(map), KIT_TYPE_pf_map, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* draw_object */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(object), KIT_TYPE_pf_object, KIT_POINTER},
    {N(dx), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    {N(dy), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* next_object */ {N(return), KIT_TYPE_pf_object, KIT_POINTER},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(name), KIT_TYPE_text, KIT_VALUE}, {N(previous), KIT_TYPE_pf_object, KIT_POINTER|KIT_NIL},
    /* object_box */ {N(return), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(name), KIT_TYPE_text, KIT_VALUE},
    /* tile_at */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(map), KIT_TYPE_pf_map, KIT_VALUE}, {N(changes), KIT_TYPE_pf_changes, KIT_VALUE},
    {N(layer), KIT_TYPE_layer, KIT_VALUE}, {N(column), KIT_TYPE_int, KIT_VALUE},
    {N(row), KIT_TYPE_int, KIT_VALUE},
    /* shape_at */ {N(return), KIT_TYPE_pf_shape, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE}, {N(column), KIT_TYPE_int, KIT_VALUE},
    {N(row), KIT_TYPE_int, KIT_VALUE},
    /* touched_tiles */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(class_name), KIT_TYPE_text, KIT_VALUE},
    {N(found), KIT_TYPE_pf_cell, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* set_tile */ {N(return), KIT_TYPE_bool, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE|KIT_WRITTEN},
    {N(layer), KIT_TYPE_layer, KIT_VALUE}, {N(column), KIT_TYPE_int, KIT_VALUE},
    {N(row), KIT_TYPE_int, KIT_VALUE}, {N(tile), KIT_TYPE_int, KIT_VALUE},
    /* draw_map */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE},
    /* draw_map_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE},
    {N(style), KIT_TYPE_pf_map_style, KIT_POINTER|KIT_DEFAULT},
    /* music_sample */ {N(return), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(module), KIT_TYPE_pf_music, KIT_VALUE}, {N(index), KIT_TYPE_int, KIT_VALUE},
    /* sound_preset */ {N(return), KIT_TYPE_pf_recipe, KIT_POINTER},
    {N(preset), KIT_TYPE_pf_preset, KIT_VALUE},
    /* hear */ {N(return), KIT_TYPE_pf_play_options, KIT_VALUE},
    {N(listener), KIT_TYPE_pf_listener, KIT_POINTER|KIT_DEFAULT},
    {N(source), KIT_TYPE_pf_motion, KIT_VALUE},
    /* model_create */ {N(return), KIT_TYPE_pf_model, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_model_desc, KIT_POINTER},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* model_lathe */ {N(return), KIT_TYPE_pf_model, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(lathe), KIT_TYPE_pf_lathe, KIT_POINTER|KIT_DEFAULT},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* describe_model */ {N(return), KIT_TYPE_pf_model_info, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(model), KIT_TYPE_pf_model, KIT_VALUE},
    /* draw_model */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(scene), KIT_TYPE_pf_scene, KIT_VALUE|KIT_WRITTEN},
    {N(model), KIT_TYPE_pf_model, KIT_VALUE}, {N(place), KIT_TYPE_pf_matrix, KIT_VALUE},
    {N(style), KIT_TYPE_pf_model_style, KIT_POINTER|KIT_DEFAULT},
    /* noise_at */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(noise), KIT_TYPE_pf_noise, KIT_POINTER|KIT_DEFAULT}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* random_at */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(seed), KIT_TYPE_uint32_t, KIT_VALUE},
    {N(x), KIT_TYPE_int, KIT_VALUE}, {N(y), KIT_TYPE_int, KIT_VALUE},
    {N(low), KIT_TYPE_int, KIT_VALUE}, {N(high), KIT_TYPE_int, KIT_VALUE},
    /* min */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(a), KIT_TYPE_double, KIT_VALUE},
    {N(b), KIT_TYPE_double, KIT_VALUE},
    /* max */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(a), KIT_TYPE_double, KIT_VALUE},
    {N(b), KIT_TYPE_double, KIT_VALUE},
    /* clamp */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(value), KIT_TYPE_double, KIT_VALUE},
    {N(low), KIT_TYPE_double, KIT_VALUE}, {N(high), KIT_TYPE_double, KIT_VALUE},
    /* wrap */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(value), KIT_TYPE_double, KIT_VALUE},
    {N(count), KIT_TYPE_double, KIT_VALUE},
    /* floor */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(value), KIT_TYPE_double, KIT_VALUE},
    /* round */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(value), KIT_TYPE_double, KIT_VALUE},
    /* sqrt */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(value), KIT_TYPE_double, KIT_VALUE},
    /* length */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(x), KIT_TYPE_double, KIT_VALUE},
    {N(y), KIT_TYPE_double, KIT_VALUE},
    /* lerp */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(from), KIT_TYPE_double, KIT_VALUE},
    {N(to), KIT_TYPE_double, KIT_VALUE}, {N(progress), KIT_TYPE_double, KIT_VALUE},
    /* approach */ {N(return), KIT_TYPE_double, KIT_VALUE},
    {N(value), KIT_TYPE_double, KIT_VALUE}, {N(target), KIT_TYPE_double, KIT_VALUE},
    {N(step), KIT_TYPE_double, KIT_VALUE},
    /* sin */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE}, {N(angle), KIT_TYPE_angle, KIT_VALUE},
    /* cos */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE}, {N(angle), KIT_TYPE_angle, KIT_VALUE},
    /* atan2 */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE}, {N(y), KIT_TYPE_double, KIT_VALUE},
    {N(x), KIT_TYPE_double, KIT_VALUE},
    /* rng_seed */ {N(return), KIT_TYPE_pf_rng, KIT_VALUE},
    {N(seed), KIT_TYPE_uint64_t, KIT_VALUE},
    /* rng_next */ {N(return), KIT_TYPE_uint32_t, KIT_VALUE},
    {N(rng), KIT_TYPE_pf_rng, KIT_POINTER|KIT_WRITTEN},
    /* rng_range */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(rng), KIT_TYPE_pf_rng, KIT_POINTER|KIT_WRITTEN}, {N(low), KIT_TYPE_int, KIT_VALUE},
    {N(high), KIT_TYPE_int, KIT_VALUE},
    /* online_players */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    /* player_present */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(player), KIT_TYPE_int, KIT_VALUE},
    /* player_name */ {N(return), KIT_TYPE_text, KIT_VALUE}, {N(app), KIT_TYPE_pf_app, KIT_VALUE},
    {N(player), KIT_TYPE_int, KIT_VALUE},
    /* local_player */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(page), KIT_TYPE_page, KIT_VALUE},
    /* rgb */ {N(return), KIT_TYPE_pf_color, KIT_VALUE}, {N(r), KIT_TYPE_int, KIT_VALUE},
    {N(g), KIT_TYPE_int, KIT_VALUE}, {N(b), KIT_TYPE_int, KIT_VALUE},
    /* rgb6 */ {N(return), KIT_TYPE_pf_color, KIT_VALUE}, {N(r), KIT_TYPE_int, KIT_VALUE},
    {N(g), KIT_TYPE_int, KIT_VALUE}, {N(b), KIT_TYPE_int, KIT_VALUE},
    /* color_to_6bit */ {N(return), KIT_TYPE_pf_color, KIT_VALUE},
    {N(color), KIT_TYPE_pf_color, KIT_VALUE},
    /* color_mix */ {N(return), KIT_TYPE_pf_color, KIT_VALUE},
    {N(from), KIT_TYPE_pf_color, KIT_VALUE}, {N(to), KIT_TYPE_pf_color, KIT_VALUE},
    {N(amount), KIT_TYPE_int, KIT_VALUE},
    /* vga_palette */ {N(return), KIT_TYPE_pf_palette, KIT_POINTER},
    /* palette_copy */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(first), KIT_TYPE_int, KIT_VALUE}, {N(count), KIT_TYPE_int, KIT_VALUE},
    {N(source), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    {N(source_first), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* palette_ramp */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(first), KIT_TYPE_int, KIT_VALUE}, {N(count), KIT_TYPE_int, KIT_VALUE},
    {N(from), KIT_TYPE_pf_color, KIT_VALUE}, {N(to), KIT_TYPE_pf_color, KIT_VALUE},
    /* palette_gradient */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(first), KIT_TYPE_int, KIT_VALUE}, {N(count), KIT_TYPE_int, KIT_VALUE},
    {N(colors), KIT_TYPE_pf_color, KIT_LIST}, {N(color_count), KIT_TYPE_count, KIT_VALUE},
    /* palette_fade */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(first), KIT_TYPE_int, KIT_VALUE}, {N(count), KIT_TYPE_int, KIT_VALUE},
    {N(to), KIT_TYPE_pf_color, KIT_VALUE}, {N(amount), KIT_TYPE_int, KIT_VALUE},
    /* palette_mix */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(first), KIT_TYPE_int, KIT_VALUE}, {N(count), KIT_TYPE_int, KIT_VALUE},
    {N(to), KIT_TYPE_pf_palette, KIT_POINTER}, {N(amount), KIT_TYPE_int, KIT_VALUE},
    /* palette_cycle */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(first), KIT_TYPE_int, KIT_VALUE}, {N(count), KIT_TYPE_int, KIT_VALUE},
    {N(steps), KIT_TYPE_int, KIT_VALUE},
    /* nearest_color */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    {N(color), KIT_TYPE_pf_color, KIT_VALUE},
    /* remap_identity */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(remap), KIT_TYPE_pf_remap, KIT_OUT|KIT_WRITTEN},
    /* remap_range */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(remap), KIT_TYPE_pf_remap, KIT_OUT|KIT_WRITTEN}, {N(first), KIT_TYPE_int, KIT_VALUE},
    {N(count), KIT_TYPE_int, KIT_VALUE},
    /* remap_tint */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(remap), KIT_TYPE_pf_remap, KIT_OUT|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    {N(to), KIT_TYPE_pf_color, KIT_VALUE}, {N(amount), KIT_TYPE_int, KIT_VALUE},
    /* blend_build */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(blend), KIT_TYPE_pf_blend, KIT_OUT|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    {N(mode), KIT_TYPE_pf_blend_mode, KIT_VALUE|KIT_DEFAULT, 0, PF_BLEND_MIX},
    {N(amount), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 128},
    /* light_build */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(light), KIT_TYPE_pf_light, KIT_OUT|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    {N(dark), KIT_TYPE_pf_color, KIT_VALUE}, {N(lamp), KIT_TYPE_pf_color, KIT_VALUE},
    /* emit_particles */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(particles), KIT_TYPE_pf_particle, KIT_POINTER|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE}, {N(rng), KIT_TYPE_app_rng, KIT_VALUE|KIT_WRITTEN},
    {N(burst), KIT_TYPE_pf_burst, KIT_POINTER|KIT_DEFAULT},
    /* move_particles */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(particles), KIT_TYPE_pf_particle, KIT_POINTER|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER|KIT_NIL},
    /* draw_particles */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(particles), KIT_TYPE_pf_particle, KIT_POINTER}, {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* cell_under */ {N(return), KIT_TYPE_pf_point, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    /* cell_box */ {N(return), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    /* plan_path */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(from), KIT_TYPE_pf_point, KIT_VALUE},
    {N(to), KIT_TYPE_pf_point, KIT_VALUE}, {N(path), KIT_TYPE_pf_point, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    {N(options), KIT_TYPE_pf_path_options, KIT_POINTER|KIT_DEFAULT},
    /* next_step */ {N(return), KIT_TYPE_pf_point, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(from), KIT_TYPE_pf_point, KIT_VALUE},
    {N(to), KIT_TYPE_pf_point, KIT_VALUE},
    {N(options), KIT_TYPE_pf_path_options, KIT_POINTER|KIT_DEFAULT},
    /* body_approach */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(body), KIT_TYPE_pf_body, KIT_POINTER|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    {N(speed), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* flow_to_box */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(flow), KIT_TYPE_KitFlow, KIT_POINTER|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(goal), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(options), KIT_TYPE_pf_path_options, KIT_POINTER|KIT_DEFAULT},
    /* flow_to_cells */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(flow), KIT_TYPE_KitFlow, KIT_POINTER|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(goals), KIT_TYPE_pf_point, KIT_LIST},
    {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(options), KIT_TYPE_pf_path_options, KIT_POINTER|KIT_DEFAULT},
    /* flow_distance */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(flow), KIT_TYPE_pf_flow, KIT_POINTER}, {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    /* flow_step */ {N(return), KIT_TYPE_pf_point, KIT_VALUE},
    {N(flow), KIT_TYPE_pf_flow, KIT_POINTER}, {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    /* body_follow */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(body), KIT_TYPE_pf_body, KIT_POINTER|KIT_WRITTEN},
    {N(flow), KIT_TYPE_pf_flow, KIT_POINTER}, {N(speed), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* bodies_separate */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(bodies), KIT_TYPE_LuaValue, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER|KIT_NIL},
    /* facing_of */ {N(return), KIT_TYPE_pf_facing, KIT_VALUE}, {N(dx), KIT_TYPE_int, KIT_VALUE},
    {N(dy), KIT_TYPE_int, KIT_VALUE},
    /* start_people */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE|KIT_WRITTEN},
    {N(seed), KIT_TYPE_uint64_t, KIT_POINTER|KIT_NIL},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* update_people */ {N(return), KIT_TYPE_news_list, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE|KIT_WRITTEN},
    /* town_clock */ {N(return), KIT_TYPE_pf_clock, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER}, {N(people), KIT_TYPE_pf_people, KIT_VALUE},
    /* stop_clock */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN},
    {N(stopped), KIT_TYPE_bool, KIT_VALUE},
    /* skip_minutes */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE|KIT_WRITTEN},
    {N(minutes), KIT_TYPE_int, KIT_VALUE},
    /* people_count */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER},
    /* find_person */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* find_place */ {N(return), KIT_TYPE_pf_spot, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* describe_person */ {N(return), KIT_TYPE_pf_person, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER}, {N(people), KIT_TYPE_pf_people, KIT_VALUE},
    {N(who), KIT_TYPE_int, KIT_VALUE},
    /* person_at */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER}, {N(people), KIT_TYPE_pf_people, KIT_VALUE},
    {N(spot), KIT_TYPE_pf_spot, KIT_VALUE},
    /* people_in */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE}, {N(found), KIT_TYPE_int, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* find_path */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE}, {N(from), KIT_TYPE_pf_spot, KIT_VALUE},
    {N(to), KIT_TYPE_pf_spot, KIT_VALUE}, {N(path), KIT_TYPE_pf_spot, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* person_path */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE}, {N(changes), KIT_TYPE_pf_changes, KIT_VALUE},
    {N(who), KIT_TYPE_int, KIT_VALUE}, {N(path), KIT_TYPE_pf_spot, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* hold_person */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    /* release_person */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    /* step_person */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(facing), KIT_TYPE_pf_facing, KIT_VALUE},
    /* send_person */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(spot), KIT_TYPE_pf_spot, KIT_VALUE},
    /* follow_person */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(leader), KIT_TYPE_int, KIT_VALUE},
    /* face_person */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(facing), KIT_TYPE_pf_facing, KIT_VALUE},
    /* put_person */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(spot), KIT_TYPE_pf_spot, KIT_VALUE},
    /* remove_person */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN},
    {N(changes), KIT_TYPE_pf_changes, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    /* set_trade */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(trade), KIT_TYPE_text, KIT_VALUE|KIT_NIL},
    /* set_health */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(health), KIT_TYPE_int, KIT_VALUE},
    /* set_coins */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(coins), KIT_TYPE_int, KIT_VALUE},
    /* in_faction */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER}, {N(people), KIT_TYPE_pf_people, KIT_VALUE},
    {N(who), KIT_TYPE_int, KIT_VALUE}, {N(faction), KIT_TYPE_text, KIT_VALUE},
    /* set_faction */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(faction), KIT_TYPE_text, KIT_VALUE}, {N(member), KIT_TYPE_bool, KIT_VALUE},
    /* faction_attitude */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER}, {N(people), KIT_TYPE_pf_people, KIT_VALUE},
    {N(faction), KIT_TYPE_text, KIT_VALUE}, {N(towards), KIT_TYPE_text, KIT_VALUE},
    /* set_attitude */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN},
    {N(faction), KIT_TYPE_text, KIT_VALUE}, {N(towards), KIT_TYPE_text, KIT_VALUE},
    {N(attitude), KIT_TYPE_int, KIT_VALUE},
    /* attitude */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(town), KIT_TYPE_pf_town, KIT_POINTER},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE}, {N(who), KIT_TYPE_int, KIT_VALUE},
    {N(other), KIT_TYPE_int, KIT_VALUE},
    /* decide_dealing */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(winner), KIT_TYPE_int, KIT_VALUE},
    {N(amount), KIT_TYPE_int, KIT_VALUE},
    /* cancel_dealing */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(town), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(people), KIT_TYPE_pf_people, KIT_VALUE|KIT_WRITTEN}, {N(who), KIT_TYPE_int, KIT_VALUE},
    /* choose_target */ {N(return), KIT_TYPE_index, KIT_VALUE},
    {N(targets), KIT_TYPE_pf_target, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(rule), KIT_TYPE_pf_target_rule, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* walker */ {N(return), KIT_TYPE_pf_walker, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_walker, KIT_VALUE|KIT_NIL},
    /* walker_on */ {N(return), KIT_TYPE_pf_walker, KIT_VALUE},
    {N(maze), KIT_TYPE_pf_maze, KIT_POINTER}, {N(object), KIT_TYPE_pf_object, KIT_POINTER},
    /* maze_walk */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(maze), KIT_TYPE_pf_maze, KIT_POINTER|KIT_NIL},
    {N(walker), KIT_TYPE_pf_walker, KIT_POINTER|KIT_WRITTEN},
    {N(ahead), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(right), KIT_TYPE_pf_fixed, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* maze_blocks */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(maze), KIT_TYPE_pf_maze, KIT_POINTER}, {N(column), KIT_TYPE_int, KIT_VALUE},
    {N(row), KIT_TYPE_int, KIT_VALUE},
    /* open_door */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(column), KIT_TYPE_int, KIT_VALUE}, {N(row), KIT_TYPE_int, KIT_VALUE},
    {N(ticks), KIT_TYPE_int, KIT_VALUE},
    /* hold_doors */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(walker), KIT_TYPE_pf_walker, KIT_POINTER},
    /* move_doors */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    {N(speed), KIT_TYPE_pf_fixed, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* maze_scan */ {N(return), KIT_TYPE_pf_maze_hit, KIT_VALUE},
    {N(maze), KIT_TYPE_pf_maze, KIT_POINTER}, {N(from), KIT_TYPE_pf_walker, KIT_POINTER},
    {N(sprites), KIT_TYPE_pf_maze_sprite, KIT_LIST|KIT_NIL},
    {N(sprite_count), KIT_TYPE_count, KIT_VALUE},
    /* light_cells */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(light), KIT_TYPE_pf_cell_array, KIT_VALUE}, {N(maze), KIT_TYPE_pf_maze, KIT_POINTER},
    {N(lamps), KIT_TYPE_pf_maze_lamp, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    /* draw_maze */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(maze), KIT_TYPE_pf_maze, KIT_POINTER}, {N(viewer), KIT_TYPE_pf_walker, KIT_POINTER},
    {N(style), KIT_TYPE_pf_maze_style, KIT_POINTER|KIT_DEFAULT},
    /* begin_scene */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_scene_desc, KIT_POINTER|KIT_DEFAULT},
    /* draw_sky */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(scene), KIT_TYPE_pf_scene, KIT_VALUE|KIT_WRITTEN}, {N(top), KIT_TYPE_pf_color, KIT_VALUE},
    /* draw_floor */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(scene), KIT_TYPE_pf_scene, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(z), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(size), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* draw_line_3d */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(scene), KIT_TYPE_pf_scene, KIT_VALUE|KIT_WRITTEN}, {N(from), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(to), KIT_TYPE_pf_vec3, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    /* scene_distance */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(scene), KIT_TYPE_pf_scene, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* begin_rehearsal */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    /* end_rehearsal */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(first), KIT_TYPE_int, KIT_VALUE}, {N(count), KIT_TYPE_int, KIT_VALUE},
    /* look_from */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(seen), KIT_TYPE_pf_cell_array, KIT_VALUE}, {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER},
    {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    {N(options), KIT_TYPE_pf_sight_options, KIT_POINTER|KIT_DEFAULT},
    /* can_see */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(from), KIT_TYPE_pf_point, KIT_VALUE},
    {N(to), KIT_TYPE_pf_point, KIT_VALUE},
    {N(options), KIT_TYPE_pf_sight_options, KIT_POINTER|KIT_DEFAULT},
    /* sight_at */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(seen), KIT_TYPE_pf_cell_array, KIT_VALUE}, {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER},
    {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    /* draw_fog */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(seen), KIT_TYPE_pf_cell_array, KIT_VALUE},
    {N(style), KIT_TYPE_pf_fog_style, KIT_POINTER|KIT_DEFAULT},
    /* describe_music */ {N(return), KIT_TYPE_pf_music_info, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE}, {N(music), KIT_TYPE_pf_music, KIT_VALUE},
    /* play_sound */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(sound), KIT_TYPE_pf_sound, KIT_VALUE},
    /* play_sound_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(sound), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(options), KIT_TYPE_pf_play_options, KIT_POINTER|KIT_DEFAULT},
    /* loop_sound */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(sound), KIT_TYPE_pf_sound, KIT_VALUE},
    {N(key), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    {N(options), KIT_TYPE_pf_play_options, KIT_POINTER|KIT_DEFAULT},
    /* change_channel */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(channel), KIT_TYPE_int, KIT_VALUE},
    {N(options), KIT_TYPE_pf_play_options, KIT_POINTER|KIT_DEFAULT},
    /* stop_channel */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(channel), KIT_TYPE_int, KIT_VALUE},
    /* play_sample */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(module), KIT_TYPE_pf_music, KIT_VALUE},
    {N(channel), KIT_TYPE_int, KIT_VALUE}, {N(sample), KIT_TYPE_int, KIT_VALUE},
    {N(rate), KIT_TYPE_int, KIT_VALUE}, {N(volume), KIT_TYPE_int, KIT_VALUE},
    {N(pan), KIT_TYPE_int, KIT_VALUE},
    /* play_music */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(music), KIT_TYPE_pf_music, KIT_VALUE|KIT_NIL},
    /* play_music_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(music), KIT_TYPE_pf_music, KIT_VALUE|KIT_NIL},
    {N(options), KIT_TYPE_pf_music_options, KIT_POINTER|KIT_DEFAULT},
    /* stop_music */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN},
    {N(fade_ms), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* seek_music */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(app), KIT_TYPE_pf_app, KIT_VALUE|KIT_WRITTEN}, {N(ms), KIT_TYPE_int, KIT_VALUE},
    /* now_playing */ {N(return), KIT_TYPE_pf_sound_status, KIT_POINTER},
    {N(page), KIT_TYPE_page, KIT_VALUE},
    /* vec3_add */ {N(return), KIT_TYPE_pf_vec3, KIT_VALUE}, {N(a), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(b), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* vec3_sub */ {N(return), KIT_TYPE_pf_vec3, KIT_VALUE}, {N(a), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(b), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* vec3_scale */ {N(return), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(vector), KIT_TYPE_pf_vec3, KIT_VALUE}, {N(factor), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* vec3_dot */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE}, {N(a), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(b), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* vec3_cross */ {N(return), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(a), KIT_TYPE_pf_vec3, KIT_VALUE}, {N(b), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* vec3_length */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(vector), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* vec3_unit */ {N(return), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(vector), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* matrix_of */ {N(return), KIT_TYPE_pf_matrix, KIT_VALUE},
    {N(transform), KIT_TYPE_pf_transform, KIT_VALUE},
    /* matrix_mul */ {N(return), KIT_TYPE_pf_matrix, KIT_VALUE},
    {N(outer), KIT_TYPE_pf_matrix, KIT_VALUE}, {N(inner), KIT_TYPE_pf_matrix, KIT_VALUE},
    /* matrix_apply */ {N(return), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(matrix), KIT_TYPE_pf_matrix, KIT_VALUE}, {N(point), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* eye */ {N(return), KIT_TYPE_pf_eye, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_eye, KIT_VALUE|KIT_NIL},
    /* eye_look_at */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(eye), KIT_TYPE_pf_eye, KIT_POINTER|KIT_WRITTEN}, {N(target), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* eye_orbit */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(eye), KIT_TYPE_pf_eye, KIT_POINTER|KIT_WRITTEN}, {N(target), KIT_TYPE_pf_vec3, KIT_VALUE},
    {N(distance), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* project */ {N(return), KIT_TYPE_pf_projected, KIT_VALUE},
    {N(eye), KIT_TYPE_pf_eye, KIT_POINTER}, {N(viewport), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(point), KIT_TYPE_pf_vec3, KIT_VALUE},
    /* curve_of */ {N(return), KIT_TYPE_pf_curve, KIT_VALUE},
    {N(from), KIT_TYPE_KitFixedPoint, KIT_VALUE},
    {N(from_handle), KIT_TYPE_KitFixedPoint, KIT_VALUE},
    {N(to_handle), KIT_TYPE_KitFixedPoint, KIT_VALUE}, {N(to), KIT_TYPE_KitFixedPoint, KIT_VALUE},
    /* curve_between */ {N(return), KIT_TYPE_pf_curve, KIT_VALUE},
    {N(from), KIT_TYPE_KitFixedPoint, KIT_VALUE}, {N(from_angle), KIT_TYPE_angle, KIT_VALUE},
    {N(to), KIT_TYPE_KitFixedPoint, KIT_VALUE}, {N(to_angle), KIT_TYPE_angle, KIT_VALUE},
    /* spline_through */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(points), KIT_TYPE_KitFixedPoint, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(closed), KIT_TYPE_bool, KIT_VALUE|KIT_NIL},
    /* spline_length */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(curves), KIT_TYPE_pf_curve, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    /* spline_at */ {N(return), KIT_TYPE_pf_curve_point, KIT_VALUE},
    {N(curves), KIT_TYPE_pf_curve, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(distance), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* spline_nearest */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(curves), KIT_TYPE_pf_curve, KIT_LIST}, {N(count), KIT_TYPE_count, KIT_VALUE},
    {N(point), KIT_TYPE_KitFixedPoint, KIT_VALUE},
    /* platform */ {N(return), KIT_TYPE_pf_platform, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_platform, KIT_VALUE|KIT_NIL},
    /* describe_terrain */ {N(return), KIT_TYPE_pf_map_info, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER},
    /* camera_on */ {N(return), KIT_TYPE_pf_camera, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* find_object */ {N(return), KIT_TYPE_pf_object, KIT_POINTER},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(previous), KIT_TYPE_pf_object, KIT_POINTER|KIT_NIL},
    /* find_box */ {N(return), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(name), KIT_TYPE_text, KIT_VALUE},
    /* cell_center */ {N(return), KIT_TYPE_pf_point, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    /* cell_corners */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    {N(corners), KIT_TYPE_pf_point, KIT_OUT_LIST, 0, 6},
    /* cell_neighbors */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(cell), KIT_TYPE_pf_point, KIT_VALUE},
    {N(neighbors), KIT_TYPE_pf_point, KIT_OUT_LIST, 0, 6},
    /* cell_distance */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(from), KIT_TYPE_pf_point, KIT_VALUE},
    {N(to), KIT_TYPE_pf_point, KIT_VALUE},
    /* cell_tile */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(layer), KIT_TYPE_layer, KIT_VALUE},
    {N(column), KIT_TYPE_int, KIT_VALUE}, {N(row), KIT_TYPE_int, KIT_VALUE},
    /* cell_shape */ {N(return), KIT_TYPE_pf_shape, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(column), KIT_TYPE_int, KIT_VALUE},
    {N(row), KIT_TYPE_int, KIT_VALUE},
    /* find_cells */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(class_name), KIT_TYPE_text, KIT_VALUE},
    {N(found), KIT_TYPE_pf_cell, KIT_OUT_LIST|KIT_WRITTEN},
    {N(capacity), KIT_TYPE_count, KIT_VALUE},
    /* touches */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(class_name), KIT_TYPE_text, KIT_VALUE}, {N(first), KIT_TYPE_pf_cell, KIT_OUT|KIT_WRITTEN},
    /* set_cell */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(cell), KIT_TYPE_pf_cell, KIT_VALUE},
    {N(tile), KIT_TYPE_int, KIT_VALUE},
    /* paint_cell */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(cell), KIT_TYPE_pf_cell, KIT_VALUE},
    {N(tile), KIT_TYPE_int, KIT_VALUE},
    /* join_tiles */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(layer), KIT_TYPE_layer, KIT_VALUE},
    /* draw_terrain */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER},
    /* draw_terrain_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER},
    {N(style), KIT_TYPE_pf_map_style, KIT_POINTER|KIT_DEFAULT},
    /* draw_text */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_int, KIT_VALUE},
    {N(format), KIT_TYPE_format, KIT_VALUE},
    /* draw_text_with */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(style), KIT_TYPE_pf_text_style, KIT_POINTER|KIT_DEFAULT},
    {N(format), KIT_TYPE_format, KIT_VALUE},
    /* measure_text */ {N(return), KIT_TYPE_pf_size, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(style), KIT_TYPE_pf_text_style, KIT_POINTER|KIT_DEFAULT},
    {N(format), KIT_TYPE_format, KIT_VALUE},
    /* font_create */ {N(return), KIT_TYPE_pf_font, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_font_desc, KIT_POINTER|KIT_DEFAULT},
    {N(error), KIT_TYPE_pf_error, KIT_VALUE|KIT_WRITTEN},
    /* ease */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(easing), KIT_TYPE_pf_easing, KIT_VALUE}, {N(progress), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* timer */ {N(return), KIT_TYPE_pf_timer, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_timer, KIT_VALUE|KIT_NIL},
    /* timer_start */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(timer), KIT_TYPE_pf_timer, KIT_POINTER|KIT_WRITTEN}, {N(ticks), KIT_TYPE_int, KIT_VALUE},
    /* timer_update */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(timer), KIT_TYPE_pf_timer, KIT_POINTER|KIT_WRITTEN},
    /* timer_every */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(timer), KIT_TYPE_pf_timer, KIT_POINTER|KIT_WRITTEN}, {N(ticks), KIT_TYPE_int, KIT_VALUE},
    /* timer_cooldown */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(timer), KIT_TYPE_pf_timer, KIT_POINTER|KIT_WRITTEN}, {N(wanted), KIT_TYPE_bool, KIT_VALUE},
    {N(ticks), KIT_TYPE_int, KIT_VALUE},
    /* timer_progress */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(timer), KIT_TYPE_pf_timer, KIT_POINTER},
    /* tween */ {N(return), KIT_TYPE_pf_tween, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_tween, KIT_VALUE|KIT_NIL},
    /* tween_to */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(tween), KIT_TYPE_pf_tween, KIT_POINTER|KIT_WRITTEN}, {N(to), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(ticks), KIT_TYPE_int, KIT_VALUE},
    {N(easing), KIT_TYPE_pf_easing, KIT_VALUE|KIT_DEFAULT, 0, PF_EASE_LINEAR},
    /* tween_update */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(tween), KIT_TYPE_pf_tween, KIT_POINTER|KIT_WRITTEN},
    /* scenes */ {N(return), KIT_TYPE_pf_scenes, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_scenes, KIT_VALUE|KIT_NIL},
    /* scenes_go */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(scenes), KIT_TYPE_pf_scenes, KIT_POINTER|KIT_WRITTEN}, {N(scene), KIT_TYPE_int, KIT_VALUE},
    {N(ticks), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* scenes_update */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(scenes), KIT_TYPE_pf_scenes, KIT_POINTER|KIT_WRITTEN},
    /* scenes_cover */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(scenes), KIT_TYPE_pf_scenes, KIT_POINTER},
    /* load_town */ {N(return), KIT_TYPE_pf_town, KIT_POINTER|KIT_WRITTEN},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(name), KIT_TYPE_text, KIT_VALUE},
    {N(options), KIT_TYPE_pf_map_options, KIT_POINTER|KIT_DEFAULT},
    /* look_build */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(look), KIT_TYPE_pf_look, KIT_OUT|KIT_NIL|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    {N(tint), KIT_TYPE_pf_color, KIT_VALUE},
    /* draw_border */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    /* draw_panel */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN}, {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(look), KIT_TYPE_pf_look, KIT_POINTER|KIT_NIL},
    /* open_menu */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(menu), KIT_TYPE_pf_menu, KIT_POINTER|KIT_WRITTEN},
    {N(desc), KIT_TYPE_pf_menu_desc, KIT_POINTER|KIT_DEFAULT},
    /* add_menu_item */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(menu), KIT_TYPE_pf_menu, KIT_POINTER|KIT_WRITTEN},
    {N(enabled), KIT_TYPE_bool, KIT_VALUE|KIT_DEFAULT, 0, 1},
    {N(format), KIT_TYPE_format, KIT_VALUE},
    /* close_menu */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(menu), KIT_TYPE_pf_menu, KIT_POINTER|KIT_WRITTEN},
    /* draw_menu */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(menu), KIT_TYPE_pf_menu, KIT_POINTER}, {N(look), KIT_TYPE_pf_look, KIT_POINTER|KIT_NIL},
    /* dialogue */ {N(return), KIT_TYPE_pf_dialogue, KIT_VALUE},
    {N(fields), KIT_TYPE_pf_dialogue, KIT_VALUE|KIT_NIL},
    /* open_dialogue */ {N(return), KIT_TYPE_bool, KIT_VALUE},
    {N(dialogue), KIT_TYPE_pf_dialogue, KIT_POINTER|KIT_WRITTEN},
    {N(speaker), KIT_TYPE_text, KIT_VALUE|KIT_NIL}, {N(format), KIT_TYPE_format, KIT_VALUE},
    /* draw_dialogue */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(dialogue), KIT_TYPE_pf_dialogue, KIT_POINTER},
    {N(look), KIT_TYPE_pf_look, KIT_POINTER|KIT_NIL},
    /* point_add */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(a), KIT_TYPE_KitVector, KIT_VALUE}, {N(b), KIT_TYPE_KitVector, KIT_VALUE},
    /* point_sub */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(a), KIT_TYPE_KitVector, KIT_VALUE}, {N(b), KIT_TYPE_KitVector, KIT_VALUE},
    /* point_scale */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(vector), KIT_TYPE_KitVector, KIT_VALUE}, {N(factor), KIT_TYPE_double, KIT_VALUE},
    /* point_dot */ {N(return), KIT_TYPE_double, KIT_VALUE},
    {N(a), KIT_TYPE_KitVector, KIT_VALUE}, {N(b), KIT_TYPE_KitVector, KIT_VALUE},
    /* point_rotate */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(vector), KIT_TYPE_KitVector, KIT_VALUE}, {N(angle), KIT_TYPE_angle, KIT_VALUE},
    /* point_lerp */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(from), KIT_TYPE_KitVector, KIT_VALUE}, {N(to), KIT_TYPE_KitVector, KIT_VALUE},
    {N(progress), KIT_TYPE_double, KIT_VALUE},
    /* point_resize */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(vector), KIT_TYPE_KitVector, KIT_VALUE}, {N(length), KIT_TYPE_double, KIT_VALUE},
    /* point_limit */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(vector), KIT_TYPE_KitVector, KIT_VALUE}, {N(length), KIT_TYPE_double, KIT_VALUE},
    /* distance */ {N(return), KIT_TYPE_double, KIT_VALUE}, {N(a), KIT_TYPE_KitVector, KIT_VALUE},
    {N(b), KIT_TYPE_KitVector, KIT_VALUE},
    /* towards */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(from), KIT_TYPE_KitVector, KIT_VALUE}, {N(to), KIT_TYPE_KitVector, KIT_VALUE},
    {N(length), KIT_TYPE_double, KIT_VALUE},
    /* polar */ {N(return), KIT_TYPE_KitVector, KIT_VALUE},
    {N(heading), KIT_TYPE_angle, KIT_VALUE}, {N(length), KIT_TYPE_double, KIT_VALUE},
    /* heading */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(from), KIT_TYPE_KitVector, KIT_VALUE}, {N(to), KIT_TYPE_KitVector, KIT_VALUE},
    /* turn_between */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(from), KIT_TYPE_angle, KIT_VALUE}, {N(to), KIT_TYPE_angle, KIT_VALUE},
    /* turn_towards */ {N(return), KIT_TYPE_pf_fixed, KIT_VALUE},
    {N(heading), KIT_TYPE_angle, KIT_VALUE}, {N(target), KIT_TYPE_angle, KIT_VALUE},
    {N(step), KIT_TYPE_pf_fixed, KIT_VALUE},
    /* direction */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(heading), KIT_TYPE_angle, KIT_VALUE},
    {N(count), KIT_TYPE_int, KIT_VALUE},
    /* rect_center */ {N(return), KIT_TYPE_pf_point, KIT_VALUE},
    {N(box), KIT_TYPE_pf_rect, KIT_VALUE},
    /* rect_around */ {N(return), KIT_TYPE_pf_rect, KIT_VALUE},
    {N(center), KIT_TYPE_pf_point, KIT_VALUE}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE},
    /* room_count */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(world), KIT_TYPE_pf_world, KIT_VALUE},
    /* room_by_index */ {N(return), KIT_TYPE_pf_room, KIT_VALUE},
    {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE}, {N(world), KIT_TYPE_pf_world, KIT_VALUE},
    {N(index), KIT_TYPE_int, KIT_VALUE},
    /* room_at */ {N(return), KIT_TYPE_pf_room, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(world), KIT_TYPE_pf_world, KIT_VALUE}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE},
    /* room_of */ {N(return), KIT_TYPE_pf_room, KIT_VALUE}, {N(gfx), KIT_TYPE_pf_gfx, KIT_VALUE},
    {N(world), KIT_TYPE_pf_world, KIT_VALUE}, {N(map), KIT_TYPE_pf_map, KIT_VALUE},
    /* draw_world */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(world), KIT_TYPE_pf_world, KIT_VALUE}, {N(changes), KIT_TYPE_pf_changes, KIT_VALUE},
    {N(style), KIT_TYPE_pf_map_style, KIT_POINTER|KIT_DEFAULT},
    /* grid */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(width), KIT_TYPE_int, KIT_VALUE},
    {N(height), KIT_TYPE_int, KIT_VALUE}, {N(fill), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, 0},
    /* grid_get */ {N(return), KIT_TYPE_int, KIT_VALUE}, {N(grid), KIT_TYPE_KitGrid, KIT_POINTER},
    {N(x), KIT_TYPE_int, KIT_VALUE}, {N(y), KIT_TYPE_int, KIT_VALUE},
    /* grid_set */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(grid), KIT_TYPE_KitGrid, KIT_POINTER|KIT_WRITTEN}, {N(x), KIT_TYPE_int, KIT_VALUE},
    {N(y), KIT_TYPE_int, KIT_VALUE}, {N(value), KIT_TYPE_int, KIT_VALUE},
    /* grid_fill */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(grid), KIT_TYPE_KitGrid, KIT_POINTER|KIT_WRITTEN}, {N(value), KIT_TYPE_int, KIT_VALUE},
    /* draw_on */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(target), KIT_TYPE_surface, KIT_POINTER|KIT_WRITTEN},
    {N(draw), KIT_TYPE_LuaValue, KIT_VALUE},
    /* width */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    /* height */ {N(return), KIT_TYPE_int, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    /* draw_images */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(image), KIT_TYPE_pf_image, KIT_VALUE|KIT_NIL}, {N(items), KIT_TYPE_LuaValue, KIT_VALUE},
    {N(style), KIT_TYPE_pf_image_style, KIT_POINTER|KIT_NIL},
    /* draw_points */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(canvas), KIT_TYPE_pf_canvas, KIT_VALUE|KIT_WRITTEN},
    {N(items), KIT_TYPE_LuaValue, KIT_VALUE},
    {N(color), KIT_TYPE_int, KIT_VALUE|KIT_DEFAULT, 0, PF_WHITE},
    /* palette */ {N(return), KIT_TYPE_pf_palette, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(colors), KIT_TYPE_pf_color, KIT_LIST|KIT_NIL}, {N(count), KIT_TYPE_count, KIT_VALUE},
    /* set_palette */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(source), KIT_TYPE_pf_palette, KIT_POINTER},
    /* set_color */ {N(return), KIT_TYPE_void, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT|KIT_WRITTEN},
    {N(index), KIT_TYPE_int, KIT_VALUE}, {N(color), KIT_TYPE_pf_color, KIT_VALUE},
    /* get_color */ {N(return), KIT_TYPE_pf_color, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(palette), KIT_TYPE_pf_palette, KIT_POINTER|KIT_DEFAULT},
    {N(index), KIT_TYPE_int, KIT_VALUE},
    /* remap */ {N(return), KIT_TYPE_pf_remap, KIT_VALUE},
    {N(changes), KIT_TYPE_pf_remap, KIT_POINTER|KIT_NIL},
    /* particles */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(capacity), KIT_TYPE_int, KIT_VALUE},
    /* find_objects */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    {N(terrain), KIT_TYPE_pf_terrain, KIT_POINTER}, {N(name), KIT_TYPE_text, KIT_VALUE|KIT_NIL},
    /* flow */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN},
    /* menu */ {N(return), KIT_TYPE_pf_menu, KIT_VALUE},
    {N(desc), KIT_TYPE_pf_menu_desc, KIT_POINTER|KIT_NIL},
    /* waveform */ {N(return), KIT_TYPE_Pushed, KIT_VALUE},
    {N(call), KIT_TYPE_KitCall, KIT_VALUE|KIT_WRITTEN}, {N(page), KIT_TYPE_page, KIT_VALUE},
};

const KitType pf__kit_types[] = {
    {&pf__kit_image_form, sizeof(pf_image), 0xc53d045f, N(image), 0, 4, 0},
    {&pf__kit_palette_form, sizeof(pf_palette), 0xc7e5a77e, N(palette), 4, 0, 0},
    {&pf__kit_asset_form, sizeof(pf_font), 0xd09408d2, N(font), 4, 0, 0},
    {&pf__kit_level_form, sizeof(pf_map), 0x9aeacc13, N(level), 4, 7, 0},
    {&pf__kit_world_form, sizeof(pf_world), 0x3a771143, N(world), 11, 0, 0},
    {&pf__kit_asset_form, sizeof(pf_model), 0xd79572d9, N(model), 11, 0, 0},
    {&pf__kit_asset_form, sizeof(pf_sound), 0xf88ec384, N(sound), 11, 0, 0},
    {&pf__kit_asset_form, sizeof(pf_music), 0xcd52224a, N(music), 11, 0, 0},
    {&pf__kit_object_form, sizeof(pf_body), 0xdba80bb2, N(body), 11, 19, 4},
    {&pf__kit_object_form, sizeof(pf_platform), 0x3952d0cb, N(platform), 30, 11, 4},
    {&pf__kit_crowd_slots_form, sizeof(KitCrowd), 0xb0ac54fa, N(crowd), 41, 0, 0},
    {&pf__kit_object_form, sizeof(pf_camera), 0x3b1cee05, N(camera), 41, 9, 0},
    {&pf__kit_menu_form, sizeof(pf_menu), 0x7d053a93, N(menu), 50, 3, 0},
    {&pf__kit_remap_form, sizeof(pf_remap), 0x2524302a, N(remap), 53, 0, 0},
    {&pf__kit_dialogue_form, sizeof(pf_dialogue), 0xf18a1c39, N(dialogue), 53, 8, 0},
    {&pf__kit_table_form, sizeof(pf_blend), 0xab9d7128, N(blend), 61, 0, 0},
    {&pf__kit_grid_form, sizeof(KitGrid), 0x2e20d937, N(grid), 61, 3, 0},
    {&pf__kit_object_form, sizeof(pf_scenes), 0x7dd18d2e, N(scenes), 64, 5, 0},
    {&pf__kit_object_form, sizeof(pf_timer), 0x6ad0de1a, N(timer), 69, 2, 0},
    {&pf__kit_table_form, sizeof(pf_light_table), 0xf243fb8b, N(light_table), 71, 0, 0},
    {&pf__kit_matrix_form, sizeof(pf_matrix), 0xf83341cf, N(matrix), 71, 4, 0},
    {&pf__kit_object_form, sizeof(pf_rng), 0x809cd7fe, N(rng), 75, 0, 0},
    {&pf__kit_table_form, sizeof(pf_light), 0x6b1a5cf7, N(light), 75, 0, 0},
    {&pf__kit_particles_form, sizeof(pf_particle), 0xcc55397a, N(particles), 75, 1, 0},
    {&pf__kit_object_form, sizeof(KitFlow), 0x52c0d670, N(flow), 76, 0, 0},
    {&pf__kit_town_form, sizeof(char), 0x4ce6c7a4, N(town), 76, 0, 0},
    {&pf__kit_object_form, sizeof(pf_walker), 0x904421af, N(walker), 76, 6, 0},
    {&pf__kit_object_form, sizeof(pf_eye), 0x727887b1, N(eye), 82, 9, 0},
    {&pf__kit_object_form, sizeof(pf_curve), 0x57995db7, N(curve), 91, 1, 0},
    {&pf__kit_object_form, sizeof(pf_tween), 0xc004f341, N(tween), 92, 3, 0},
    {&pf__kit_view_form, sizeof(KitView), 0xfefdab8e, N(view), 95, 0, 0},
    {&pf__kit_change_table_form, sizeof(KitChanges), 0x2020b83d, N(changes), 95, 0, 0},
    {&pf__kit_doors_form, sizeof(KitDoors), 0x5e5b762a, N(doors), 95, 0, 0},
    {&pf__kit_marks_form, sizeof(KitMarks), 0x3c6afa53, N(marks), 95, 0, 0},
    {&pf__kit_residents_form, sizeof(KitPeople), 0x28166a26, N(people), 95, 0, 0},
    {&pf__kit_call_form, sizeof(char), 0x0, N(KitCall), 95, 0, 0},
    {&pf__kit_text_form, sizeof(char *), 0x0, N(text), 95, 0, 0},
    {&pf__kit_int_form, sizeof(int), 0x0, N(int), 95, 0, 0},
    {&pf__kit_app_form, sizeof(char), 0x0, N(app), 95, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_image_options), 0x0, N(image_options), 95, 2, 0},
    {&pf__kit_struct_form, sizeof(pf_import), 0x0, N(import), 97, 9, 0},
    {&pf__kit_bool_form, sizeof(bool), 0x0, N(bool), 106, 0, 0},
    {&pf__kit_enum_form, sizeof(pf_color_use), 0x0, N(color_use), 279, 3, 0},
    {&pf__kit_struct_form, sizeof(pf_picture_options), 0x0, N(picture_options), 106, 4, 0},
    {&pf__kit_loose_form, sizeof(pf_size), 0x0, N(size), 110, 2, 2},
    {&pf__kit_struct_form, sizeof(pf_palette_options), 0x0, N(palette_options), 112, 3, 0},
    {&pf__kit_struct_form, sizeof(pf_font_options), 0x0, N(font_options), 115, 6, 0},
    {&pf__kit_struct_form, sizeof(pf_font_desc), 0x0, N(font_desc), 121, 6, 0},
    {&pf__kit_value_form, sizeof(LuaValue), 0x0, N(LuaValue), 127, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_map_options), 0x0, N(map_options), 127, 4, 0},
    {&pf__kit_map_desc_form, sizeof(pf_map_desc), 0x0, N(map_desc), 131, 18, 0},
    {&pf__kit_unsigned_form, sizeof(uint8_t), 0x0, N(uint8_t), 149, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_tile_rule), 0x0, N(tile_rule), 149, 8, 0},
    {&pf__kit_struct_form, sizeof(pf_shape), 0x0, N(shape), 157, 3, 0},
    {&pf__kit_enum_form, sizeof(pf_shape_kind), 0x0, N(shape_kind), 177, 6, 6},
    {&pf__kit_enum_form, sizeof(pf_joining), 0x0, N(joining), 183, 4, 5},
    {&pf__kit_struct_form, sizeof(pf_layout), 0x0, N(layout), 160, 4, 0},
    {&pf__kit_enum_form, sizeof(pf_orientation), 0x0, N(orientation), 173, 4, 4},
    {&pf__kit_struct_form, sizeof(pf_model_options), 0x0, N(model_options), 164, 5, 0},
    {&pf__kit_fixed_form, sizeof(pf_fixed), 0x0, N(fixed), 169, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_audio_options), 0x0, N(audio_options), 169, 1, 0},
    {&pf__kit_recipe_form, sizeof(pf_recipe), 0x0, N(recipe), 170, 13, 0},
    {&pf__kit_enum_form, sizeof(pf_wave), 0x0, N(wave), 205, 5, 5},
    {&pf__kit_short_form, sizeof(int8_t), 0x0, N(int8_t), 183, 0, 0},
    {&pf__kit_sound_desc_form, sizeof(pf_sound_desc), 0x0, N(sound_desc), 183, 6, 0},
    {&pf__kit_short_form, sizeof(int16_t), 0x0, N(int16_t), 189, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_data_options), 0x0, N(data_options), 189, 1, 0},
    {&pf__kit_data_form, sizeof(char), 0x0, N(data), 190, 0, 0},
    {&pf__kit_nothing_form, sizeof(Pushed), 0x0, N(Pushed), 190, 0, 0},
    {&pf__kit_loose_form, sizeof(pf_rect), 0x0, N(rect), 190, 4, 4},
    {&pf__kit_count_form, sizeof(int), 0x0, N(count), 194, 0, 0},
    {&pf__kit_unsigned_form, sizeof(uint64_t), 0x0, N(uint64_t), 194, 0, 0},
    {&pf__kit_unsigned_form, sizeof(uint16_t), 0x0, N(uint16_t), 194, 0, 0},
    {&pf__kit_bool_form, sizeof(int32_t), 0x0, N(int_bool), 194, 0, 0},
    {&pf__kit_loose_form, sizeof(pf_point), 0x0, N(point), 194, 2, 2},
    {&pf__kit_nothing_form, sizeof(char), 0x0, N(void), 196, 0, 0},
    {&pf__kit_terrain_form, sizeof(pf_terrain), 0x0, N(terrain), 196, 0, 0},
    {&pf__kit_loose_form, sizeof(KitFixedPoint), 0x0, N(vector), 196, 2, 2},
    {&pf__kit_struct_form, sizeof(pf_ray), 0x0, N(ray), 198, 6, 0},
    {&pf__kit_crowd_form, sizeof(pf_crowd), 0x0, N(crowd), 204, 0, 0},
    {&pf__kit_index_form, sizeof(int), 0x0, N(index), 204, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_pair), 0x0, N(pair), 204, 2, 0},
    {&pf__kit_canvas_form, sizeof(char), 0x0, N(canvas), 206, 0, 0},
    {&pf__kit_enum_form, sizeof(pf_pixel_order), 0x0, N(pixel_order), 7, 2, 0},
    {&pf__kit_color_form, sizeof(pf_color), 0x0, N(color), 206, 3, 0},
    {&pf__kit_action_form, sizeof(int), 0x0, N(action), 209, 0, 0},
    {&pf__kit_page_form, sizeof(char), 0x0, N(page), 209, 0, 0},
    {&pf__kit_enum_form, sizeof(pf_key), 0x0, N(key), 50, 106, 4},
    {&pf__kit_enum_form, sizeof(pf_mouse_button), 0x0, N(mouse_button), 156, 3, 6},
    {&pf__kit_enum_form, sizeof(pf_pointer_mode), 0x0, N(pointer_mode), 162, 3, 8},
    {&pf__kit_struct_form, sizeof(pf_look), 0x0, N(look), 209, 12, 0},
    {&pf__kit_struct_form, sizeof(pf_text_style), 0x0, N(text_style), 221, 10, 0},
    {&pf__kit_enum_form, sizeof(pf_align), 0x0, N(align), 298, 3, 6},
    {&pf__kit_small_form, sizeof(int), 0x0, N(small), 231, 0, 0},
    {&pf__kit_chars_form, sizeof(char), 0x0, N(char), 231, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_menu_input), 0x0, N(menu_input), 231, 6, 0},
    {&pf__kit_struct_form, sizeof(pf_paint), 0x0, N(paint), 237, 3, 0},
    {&pf__kit_struct_form, sizeof(pf_image_style), 0x0, N(image_style), 240, 8, 0},
    {&pf__kit_flip_form, sizeof(int), 0x0, N(flip), 248, 0, 0},
    {&pf__kit_enum_form, sizeof(pf_operation), 0x0, N(operation), 15, 4, 0},
    {&pf__kit_angle_form, sizeof(pf_fixed), 0x0, N(angle), 248, 0, 0},
    {&pf__kit_loose_form, sizeof(pf_pin), 0x0, N(pin), 248, 4, 4},
    {&pf__kit_pixels_form, sizeof(pf_pixels), 0x0, N(pixels), 252, 0, 0},
    {&pf__kit_surface_form, sizeof(pf_canvas), 0x0, N(surface), 252, 0, 0},
    {&pf__kit_gfx_form, sizeof(char), 0x0, N(gfx), 252, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_placed), 0x0, N(placed), 252, 4, 0},
    {&pf__kit_struct_form, sizeof(pf_water), 0x0, N(water), 256, 8, 0},
    {&pf__kit_struct_form, sizeof(pf_transition), 0x0, N(transition), 264, 6, 0},
    {&pf__kit_enum_form, sizeof(pf_transition_kind), 0x0, N(transition_kind), 19, 8, 11},
    {&pf__kit_rng_form, sizeof(char), 0x0, N(app_rng), 270, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_hot_spots), 0x0, N(hot_spots), 270, 6, 0},
    {&pf__kit_struct_form, sizeof(pf_fire), 0x0, N(fire), 276, 4, 0},
    {&pf__kit_scene_form, sizeof(char), 0x0, N(scene), 280, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_focus), 0x0, N(focus), 280, 2, 0},
    {&pf__kit_text_form, sizeof(char *), 0x0, N(format), 282, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_image_desc), 0x0, N(image_desc), 282, 4, 0},
    {&pf__kit_error_form, sizeof(char), 0x0, N(error), 286, 0, 0},
    {&pf__kit_image_text_form, sizeof(pf_image_text), 0x0, N(image_text), 286, 7, 0},
    {&pf__kit_struct_form, sizeof(pf_animation), 0x0, N(animation), 293, 6, 0},
    {&pf__kit_enum_form, sizeof(pf_animation_direction), 0x0, N(animation_direction), 33, 4, 0},
    {&pf__kit_struct_form, sizeof(pf_slice), 0x0, N(slice), 299, 3, 0},
    {&pf__kit_struct_form, sizeof(pf_light_table_desc), 0x0, N(light_table_desc), 302, 9, 0},
    {&pf__kit_own_art_form, sizeof(pf_gfx *), 0x0, N(own_art), 311, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_lighting), 0x0, N(lighting), 311, 7, 0},
    {&pf__kit_struct_form, sizeof(pf_lamp), 0x0, N(lamp), 318, 9, 0},
    {&pf__kit_struct_form, sizeof(pf_sight_options), 0x0, N(sight_options), 327, 6, 0},
    {&pf__kit_struct_form, sizeof(pf_map_info), 0x0, N(map_info), 333, 14, 0},
    {&pf__kit_properties_form, sizeof(pf_property), 0x0, N(property), 347, 0, 0},
    {&pf__kit_layer_form, sizeof(int), 0x0, N(layer), 347, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_layer_info), 0x0, N(layer_info), 347, 10, 0},
    {&pf__kit_enum_form, sizeof(pf_layer_kind), 0x0, N(layer_kind), 187, 4, 6},
    {&pf__kit_struct_form, sizeof(pf_tile_info), 0x0, N(tile_info), 357, 4, 0},
    {&pf__kit_map_object_form, sizeof(pf_object), 0x0, N(object), 361, 16, 0},
    {&pf__kit_enum_form, sizeof(pf_object_kind), 0x0, N(object_kind), 191, 7, 7},
    {&pf__kit_changes_form, sizeof(char), 0x0, N(changes), 377, 0, 0},
    {&pf__kit_loose_form, sizeof(pf_cell), 0x0, N(cell), 377, 5, 3},
    {&pf__kit_struct_form, sizeof(pf_map_style), 0x0, N(map_style), 382, 8, 0},
    {&pf__kit_struct_form, sizeof(pf_figure), 0x0, N(figure), 390, 6, 0},
    {&pf__kit_cells_form, sizeof(pf_cell_array), 0x0, N(cell_array), 396, 0, 0},
    {&pf__kit_enum_form, sizeof(pf_preset), 0x0, N(preset), 210, 10, 6},
    {&pf__kit_struct_form, sizeof(pf_listener), 0x0, N(listener), 396, 5, 0},
    {&pf__kit_loose_form, sizeof(pf_motion), 0x0, N(motion), 401, 4, 4},
    {&pf__kit_struct_form, sizeof(pf_play_options), 0x0, N(play_options), 405, 8, 0},
    {&pf__kit_model_desc_form, sizeof(pf_model_desc), 0x0, N(model_desc), 413, 6, 0},
    {&pf__kit_loose_form, sizeof(pf_vec3), 0x0, N(vec3), 419, 3, 3},
    {&pf__kit_struct_form, sizeof(pf_lathe), 0x0, N(lathe), 422, 4, 0},
    {&pf__kit_struct_form, sizeof(pf_model_info), 0x0, N(model_info), 426, 5, 0},
    {&pf__kit_struct_form, sizeof(pf_model_style), 0x0, N(model_style), 431, 8, 0},
    {&pf__kit_enum_form, sizeof(pf_shading), 0x0, N(shading), 223, 6, 6},
    {&pf__kit_struct_form, sizeof(pf_noise), 0x0, N(noise), 439, 5, 0},
    {&pf__kit_unsigned_form, sizeof(uint32_t), 0x0, N(uint32_t), 444, 0, 0},
    {&pf__kit_double_form, sizeof(double), 0x0, N(double), 444, 0, 0},
    {&pf__kit_enum_form, sizeof(pf_blend_mode), 0x0, N(blend_mode), 247, 3, 6},
    {&pf__kit_struct_form, sizeof(pf_burst), 0x0, N(burst), 444, 19, 0},
    {&pf__kit_struct_form, sizeof(pf_path_options), 0x0, N(path_options), 463, 10, 0},
    {&pf__kit_struct_form, sizeof(pf_class_cost), 0x0, N(class_cost), 473, 2, 0},
    {&pf__kit_flow_form, sizeof(pf_flow), 0x0, N(flow), 475, 0, 0},
    {&pf__kit_enum_form, sizeof(pf_facing), 0x0, N(facing), 256, 5, 5},
    {&pf__kit_people_form, sizeof(char), 0x0, N(people), 475, 0, 0},
    {&pf__kit_news_form, sizeof(pf_news_list), 0x0, N(news_list), 475, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_clock), 0x0, N(clock), 475, 5, 0},
    {&pf__kit_loose_form, sizeof(pf_spot), 0x0, N(spot), 480, 3, 3},
    {&pf__kit_struct_form, sizeof(pf_person), 0x0, N(person), 483, 24, 0},
    {&pf__kit_enum_form, sizeof(pf_dealing), 0x0, N(dealing), 261, 4, 0},
    {&pf__kit_loose_form, sizeof(pf_target), 0x0, N(target), 507, 4, 4},
    {&pf__kit_enum_form, sizeof(pf_target_rule), 0x0, N(target_rule), 276, 3, 7},
    {&pf__kit_maze_form, sizeof(pf_maze), 0x0, N(maze), 511, 0, 0},
    {&pf__kit_struct_form, sizeof(pf_maze_sprite), 0x0, N(maze_sprite), 511, 11, 0},
    {&pf__kit_struct_form, sizeof(pf_maze_hit), 0x0, N(maze_hit), 522, 8, 0},
    {&pf__kit_enum_form, sizeof(pf_maze_hit_kind), 0x0, N(maze_hit_kind), 284, 4, 4},
    {&pf__kit_struct_form, sizeof(pf_maze_lamp), 0x0, N(maze_lamp), 530, 4, 0},
    {&pf__kit_struct_form, sizeof(pf_maze_style), 0x0, N(maze_style), 534, 10, 0},
    {&pf__kit_struct_form, sizeof(pf_slot), 0x0, N(slot), 544, 2, 0},
    {&pf__kit_enum_form, sizeof(pf_slot_status), 0x0, N(slot_status), 289, 4, 5},
    {&pf__kit_struct_form, sizeof(pf_scene_desc), 0x0, N(scene_desc), 546, 11, 0},
    {&pf__kit_enum_form, sizeof(pf_projection), 0x0, N(projection), 294, 3, 0},
    {&pf__kit_struct_form, sizeof(pf_fog_style), 0x0, N(fog_style), 557, 2, 0},
    {&pf__kit_struct_form, sizeof(pf_music_info), 0x0, N(music_info), 559, 6, 0},
    {&pf__kit_struct_form, sizeof(pf_music_options), 0x0, N(music_options), 565, 5, 0},
    {&pf__kit_struct_form, sizeof(pf_sound_status), 0x0, N(sound_status), 570, 7, 0},
    {&pf__kit_struct_form, sizeof(pf_transform), 0x0, N(transform), 577, 5, 0},
    {&pf__kit_struct_form, sizeof(pf_projected), 0x0, N(projected), 582, 4, 0},
    {&pf__kit_struct_form, sizeof(pf_curve_point), 0x0, N(curve_point), 586, 3, 0},
    {&pf__kit_enum_form, sizeof(pf_easing), 0x0, N(easing), 301, 25, 5},
    {&pf__kit_struct_form, sizeof(pf_menu_desc), 0x0, N(menu_desc), 589, 11, 0},
    {&pf__kit_enum_form, sizeof(pf_anchor), 0x0, N(anchor), 329, 5, 7},
    {&pf__kit_loose_form, sizeof(KitVector), 0x0, N(vector), 600, 2, 2},
    {&pf__kit_struct_form, sizeof(pf_room), 0x0, N(room), 602, 3, 0},
    {&pf__kit_struct_form, sizeof(pf_news), 0x0, N(news), 605, 7, 0},
    {&pf__kit_enum_form, sizeof(pf_news_kind), 0x0, N(news_kind), 265, 11, 5},
    {&pf__kit_enum_form, sizeof(pf_page_id), 0x0, N(page_id), 28, 4, 0},
    {&pf__kit_enum_form, sizeof(pf_scaling), 0x0, N(scaling), 159, 3, 6},
};

const KitBinding pf__kit_bindings[] = {
    {N(load_image), 612, 2, KIT_MAKES, 0, .variant_at = 2, .variant = KIT_CALL_load_image_with},
    {N(load_sprite), 615, 2, KIT_MAKES, 0},
    {N(load_sheet), 618, 4, KIT_MAKES, 0},
    {N(load_image_with), 623, 3, KIT_MAKES, 0},
    {N(load_palette), 627, 3, 0, 0},
    {N(load_font), 631, 3, KIT_MAKES, 0},
    {N(load_map), 635, 2, KIT_MAKES, 0, .variant_at = 2, .variant = KIT_CALL_load_map_with},
    {N(load_map_with), 638, 3, KIT_MAKES, 0},
    {N(load_world), 642, 3, KIT_MAKES, 0},
    {N(load_model), 646, 3, KIT_MAKES, 0},
    {N(load_sound), 650, 2, KIT_MAKES, 0, .variant_at = 2, .variant = KIT_CALL_load_sound_with},
    {N(load_sound_with), 653, 3, KIT_MAKES, 0},
    {N(make_sound), 657, 3, KIT_MAKES, 0},
    {N(make_sfxr), 661, 3, KIT_MAKES, 0},
    {N(add_sound), 665, 2, KIT_MAKES, 0},
    {N(load_music), 668, 2, KIT_MAKES, 0, .variant_at = 2, .variant = KIT_CALL_load_music_with},
    {N(load_music_with), 671, 3, KIT_MAKES, 0},
    {N(load_data), 675, 3, 0, 0},
    {N(load_bytes), 679, 2, 0, 0},
    {N(asset_exists), 682, 2, 0, 0},
    {N(list_assets), 685, 2, 0, 0},
    {N(file_argument), 688, 1, 0, 0},
    {N(rects_overlap), 690, 2, 0, 0},
    {N(rect_contains), 693, 3, 0, 0, .point_at = 2},
    {N(rect_intersection), 697, 2, 0, 0},
    {N(hash), 700, 3, 0, 0},
    {N(body), 704, 1, 0, 0},
    {N(platform_move), 706, 1, 0, 0, .self = KIT_TYPE_pf_platform, .method = N(move)},
    {N(platform_move_to), 708, 3, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_platform, .method = N(move_to)},
    {N(body_move), 712, 2, 0, 0, .self = KIT_TYPE_pf_body, .method = N(move)},
    {N(body_slide), 715, 2, 0, 0, .self = KIT_TYPE_pf_body, .method = N(slide)},
    {N(body_walk), 718, 4, 0, 0, .self = KIT_TYPE_pf_body, .method = N(walk)},
    {N(body_climb), 723, 3, 0, 0, .self = KIT_TYPE_pf_body, .method = N(climb)},
    {N(box_fits), 727, 2, 0, 0, .self = KIT_TYPE_pf_map, .method = N(box_fits)},
    {N(floor_distance), 730, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(floor_distance)},
    {N(cast_ray), 734, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(cast_ray)},
    {N(line_of_sight), 738, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(line_of_sight)},
    {N(crowd_build), 742, 3, 0, 0},
    {N(crowd_find), 746, 4, KIT_FILLS, 0, .self = KIT_TYPE_KitCrowd, .method = N(find)},
    {N(crowd_nearest), 751, 4, 0, 0, .self = KIT_TYPE_KitCrowd, .method = N(nearest)},
    {N(crowd_pairs), 756, 3, KIT_FILLS, 0, .self = KIT_TYPE_KitCrowd, .method = N(pairs)},
    {N(camera), 760, 1, 0, 0},
    {N(camera_follow), 762, 3, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_camera, .method = N(follow)},
    {N(camera_jump), 766, 3, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_camera, .method = N(jump)},
    {N(camera_shake), 770, 3, 0, 0, .self = KIT_TYPE_pf_camera, .method = N(shake)},
    {N(camera_view), 774, 1, 0, 0, .self = KIT_TYPE_pf_camera, .method = N(view)},
    {N(camera_to_world), 776, 2, 0, 0, .self = KIT_TYPE_pf_camera, .method = N(to_world)},
    {N(use_camera), 779, 2, 0, 0, .self = KIT_TYPE_pf_camera, .method = N(use)},
    {N(set_viewport), 782, 5, 0, 0, .point_at = 1},
    {N(set_origin), 788, 3, 0, 0, .point_at = 1},
    {N(reset_view), 792, 1, 0, 0},
    {N(upload), 794, 6, 0, 0},
    {N(download), 801, 4, 0, 0},
    {N(scanline_color), 806, 4, 0, 0},
    {N(scanline_palette), 811, 3, 0, 0},
    {N(scanline_offset), 815, 4, 0, 0},
    {N(reset_scanlines), 820, 1, 0, 0},
    {N(held), 822, 3, 0, 0},
    {N(pressed), 826, 3, 0, 0},
    {N(released), 830, 3, 0, 0},
    {N(repeated), 834, 3, 0, 0},
    {N(axis_x), 838, 2, 0, 0},
    {N(axis_y), 841, 2, 0, 0},
    {N(stick), 844, 2, 0, 0},
    {N(aim), 847, 2, 0, 0},
    {N(aim_with_mouse), 850, 3, 0, 0},
    {N(strength), 854, 3, 0, 0},
    {N(any_pressed), 858, 1, 0, 0},
    {N(interrupted), 860, 1, 0, 0},
    {N(rumble), 862, 5, KIT_UPDATE, 0},
    {N(key_held), 868, 2, 0, 0},
    {N(key_pressed), 871, 2, 0, 0},
    {N(key_released), 874, 2, 0, 0},
    {N(typed_text), 877, 1, KIT_UPDATE, 0},
    {N(expect_text), 879, 1, KIT_UPDATE, 0},
    {N(edit_text), 881, 3, KIT_UPDATE, 0},
    {N(spell_text), 885, 4, KIT_UPDATE, 0},
    {N(mouse), 890, 1, 0, 0},
    {N(mouse_motion), 892, 1, 0, 0},
    {N(mouse_wheel), 894, 1, 0, 0},
    {N(mouse_held), 896, 2, 0, 0},
    {N(mouse_pressed), 899, 2, 0, 0},
    {N(mouse_released), 902, 2, 0, 0},
    {N(set_pointer_mode), 905, 2, KIT_UPDATE, 0},
    {N(control_name), 908, 3, 0, 0},
    {N(update_menu), 912, 3, KIT_UPDATE, 0, .self = KIT_TYPE_pf_menu, .method = N(update)},
    {N(update_dialogue), 916, 3, KIT_UPDATE, 0, .self = KIT_TYPE_pf_dialogue, .method = N(update)},
    {N(read_menu_input), 920, 2, KIT_UPDATE, 0},
    {N(clear), 923, 2, 0, 0},
    {N(draw_point), 926, 4, 0, 0, .point_at = 1, .variant_at = 3, .variant = KIT_CALL_draw_point_with},
    {N(read_point), 931, 3, 0, 0, .point_at = 1},
    {N(draw_line), 935, 6, 0, 0, .variant_at = 5, .variant = KIT_CALL_draw_line_with},
    {N(draw_rect), 942, 6, 0, 0, .point_at = 1, .variant_at = 5, .variant = KIT_CALL_draw_rect_with},
    {N(fill_rect), 949, 6, 0, 0, .point_at = 1, .variant_at = 5, .variant = KIT_CALL_fill_rect_with},
    {N(remap_rect), 956, 6, 0, 0, .point_at = 1},
    {N(draw_ellipse), 963, 6, 0, 0, .point_at = 1, .variant_at = 5, .variant = KIT_CALL_draw_ellipse_with},
    {N(fill_ellipse), 970, 6, 0, 0, .point_at = 1, .variant_at = 5, .variant = KIT_CALL_fill_ellipse_with},
    {N(draw_triangle), 977, 8, 0, 0, .variant_at = 7, .variant = KIT_CALL_draw_triangle_with},
    {N(draw_polygon), 986, 4, 0, 0, .variant_at = 2, .variant = KIT_CALL_draw_polygon_with},
    {N(fill_triangle), 991, 8, 0, 0, .variant_at = 7, .variant = KIT_CALL_fill_triangle_with},
    {N(fill_polygon), 1000, 4, 0, 0, .variant_at = 2, .variant = KIT_CALL_fill_polygon_with},
    {N(flood_fill), 1005, 4, 0, 0, .point_at = 1},
    {N(draw_point_with), 1010, 4, 0, 0, .point_at = 1},
    {N(draw_line_with), 1015, 6, 0, 0},
    {N(draw_rect_with), 1022, 6, 0, 0, .point_at = 1},
    {N(fill_rect_with), 1029, 6, 0, 0, .point_at = 1},
    {N(draw_ellipse_with), 1036, 6, 0, 0, .point_at = 1},
    {N(fill_ellipse_with), 1043, 6, 0, 0, .point_at = 1},
    {N(draw_triangle_with), 1050, 8, 0, 0},
    {N(fill_triangle_with), 1059, 8, 0, 0},
    {N(draw_polygon_with), 1068, 4, 0, 0},
    {N(fill_polygon_with), 1073, 4, 0, 0},
    {N(draw_image), 1078, 4, 0, 0, .point_at = 2, .variant_at = 4, .variant = KIT_CALL_draw_image_with, .self = KIT_TYPE_pf_image, .method = N(draw)},
    {N(draw_image_with), 1083, 5, 0, 0, .point_at = 2},
    {N(draw_rotated), 1089, 7, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_image, .method = N(draw_rotated)},
    {N(draw_textured), 1097, 4, 0, 0, .self = KIT_TYPE_pf_image, .method = N(draw_textured)},
    {N(draw_pixels), 1102, 6, 0, 0, .point_at = 2, .self = KIT_TYPE_KitGrid, .method = N(draw_pixels)},
    {N(copy_rect), 1109, 5, 0, 0, .point_at = 1},
    {N(images_overlap), 1115, 3, 0, 0},
    {N(image_overlaps_rect), 1119, 3, 0, 0},
    {N(draw_reflection), 1123, 4, 0, 0},
    {N(draw_transition), 1128, 3, 0, 0},
    {N(transition_amount), 1132, 2, 0, 0},
    {N(draw_scene_change), 1135, 3, 0, 0, .self = KIT_TYPE_pf_scenes, .method = N(draw_scene_change)},
    {N(stoke_fire), 1139, 3, 0, 0},
    {N(burn_fire), 1143, 3, 0, 0},
    {N(blur_scene), 1147, 2, 0, 0},
    {N(tick), 1150, 1, 0, 0},
    {N(random), 1152, 3, 0, 0},
    {N(played_version), 1156, 1, 0, 0},
    {N(param), 1158, 3, 0, 0},
    {N(param_int), 1162, 5, 0, 0},
    {N(save_failed), 1168, 2, KIT_UPDATE, 0},
    {N(show_options), 1171, 1, KIT_UPDATE, 0},
    {N(quit), 1173, 1, KIT_UPDATE, 0},
    {N(fail), 1175, 2, 0, 1},
    {N(app_palette), 1178, 1, 0, 0},
    {N(image_create), 1180, 3, KIT_MAKES, 0},
    {N(image_from_text), 1184, 3, KIT_MAKES, 0},
    {N(image_capture), 1188, 3, 0, 0},
    {N(image_set_key), 1192, 3, KIT_AMENDS, 0, .self = KIT_TYPE_pf_image, .method = N(set_key)},
    {N(image_pixels), 1196, 2, 0, 0, .self = KIT_TYPE_pf_image, .method = N(pixels)},
    {N(frame), 1199, 2, 0, 0},
    {N(find_frame), 1202, 3, 0, 0, .self = KIT_TYPE_pf_image, .method = N(find_frame)},
    {N(frame_count), 1206, 2, 0, 0},
    {N(animation_add), 1209, 4, KIT_AMENDS, 0, .self = KIT_TYPE_pf_image, .method = N(animation_add)},
    {N(animate), 1214, 4, 0, 0, .self = KIT_TYPE_pf_image, .method = N(animate)},
    {N(animation_ticks), 1219, 3, 0, 0, .self = KIT_TYPE_pf_image, .method = N(animation_ticks)},
    {N(has_animation), 1223, 3, 0, 0, .self = KIT_TYPE_pf_image, .method = N(has_animation)},
    {N(image_slice), 1227, 3, 0, 0, .self = KIT_TYPE_pf_image, .method = N(slice)},
    {N(cycle_colors), 1231, 3, 0, 0, .self = KIT_TYPE_pf_image, .method = N(cycle_colors)},
    {N(light_table_build), 1235, 3, KIT_MAKES|KIT_FILLS, 0, .self = KIT_TYPE_pf_palette, .method = N(light_table_build)},
    {N(draw_lighting), 1239, 2, 0, 0},
    {N(light_at), 1242, 4, 0, 0, .point_at = 2},
    {N(tile_number), 1247, 1, 0, 0},
    {N(tile_flip), 1249, 1, 0, 0},
    {N(flipped_tile), 1251, 2, 0, 0},
    {N(map_create), 1254, 3, KIT_MAKES, 0},
    {N(describe_map), 1258, 2, 0, 0, .self = KIT_TYPE_pf_map, .method = N(describe_map)},
    {N(describe_layer), 1261, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(describe_layer)},
    {N(find_layer), 1265, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(find_layer)},
    {N(describe_tile), 1269, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(describe_tile)},
    {N(find_tile), 1274, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(find_tile)},
    {N(object_by_index), 1278, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(object_by_index)},
    {N(object_by_id), 1282, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(object_by_id)},
    {N(restore_map), 1286, 2, KIT_CHANGES, 0, .self = KIT_TYPE_pf_map, .method = N(restore_map)},
    {N(cell_at), 1289, 4, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_map, .method = N(cell_at)},
    {N(draw_object), 1294, 4, 0, 0},
    {N(next_object), 1299, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(next_object)},
    {N(object_box), 1304, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(object_box)},
    {N(tile_at), 1308, 6, 0, 0, .point_at = 3, .self = KIT_TYPE_pf_map, .method = N(tile_at)},
    {N(shape_at), 1315, 5, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_map, .method = N(shape_at)},
    {N(touched_tiles), 1321, 7, KIT_FILLS, 0, .self = KIT_TYPE_pf_map, .method = N(touched_tiles)},
    {N(set_tile), 1329, 7, KIT_CHANGES, 0, .point_at = 3, .self = KIT_TYPE_pf_map, .method = N(set_tile)},
    {N(draw_map), 1337, 3, 0, 0, .variant_at = 2, .variant = KIT_CALL_draw_map_with, .self = KIT_TYPE_pf_map, .method = N(draw_map)},
    {N(draw_map_with), 1341, 4, 0, 0},
    {N(music_sample), 1346, 2, 0, 0, .self = KIT_TYPE_pf_music, .method = N(sample)},
    {N(sound_preset), 1349, 1, 0, 0},
    {N(hear), 1351, 2, 0, 0},
    {N(model_create), 1354, 3, KIT_MAKES, 0},
    {N(model_lathe), 1358, 3, KIT_MAKES, 0},
    {N(describe_model), 1362, 2, 0, 0, .self = KIT_TYPE_pf_model, .method = N(describe)},
    {N(draw_model), 1365, 4, 0, 0, .self = KIT_TYPE_pf_model, .method = N(draw)},
    {N(noise_at), 1370, 3, 0, 0, .point_at = 2},
    {N(random_at), 1374, 5, 0, 0, .point_at = 2},
    {N(min), 1380, 2, 0, 0},
    {N(max), 1383, 2, 0, 0},
    {N(clamp), 1386, 3, 0, 0},
    {N(wrap), 1390, 2, 0, 0},
    {N(floor), 1393, 1, 0, 0},
    {N(round), 1395, 1, 0, 0},
    {N(sqrt), 1397, 1, 0, 0},
    {N(length), 1399, 2, 0, 0, .point_at = 1},
    {N(lerp), 1402, 3, 0, 0},
    {N(approach), 1406, 3, 0, 0},
    {N(sin), 1410, 1, 0, 0},
    {N(cos), 1412, 1, 0, 0},
    {N(atan2), 1414, 2, 0, 0},
    {N(rng_seed), 1417, 1, 0, 0},
    {N(rng_next), 1419, 1, 0, 0, .self = KIT_TYPE_pf_rng, .method = N(next)},
    {N(rng_range), 1421, 3, 0, 0, .self = KIT_TYPE_pf_rng, .method = N(range)},
    {N(online_players), 1425, 1, 0, 0},
    {N(player_present), 1427, 2, 0, 0},
    {N(player_name), 1430, 2, 0, 0},
    {N(local_player), 1433, 1, 0, 0},
    {N(rgb), 1435, 3, 0, 0},
    {N(rgb6), 1439, 3, 0, 0},
    {N(color_to_6bit), 1443, 1, 0, 0},
    {N(color_mix), 1445, 3, 0, 0},
    {N(vga_palette), 1449, 0, 0, 0},
    {N(palette_copy), 1450, 5, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(copy)},
    {N(palette_ramp), 1456, 5, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(ramp)},
    {N(palette_gradient), 1462, 5, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(gradient)},
    {N(palette_fade), 1468, 5, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(fade)},
    {N(palette_mix), 1474, 5, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(mix)},
    {N(palette_cycle), 1480, 4, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(cycle)},
    {N(nearest_color), 1485, 2, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(nearest_color)},
    {N(remap_identity), 1488, 1, KIT_FILLS, 0},
    {N(remap_range), 1490, 3, KIT_FILLS, 0},
    {N(remap_tint), 1494, 4, KIT_FILLS, 0, .self = KIT_TYPE_pf_palette, .method = N(remap_tint)},
    {N(blend_build), 1499, 4, KIT_MAKES|KIT_FILLS, 0, .self = KIT_TYPE_pf_palette, .method = N(blend_build)},
    {N(light_build), 1504, 4, KIT_MAKES|KIT_FILLS, 0, .self = KIT_TYPE_pf_palette, .method = N(light_build)},
    {N(emit_particles), 1509, 5, 0, 0, .self = KIT_TYPE_pf_particle, .method = N(emit)},
    {N(move_particles), 1515, 3, 0, 0, .self = KIT_TYPE_pf_particle, .method = N(move)},
    {N(draw_particles), 1519, 3, 0, 0, .self = KIT_TYPE_pf_particle, .method = N(draw)},
    {N(cell_under), 1523, 2, 0, 0, .self = KIT_TYPE_pf_map, .method = N(cell_under)},
    {N(cell_box), 1526, 2, 0, 0, .self = KIT_TYPE_pf_map, .method = N(cell_box)},
    {N(plan_path), 1529, 6, KIT_FILLS, 0, .self = KIT_TYPE_pf_map, .method = N(plan_path)},
    {N(next_step), 1536, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(next_step)},
    {N(body_approach), 1541, 4, 0, 0, .self = KIT_TYPE_pf_body, .method = N(approach)},
    {N(flow_to_box), 1546, 5, 0, 0, .self = KIT_TYPE_KitFlow, .method = N(to_box)},
    {N(flow_to_cells), 1552, 6, 0, 0, .self = KIT_TYPE_KitFlow, .method = N(to_cells)},
    {N(flow_distance), 1559, 2, 0, 0, .self = KIT_TYPE_KitFlow, .method = N(distance)},
    {N(flow_step), 1562, 2, 0, 0, .self = KIT_TYPE_KitFlow, .method = N(step)},
    {N(body_follow), 1565, 3, 0, 0, .self = KIT_TYPE_pf_body, .method = N(follow)},
    {N(bodies_separate), 1569, 3, 0, 0},
    {N(facing_of), 1573, 2, 0, 0},
    {N(start_people), 1576, 5, 0, 0, .self = KIT_TYPE_pf_town, .method = N(start_people)},
    {N(update_people), 1582, 3, 0, 0, .self = KIT_TYPE_pf_town, .method = N(update_people)},
    {N(town_clock), 1586, 2, 0, 0, .self = KIT_TYPE_pf_town, .method = N(clock)},
    {N(stop_clock), 1589, 3, 0, 0, .self = KIT_TYPE_pf_town, .method = N(stop_clock)},
    {N(skip_minutes), 1593, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(skip_minutes)},
    {N(people_count), 1598, 1, 0, 0, .self = KIT_TYPE_pf_town, .method = N(people_count)},
    {N(find_person), 1600, 2, 0, 0, .self = KIT_TYPE_pf_town, .method = N(find_person)},
    {N(find_place), 1603, 2, 0, 0, .self = KIT_TYPE_pf_town, .method = N(find_place)},
    {N(describe_person), 1606, 3, 0, 0, .self = KIT_TYPE_pf_town, .method = N(describe_person)},
    {N(person_at), 1610, 3, 0, 0, .self = KIT_TYPE_pf_town, .method = N(person_at)},
    {N(people_in), 1614, 6, KIT_FILLS, 0, .self = KIT_TYPE_pf_town, .method = N(people_in)},
    {N(find_path), 1621, 6, KIT_FILLS, 0, .self = KIT_TYPE_pf_town, .method = N(find_path)},
    {N(person_path), 1628, 6, KIT_FILLS, 0, .self = KIT_TYPE_pf_town, .method = N(person_path)},
    {N(hold_person), 1635, 3, 0, 0, .self = KIT_TYPE_pf_town, .method = N(hold_person)},
    {N(release_person), 1639, 3, 0, 0, .self = KIT_TYPE_pf_town, .method = N(release_person)},
    {N(step_person), 1643, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(step_person)},
    {N(send_person), 1648, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(send_person)},
    {N(follow_person), 1653, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(follow_person)},
    {N(face_person), 1658, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(face_person)},
    {N(put_person), 1663, 5, 0, 0, .self = KIT_TYPE_pf_town, .method = N(put_person)},
    {N(remove_person), 1669, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(remove_person)},
    {N(set_trade), 1674, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(set_trade)},
    {N(set_health), 1679, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(set_health)},
    {N(set_coins), 1684, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(set_coins)},
    {N(in_faction), 1689, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(in_faction)},
    {N(set_faction), 1694, 5, 0, 0, .self = KIT_TYPE_pf_town, .method = N(set_faction)},
    {N(faction_attitude), 1700, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(faction_attitude)},
    {N(set_attitude), 1705, 5, 0, 0, .self = KIT_TYPE_pf_town, .method = N(set_attitude)},
    {N(attitude), 1711, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(attitude)},
    {N(decide_dealing), 1716, 4, 0, 0, .self = KIT_TYPE_pf_town, .method = N(decide_dealing)},
    {N(cancel_dealing), 1721, 3, 0, 0, .self = KIT_TYPE_pf_town, .method = N(cancel_dealing)},
    {N(choose_target), 1725, 5, 0, 0, .point_at = 3},
    {N(walker), 1731, 1, 0, 0},
    {N(walker_on), 1733, 2, 0, 0, .self = KIT_TYPE_pf_map, .method = N(walker_on)},
    {N(maze_walk), 1736, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(maze_walk)},
    {N(maze_blocks), 1741, 3, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_map, .method = N(maze_blocks)},
    {N(open_door), 1745, 5, KIT_CHANGES, 0, .point_at = 2, .self = KIT_TYPE_pf_map, .method = N(open_door)},
    {N(hold_doors), 1751, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(hold_doors)},
    {N(move_doors), 1755, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(move_doors)},
    {N(maze_scan), 1759, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(maze_scan)},
    {N(light_cells), 1764, 4, 0, 0, .self = KIT_TYPE_KitGrid, .method = N(light_cells)},
    {N(draw_maze), 1769, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(draw_maze)},
    {N(begin_scene), 1774, 3, 0, 0},
    {N(draw_sky), 1778, 2, 0, 0},
    {N(draw_floor), 1781, 4, 0, 0, .self = KIT_TYPE_pf_image, .method = N(draw_floor)},
    {N(draw_line_3d), 1786, 4, 0, 0},
    {N(scene_distance), 1791, 3, 0, 0, .point_at = 1},
    {N(begin_rehearsal), 1795, 1, 0, 0},
    {N(end_rehearsal), 1797, 4, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(end_rehearsal)},
    {N(look_from), 1802, 4, 0, 0, .self = KIT_TYPE_KitGrid, .method = N(look_from)},
    {N(can_see), 1807, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(can_see)},
    {N(sight_at), 1812, 3, 0, 0, .self = KIT_TYPE_KitGrid, .method = N(sight_at)},
    {N(draw_fog), 1816, 4, 0, 0, .self = KIT_TYPE_pf_map, .method = N(draw_fog)},
    {N(describe_music), 1821, 2, 0, 0, .self = KIT_TYPE_pf_music, .method = N(describe)},
    {N(play_sound), 1824, 2, KIT_UPDATE|KIT_HEARD, 0, .variant_at = 2, .variant = KIT_CALL_play_sound_with, .self = KIT_TYPE_pf_sound, .method = N(play)},
    {N(play_sound_with), 1827, 3, KIT_UPDATE|KIT_HEARD, 0},
    {N(loop_sound), 1831, 4, KIT_UPDATE|KIT_HEARD, 0, .self = KIT_TYPE_pf_sound, .method = N(loop)},
    {N(change_channel), 1836, 3, KIT_UPDATE, 0},
    {N(stop_channel), 1840, 2, KIT_UPDATE, 0},
    {N(play_sample), 1843, 7, KIT_UPDATE|KIT_HEARD, 0, .self = KIT_TYPE_pf_music, .method = N(play_sample)},
    {N(play_music), 1851, 2, KIT_UPDATE|KIT_HEARD, 0, .variant_at = 2, .variant = KIT_CALL_play_music_with, .self = KIT_TYPE_pf_music, .method = N(play)},
    {N(play_music_with), 1854, 3, KIT_UPDATE|KIT_HEARD, 0},
    {N(stop_music), 1858, 2, KIT_UPDATE, 0},
    {N(seek_music), 1861, 2, KIT_UPDATE, 0},
    {N(now_playing), 1864, 1, 0, 0},
    {N(vec3_add), 1866, 2, 0, 0},
    {N(vec3_sub), 1869, 2, 0, 0},
    {N(vec3_scale), 1872, 2, 0, 0},
    {N(vec3_dot), 1875, 2, 0, 0},
    {N(vec3_cross), 1878, 2, 0, 0},
    {N(vec3_length), 1881, 1, 0, 0},
    {N(vec3_unit), 1883, 1, 0, 0},
    {N(matrix_of), 1885, 1, 0, 0},
    {N(matrix_mul), 1887, 2, 0, 0, .self = KIT_TYPE_pf_matrix, .method = N(mul)},
    {N(matrix_apply), 1890, 2, 0, 0, .self = KIT_TYPE_pf_matrix, .method = N(apply)},
    {N(eye), 1893, 1, 0, 0},
    {N(eye_look_at), 1895, 2, 0, 0, .self = KIT_TYPE_pf_eye, .method = N(look_at)},
    {N(eye_orbit), 1898, 3, 0, 0, .self = KIT_TYPE_pf_eye, .method = N(orbit)},
    {N(project), 1902, 3, 0, 0, .self = KIT_TYPE_pf_eye, .method = N(project)},
    {N(curve_of), 1906, 4, 0, 0},
    {N(curve_between), 1911, 4, 0, 0},
    {N(spline_through), 1916, 4, 0, 0},
    {N(spline_length), 1921, 2, 0, 0},
    {N(spline_at), 1924, 3, 0, 0},
    {N(spline_nearest), 1928, 3, 0, 0},
    {N(platform), 1932, 1, 0, 0},
    {N(describe_terrain), 1934, 1, 0, 0, .self = KIT_TYPE_pf_map, .method = N(describe)},
    {N(camera_on), 1936, 3, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_map, .method = N(camera_on)},
    {N(find_object), 1940, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(find_object)},
    {N(find_box), 1944, 2, 0, 0, .self = KIT_TYPE_pf_map, .method = N(find_box)},
    {N(cell_center), 1947, 2, 0, 0, .self = KIT_TYPE_pf_map, .method = N(cell_center)},
    {N(cell_corners), 1950, 3, KIT_FILLS, 0, .self = KIT_TYPE_pf_map, .method = N(cell_corners)},
    {N(cell_neighbors), 1954, 3, KIT_FILLS, 0, .self = KIT_TYPE_pf_map, .method = N(cell_neighbors)},
    {N(cell_distance), 1958, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(cell_distance)},
    {N(cell_tile), 1962, 4, 0, 0, .point_at = 3, .self = KIT_TYPE_pf_map, .method = N(cell_tile)},
    {N(cell_shape), 1967, 3, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_map, .method = N(cell_shape)},
    {N(find_cells), 1971, 5, KIT_FILLS, 0, .self = KIT_TYPE_pf_map, .method = N(find_cells)},
    {N(touches), 1977, 4, KIT_FILLS, 0, .self = KIT_TYPE_pf_map, .method = N(touches)},
    {N(set_cell), 1982, 3, KIT_CHANGES, 0, .self = KIT_TYPE_pf_map, .method = N(set_cell)},
    {N(paint_cell), 1986, 3, KIT_CHANGES, 0, .self = KIT_TYPE_pf_map, .method = N(paint_cell)},
    {N(join_tiles), 1990, 3, KIT_CHANGES, 0, .self = KIT_TYPE_pf_map, .method = N(join_tiles)},
    {N(draw_terrain), 1994, 2, 0, 0, .variant_at = 2, .variant = KIT_CALL_draw_terrain_with, .self = KIT_TYPE_pf_map, .method = N(draw)},
    {N(draw_terrain_with), 1997, 3, 0, 0},
    {N(draw_text), 2001, 5, 0, 4, .point_at = 1, .variant_at = 3, .variant = KIT_CALL_draw_text_with},
    {N(draw_text_with), 2007, 5, 0, 4, .point_at = 1},
    {N(measure_text), 2013, 3, 0, 2},
    {N(font_create), 2017, 3, KIT_MAKES, 0},
    {N(ease), 2021, 2, 0, 0},
    {N(timer), 2024, 1, 0, 0},
    {N(timer_start), 2026, 2, 0, 0, .self = KIT_TYPE_pf_timer, .method = N(start)},
    {N(timer_update), 2029, 1, 0, 0, .self = KIT_TYPE_pf_timer, .method = N(update)},
    {N(timer_every), 2031, 2, 0, 0, .self = KIT_TYPE_pf_timer, .method = N(every)},
    {N(timer_cooldown), 2034, 3, 0, 0, .self = KIT_TYPE_pf_timer, .method = N(cooldown)},
    {N(timer_progress), 2038, 1, 0, 0, .self = KIT_TYPE_pf_timer, .method = N(progress)},
    {N(tween), 2040, 1, 0, 0},
    {N(tween_to), 2042, 4, 0, 0, .self = KIT_TYPE_pf_tween, .method = N(to)},
    {N(tween_update), 2047, 1, 0, 0, .self = KIT_TYPE_pf_tween, .method = N(update)},
    {N(scenes), 2049, 1, 0, 0},
    {N(scenes_go), 2051, 3, 0, 0, .self = KIT_TYPE_pf_scenes, .method = N(go)},
    {N(scenes_update), 2055, 1, 0, 0, .self = KIT_TYPE_pf_scenes, .method = N(update)},
    {N(scenes_cover), 2057, 1, 0, 0, .self = KIT_TYPE_pf_scenes, .method = N(cover)},
    {N(load_town), 2059, 3, KIT_MAKES, 0},
    {N(look_build), 2063, 3, KIT_FILLS, 0, .self = KIT_TYPE_pf_palette, .method = N(look_build)},
    {N(draw_border), 2067, 3, 0, 0, .self = KIT_TYPE_pf_image, .method = N(draw_border)},
    {N(draw_panel), 2071, 3, 0, 0},
    {N(open_menu), 2075, 2, 0, 0, .self = KIT_TYPE_pf_menu, .method = N(open_menu)},
    {N(add_menu_item), 2078, 3, 0, 3, .self = KIT_TYPE_pf_menu, .method = N(add_item)},
    {N(close_menu), 2082, 1, 0, 0, .self = KIT_TYPE_pf_menu, .method = N(close)},
    {N(draw_menu), 2084, 3, 0, 0, .self = KIT_TYPE_pf_menu, .method = N(draw)},
    {N(dialogue), 2088, 1, 0, 0},
    {N(open_dialogue), 2090, 3, 0, 3, .self = KIT_TYPE_pf_dialogue, .method = N(open_dialogue)},
    {N(draw_dialogue), 2094, 3, 0, 0, .self = KIT_TYPE_pf_dialogue, .method = N(draw)},
    {N(point_add), 2098, 2, 0, 0},
    {N(point_sub), 2101, 2, 0, 0},
    {N(point_scale), 2104, 2, 0, 0},
    {N(point_dot), 2107, 2, 0, 0},
    {N(point_rotate), 2110, 2, 0, 0},
    {N(point_lerp), 2113, 3, 0, 0},
    {N(point_resize), 2117, 2, 0, 0},
    {N(point_limit), 2120, 2, 0, 0},
    {N(distance), 2123, 2, 0, 0},
    {N(towards), 2126, 3, 0, 0},
    {N(polar), 2130, 2, 0, 0},
    {N(heading), 2133, 2, 0, 0},
    {N(turn_between), 2136, 2, 0, 0},
    {N(turn_towards), 2139, 3, 0, 0},
    {N(direction), 2143, 2, 0, 0},
    {N(rect_center), 2146, 1, 0, 0},
    {N(rect_around), 2148, 3, 0, 0},
    {N(room_count), 2152, 2, 0, 0, .self = KIT_TYPE_pf_world, .method = N(room_count)},
    {N(room_by_index), 2155, 3, 0, 0, .self = KIT_TYPE_pf_world, .method = N(room_by_index)},
    {N(room_at), 2159, 4, 0, 0, .point_at = 2, .self = KIT_TYPE_pf_world, .method = N(room_at)},
    {N(room_of), 2164, 3, 0, 0, .self = KIT_TYPE_pf_world, .method = N(room_of)},
    {N(draw_world), 2168, 4, 0, 0, .self = KIT_TYPE_pf_world, .method = N(draw)},
    {N(grid), 2173, 4, 0, 0},
    {N(grid_get), 2178, 3, 0, 0, .point_at = 2, .self = KIT_TYPE_KitGrid, .method = N(get)},
    {N(grid_set), 2182, 4, 0, 0, .point_at = 2, .self = KIT_TYPE_KitGrid, .method = N(set)},
    {N(grid_fill), 2187, 2, 0, 0, .self = KIT_TYPE_KitGrid, .method = N(fill)},
    {N(draw_on), 2190, 3, 0, 0},
    {N(width), 2194, 1, 0, 0},
    {N(height), 2196, 1, 0, 0},
    {N(draw_images), 2198, 5, 0, 0, .self = KIT_TYPE_pf_image, .method = N(draw_images)},
    {N(draw_points), 2204, 4, 0, 0},
    {N(palette), 2209, 3, 0, 0},
    {N(set_palette), 2213, 2, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(set)},
    {N(set_color), 2216, 4, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(set_color)},
    {N(get_color), 2221, 3, 0, 0, .self = KIT_TYPE_pf_palette, .method = N(get_color)},
    {N(remap), 2225, 1, 0, 0},
    {N(particles), 2227, 2, 0, 0},
    {N(find_objects), 2230, 3, 0, 0, .self = KIT_TYPE_pf_map, .method = N(find_objects)},
    {N(flow), 2234, 1, 0, 0},
    {N(menu), 2236, 1, 0, 0},
    {N(waveform), 2238, 2, 0, 0},
};

const KitAbsence pf__kit_absences[] = {
    {"the player runs the loop; define init, update and draw", "run run_offline open "
    "next_tick wants_frame close state flip " },
    {"a failure is a Lua error", "OK ERROR_MISSING ERROR_SYSTEM ERROR_DAMAGED "
    "ERROR_UNSUPPORTED ERROR_LIMIT ERROR_MEMORY ERROR_ARGUMENT " },
    {"the kit frees what is no longer needed", "bytes_free canvas_destroy data_destroy "
    "image_free map_free model_free font_free town_destroy " },
    {"the player has the only one", "gfx_create gfx_destroy gfx_kernels app_gfx "
    "mixer_create mixer_destroy mixer_add_sound mixer_make_sound mixer_load_sound "
    "mixer_load_music mixer_free_sound mixer_free_music mixer_describe_music "
    "mixer_play mixer_change mixer_stop mixer_play_music mixer_seek_music "
    "mixer_set_volumes mixer_pause mixer_status mixer_render mixer_decode " },
    {"see pf.grid, pf.draw_on and pf.copy_rect", "canvas_create canvas_wrap page "
    "copy_page image_canvas " },
    {"see pf.download", "canvas_to_rgb canvas_hash " },
    {"pf.load_data gives plain tables", "DATA_NONE DATA_BOOL DATA_NUMBER DATA_TEXT "
    "DATA_LIST DATA_OBJECT data_kind_of data_get data_count data_by_index "
    "data_key data_int data_number data_bool data_text data_color data_choice "
    "data_fault data_reject_unread data_check " },
    {"a game loads assets by name", "data_decode file_read file_write picture_read "
    "picture_write map_read world_read PICTURE_UNKNOWN PICTURE_PNG PICTURE_PCX "
    "PICTURE_GIF PICTURE_BMP PICTURE_BSAVE PICTURE_LBM PICTURE_FLIC "
    "PICTURE_ASEPRITE PICTURE_JPEG PICTURE_RAW PICTURE_SHEET picture_decode "
    "picture_encode picture_from_canvas picture_destroy picture_frame_rgba "
    "image_from_picture PALETTE_UNKNOWN PALETTE_JASC PALETTE_GIMP PALETTE_HEX "
    "PALETTE_RAW PALETTE_RAW6 palette_decode palette_encode town_create " },
    {"see pf.random and pf.rng_seed", "app_rng " },
    {"a save takes any table", "write_fields read_fields set_save_layout " },
    {"a level keeps its own changes; see pf.set_tile and pf.restore_map", "bind_layer "
    "reset_changes changes_left reset_cells " },
    {"what is loaded differs between machines; load it again, which costs nothing", "find_image "
    "find_map object_by_key find_sound find_music " },
    {"`properties` is a plain table", "PROPERTY_TEXT PROPERTY_INT PROPERTY_FLOAT "
    "PROPERTY_BOOL PROPERTY_COLOR PROPERTY_FILE PROPERTY_OBJECT PROPERTY_CLASS "
    "find_property property_int property_number property_bool property_text "
    "property_color " },
    {"it is 1", "ONE " },
    {"Lua's own arithmetic is the same on every machine", "mul div sinf cosf atan2f "
    },
    {"a table does the same", "MAX_POOL_ITEMS pool_add pool_remove pool_remove_all "
    "pool_count pool_id pool_find " },
    {"keep the world in a table, and use pf.write_save and pf.read_save", "reset_game "
    "save_game restore_game " },
    {"it runs events for a game in C; a coroutine does the same", "MAX_VARIABLE_BYTES "
    "reset_variables variable set_variable variable_by_index MAX_EVENT_BYTES "
    "MAX_EVENTS JOURNAL_BYTES MAX_ARGUMENTS MAX_RESULT_BYTES NIL BOOL NUMBER "
    "TEXT return_bool return_number return_text return_error load_scripts "
    "has_event start_event run_events talk talk_event trigger_events "
    "end_battle " },
    {"a menu that waits gives nil", "WAITING " },
    {"it is for porting DOS programs", "vga_open vga_close VGA_TEXT VGA_13H "
    "VGA_MODE_Y VGA_MODE_X vga_set_mode vga_print vga_wait_retrace vga_wait "
    "vga_inp vga_outp vga_outpw VGA_MEMORY_SIZE vga_peek vga_poke vga_pointer "
    "vga_segment vga_bsave vga_bload VGA_XOR VGA_PSET VGA_PRESET VGA_AND "
    "VGA_OR vga_get vga_put vga_interrupt vga_vector vga_set_vector "
    "vga_allow_interrupts vga_key_held " },
    {0}
};

const luaL_Reg pf__kit_runtime_calls[] = {
    {"write_save", pf__lua_write_save},
    {"read_save", pf__lua_read_save},
    {"describe_slot", pf__lua_describe_slot},
    {"game", pf__lua_describe_game},
    {0}
};

void pf__kit_invoke(int binding, void **a, void *r) {
    switch (binding) {
    case KIT_CALL_load_image: *(pf_image *)r = pf__kit_load_image(a[0], V(const char *, 1)); break;
    case KIT_CALL_load_sprite: *(pf_image *)r = pf_load_sprite(a[0], V(const char *, 1)); break;
    case KIT_CALL_load_sheet: *(pf_image *)r = pf__kit_load_sheet(a[0], V(const char *, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_load_image_with: *(pf_image *)r = pf_load_image_with(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_palette: *(int *)r = pf__kit_load_palette(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_font: *(pf_font *)r = pf_load_font(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_map: *(pf_map *)r = pf__kit_load_map(a[0], V(const char *, 1)); break;
    case KIT_CALL_load_map_with: *(pf_map *)r = pf_load_map_with(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_world: *(pf_world *)r = pf_load_world(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_model: *(pf_model *)r = pf_load_model(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_sound: *(pf_sound *)r = pf_load_sound(a[0], V(const char *, 1)); break;
    case KIT_CALL_load_sound_with: *(pf_sound *)r = pf_load_sound_with(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_make_sound: *(pf_sound *)r = pf_make_sound(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_make_sfxr: *(pf_sound *)r = pf_make_sfxr(a[0], V(const char *, 1), V(const char *, 2)); break;
    case KIT_CALL_add_sound: *(pf_sound *)r = pf_add_sound(a[0], a[1]); break;
    case KIT_CALL_load_music: *(pf_music *)r = pf_load_music(a[0], V(const char *, 1)); break;
    case KIT_CALL_load_music_with: *(pf_music *)r = pf_load_music_with(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_data: *(pf_data * *)r = pf_load_data(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_load_bytes: *(Pushed *)r = pf__kit_load_bytes(a[0], V(const char *, 1)); break;
    case KIT_CALL_asset_exists: *(bool *)r = pf_asset_exists(a[0], V(const char *, 1)); break;
    case KIT_CALL_list_assets: *(const void * *)r = pf_list_assets(a[0], V(const char *, 1)); break;
    case KIT_CALL_file_argument: *(const char * *)r = pf_file_argument(a[0]); break;
    case KIT_CALL_rects_overlap: *(bool *)r = pf_rects_overlap(V(pf_rect, 0), V(pf_rect, 1)); break;
    case KIT_CALL_rect_contains: *(bool *)r = pf_rect_contains(V(pf_rect, 0), V(int, 1), V(int, 2)); break;
    case KIT_CALL_rect_intersection: *(pf_rect *)r = pf_rect_intersection(V(pf_rect, 0), V(pf_rect, 1)); break;
    case KIT_CALL_hash: *(uint64_t *)r = pf__kit_hash(a[0], V(int, 1), V(uint64_t, 2)); break;
    case KIT_CALL_body: *(pf_body *)r = V(pf_body, 0); break;
    case KIT_CALL_platform_move: pf_platform_move(a[0]); break;
    case KIT_CALL_platform_move_to: pf_platform_move_to(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_body_move: *(bool *)r = pf_body_move(a[0], a[1]); break;
    case KIT_CALL_body_slide: *(bool *)r = pf_body_slide(a[0], a[1]); break;
    case KIT_CALL_body_walk: *(bool *)r = pf_body_walk(a[0], a[1], V(pf_point, 2), V(pf_fixed, 3)); break;
    case KIT_CALL_body_climb: *(bool *)r = pf_body_climb(a[0], a[1], V(pf_fixed, 2)); break;
    case KIT_CALL_box_fits: *(bool *)r = pf_box_fits(a[0], V(pf_rect, 1)); break;
    case KIT_CALL_floor_distance: *(int *)r = pf_floor_distance(a[0], V(pf_rect, 1), V(int, 2)); break;
    case KIT_CALL_cast_ray: *(pf_ray *)r = pf_cast_ray(a[0], V(pf_point, 1), V(pf_point, 2)); break;
    case KIT_CALL_line_of_sight: *(bool *)r = pf_line_of_sight(a[0], V(pf_point, 1), V(pf_point, 2)); break;
    case KIT_CALL_crowd_build: *(Pushed *)r = pf__kit_crowd_build(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_crowd_find: *(int *)r = pf_crowd_find(a[0], V(pf_rect, 1), a[2], V(int, 3)); break;
    case KIT_CALL_crowd_nearest: *(int *)r = pf_crowd_nearest(a[0], V(pf_point, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_crowd_pairs: *(int *)r = pf_crowd_pairs(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_camera: *(pf_camera *)r = V(pf_camera, 0); break;
    case KIT_CALL_camera_follow: pf_camera_follow(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_camera_jump: pf_camera_jump(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_camera_shake: pf_camera_shake(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_camera_view: *(pf_rect *)r = pf_camera_view(a[0]); break;
    case KIT_CALL_camera_to_world: *(pf_point *)r = pf_camera_to_world(a[0], V(pf_point, 1)); break;
    case KIT_CALL_use_camera: pf_use_camera(a[0], a[1]); break;
    case KIT_CALL_set_viewport: pf_set_viewport(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4)); break;
    case KIT_CALL_set_origin: pf_set_origin(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_reset_view: pf_reset_view(a[0]); break;
    case KIT_CALL_upload: pf__kit_upload(a[0], a[1], V(pf_rect, 2), a[3], V(int, 4), V(pf_pixel_order, 5)); break;
    case KIT_CALL_download: *(Pushed *)r = pf__kit_download(a[0], a[1], V(pf_rect, 2), V(pf_pixel_order, 3)); break;
    case KIT_CALL_scanline_color: pf_scanline_color(a[0], V(int, 1), V(int, 2), V(pf_color, 3)); break;
    case KIT_CALL_scanline_palette: pf_scanline_palette(a[0], V(int, 1), a[2]); break;
    case KIT_CALL_scanline_offset: pf_scanline_offset(a[0], V(int, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_reset_scanlines: pf_reset_scanlines(a[0]); break;
    case KIT_CALL_held: *(bool *)r = pf_held(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_pressed: *(bool *)r = pf_pressed(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_released: *(bool *)r = pf_released(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_repeated: *(bool *)r = pf_repeated(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_axis_x: *(int *)r = pf_axis_x(a[0], V(int, 1)); break;
    case KIT_CALL_axis_y: *(int *)r = pf_axis_y(a[0], V(int, 1)); break;
    case KIT_CALL_stick: *(pf_point *)r = pf_stick(a[0], V(int, 1)); break;
    case KIT_CALL_aim: *(pf_point *)r = pf_aim(a[0], V(int, 1)); break;
    case KIT_CALL_aim_with_mouse: pf_aim_with_mouse(a[0], V(int, 1), V(pf_point, 2)); break;
    case KIT_CALL_strength: *(pf_fixed *)r = pf_strength(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_any_pressed: *(bool *)r = pf_any_pressed(a[0]); break;
    case KIT_CALL_interrupted: *(bool *)r = pf_interrupted(a[0]); break;
    case KIT_CALL_rumble: pf_rumble(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4)); break;
    case KIT_CALL_key_held: *(bool *)r = pf_key_held(a[0], V(pf_key, 1)); break;
    case KIT_CALL_key_pressed: *(bool *)r = pf_key_pressed(a[0], V(pf_key, 1)); break;
    case KIT_CALL_key_released: *(bool *)r = pf_key_released(a[0], V(pf_key, 1)); break;
    case KIT_CALL_typed_text: *(const char * *)r = pf_typed_text(a[0]); break;
    case KIT_CALL_expect_text: pf_expect_text(a[0]); break;
    case KIT_CALL_edit_text: *(Pushed *)r = pf__kit_edit_text(a[0], V(const char *, 1), V(int, 2)); break;
    case KIT_CALL_spell_text: *(Pushed *)r = pf__kit_spell_text(a[0], V(int, 1), V(const char *, 2), V(int, 3)); break;
    case KIT_CALL_mouse: *(pf_point *)r = pf_mouse(a[0]); break;
    case KIT_CALL_mouse_motion: *(pf_point *)r = pf_mouse_motion(a[0]); break;
    case KIT_CALL_mouse_wheel: *(int *)r = pf_mouse_wheel(a[0]); break;
    case KIT_CALL_mouse_held: *(bool *)r = pf_mouse_held(a[0], V(pf_mouse_button, 1)); break;
    case KIT_CALL_mouse_pressed: *(bool *)r = pf_mouse_pressed(a[0], V(pf_mouse_button, 1)); break;
    case KIT_CALL_mouse_released: *(bool *)r = pf_mouse_released(a[0], V(pf_mouse_button, 1)); break;
    case KIT_CALL_set_pointer_mode: pf_set_pointer_mode(a[0], V(pf_pointer_mode, 1)); break;
    case KIT_CALL_control_name: *(const char * *)r = pf_control_name(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_update_menu: *(int *)r = pf_update_menu(a[0], a[1], a[2]); break;
    case KIT_CALL_update_dialogue: *(int *)r = pf_update_dialogue(a[0], a[1], a[2]); break;
    case KIT_CALL_read_menu_input: *(pf_menu_input *)r = pf_read_menu_input(a[0], V(int, 1)); break;
    case KIT_CALL_clear: pf_clear(a[0], V(int, 1)); break;
    case KIT_CALL_draw_point: pf_draw_point(a[0], V(int, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_read_point: *(int *)r = pf_read_point(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_draw_line: pf_draw_line(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5)); break;
    case KIT_CALL_draw_rect: pf_draw_rect(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5)); break;
    case KIT_CALL_fill_rect: pf_fill_rect(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5)); break;
    case KIT_CALL_remap_rect: pf_remap_rect(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), a[5]); break;
    case KIT_CALL_draw_ellipse: pf_draw_ellipse(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5)); break;
    case KIT_CALL_fill_ellipse: pf_fill_ellipse(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5)); break;
    case KIT_CALL_draw_triangle: pf_draw_triangle(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5), V(int, 6), V(int, 7)); break;
    case KIT_CALL_draw_polygon: pf_draw_polygon(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_fill_triangle: pf_fill_triangle(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5), V(int, 6), V(int, 7)); break;
    case KIT_CALL_fill_polygon: pf_fill_polygon(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_flood_fill: *(bool *)r = pf_flood_fill(a[0], V(int, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_draw_point_with: pf_draw_point_with(a[0], V(int, 1), V(int, 2), a[3]); break;
    case KIT_CALL_draw_line_with: pf_draw_line_with(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), a[5]); break;
    case KIT_CALL_draw_rect_with: pf_draw_rect_with(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), a[5]); break;
    case KIT_CALL_fill_rect_with: pf_fill_rect_with(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), a[5]); break;
    case KIT_CALL_draw_ellipse_with: pf_draw_ellipse_with(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), a[5]); break;
    case KIT_CALL_fill_ellipse_with: pf_fill_ellipse_with(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), a[5]); break;
    case KIT_CALL_draw_triangle_with: pf_draw_triangle_with(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5), V(int, 6), a[7]); break;
    case KIT_CALL_fill_triangle_with: pf_fill_triangle_with(a[0], V(int, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5), V(int, 6), a[7]); break;
    case KIT_CALL_draw_polygon_with: pf_draw_polygon_with(a[0], a[1], V(int, 2), a[3]); break;
    case KIT_CALL_fill_polygon_with: pf_fill_polygon_with(a[0], a[1], V(int, 2), a[3]); break;
    case KIT_CALL_draw_image: pf_draw_image(a[0], V(pf_image, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_draw_image_with: pf_draw_image_with(a[0], V(pf_image, 1), V(int, 2), V(int, 3), a[4]); break;
    case KIT_CALL_draw_rotated: pf_draw_rotated(a[0], V(pf_image, 1), V(int, 2), V(int, 3), V(pf_fixed, 4), V(pf_fixed, 5), a[6]); break;
    case KIT_CALL_draw_textured: pf_draw_textured(a[0], V(pf_image, 1), a[2], a[3]); break;
    case KIT_CALL_draw_pixels: pf__kit_draw_pixels(a[0], a[1], a[2], V(int, 3), V(int, 4), a[5]); break;
    case KIT_CALL_copy_rect: pf_copy_rect(a[0], V(int, 1), V(int, 2), a[3], V(pf_rect, 4)); break;
    case KIT_CALL_images_overlap: *(bool *)r = pf_images_overlap(a[0], V(pf_placed, 1), V(pf_placed, 2)); break;
    case KIT_CALL_image_overlaps_rect: *(bool *)r = pf_image_overlaps_rect(a[0], V(pf_placed, 1), V(pf_rect, 2)); break;
    case KIT_CALL_draw_reflection: pf_draw_reflection(a[0], V(pf_rect, 1), V(int, 2), a[3]); break;
    case KIT_CALL_draw_transition: pf_draw_transition(a[0], V(int, 1), a[2]); break;
    case KIT_CALL_transition_amount: *(int *)r = pf_transition_amount(V(int, 0), V(int, 1)); break;
    case KIT_CALL_draw_scene_change: pf_draw_scene_change(a[0], a[1], a[2]); break;
    case KIT_CALL_stoke_fire: pf_stoke_fire(a[0], a[1], a[2]); break;
    case KIT_CALL_burn_fire: pf_burn_fire(a[0], a[1], a[2]); break;
    case KIT_CALL_blur_scene: pf_blur_scene(a[0], a[1]); break;
    case KIT_CALL_tick: *(int *)r = pf_tick(a[0]); break;
    case KIT_CALL_random: *(int *)r = pf__kit_random(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_played_version: *(const char * *)r = pf_played_version(a[0]); break;
    case KIT_CALL_param: *(const char * *)r = pf_param(a[0], V(const char *, 1), V(const char *, 2)); break;
    case KIT_CALL_param_int: *(int *)r = pf_param_int(a[0], V(const char *, 1), V(int, 2), V(int, 3), V(int, 4)); break;
    case KIT_CALL_save_failed: *(bool *)r = pf_save_failed(a[0], V(const char *, 1)); break;
    case KIT_CALL_show_options: pf_show_options(a[0]); break;
    case KIT_CALL_quit: pf_quit(a[0]); break;
    case KIT_CALL_fail: pf_fail(a[0], "%s", V(const char *, 1)); break;
    case KIT_CALL_app_palette: *(Pushed *)r = pf__kit_app_palette(a[0]); break;
    case KIT_CALL_image_create: *(pf_image *)r = pf_image_create(a[0], a[1], a[2]); break;
    case KIT_CALL_image_from_text: *(pf_image *)r = pf_image_from_text(a[0], a[1], a[2]); break;
    case KIT_CALL_image_capture: *(Pushed *)r = pf__kit_image_capture(a[0], a[1], V(pf_rect, 2)); break;
    case KIT_CALL_image_set_key: pf_image_set_key(a[0], V(pf_image, 1), V(int, 2)); break;
    case KIT_CALL_image_pixels: *(pf_pixels *)r = pf_image_pixels(a[0], V(pf_image, 1)); break;
    case KIT_CALL_frame: *(pf_image *)r = pf_frame(V(pf_image, 0), V(int, 1)); break;
    case KIT_CALL_find_frame: *(pf_image *)r = pf_find_frame(a[0], V(pf_image, 1), V(const char *, 2)); break;
    case KIT_CALL_frame_count: *(int *)r = pf_frame_count(a[0], V(pf_image, 1)); break;
    case KIT_CALL_animation_add: *(bool *)r = pf_animation_add(a[0], V(pf_image, 1), a[2], a[3]); break;
    case KIT_CALL_animate: *(pf_image *)r = pf_animate(a[0], V(pf_image, 1), V(const char *, 2), V(int, 3)); break;
    case KIT_CALL_animation_ticks: *(int *)r = pf_animation_ticks(a[0], V(pf_image, 1), V(const char *, 2)); break;
    case KIT_CALL_has_animation: *(bool *)r = pf_has_animation(a[0], V(pf_image, 1), V(const char *, 2)); break;
    case KIT_CALL_image_slice: *(pf_slice *)r = pf_image_slice(a[0], V(pf_image, 1), V(const char *, 2)); break;
    case KIT_CALL_cycle_colors: pf_cycle_colors(a[0], V(pf_image, 1), V(int, 2)); break;
    case KIT_CALL_light_table_build: pf_light_table_build(a[0], a[1], a[2]); break;
    case KIT_CALL_draw_lighting: *(bool *)r = pf_draw_lighting(a[0], a[1]); break;
    case KIT_CALL_light_at: *(int *)r = pf_light_at(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_tile_number: *(int *)r = pf_tile_number(V(pf_tile, 0)); break;
    case KIT_CALL_tile_flip: *(int *)r = pf_tile_flip(V(pf_tile, 0)); break;
    case KIT_CALL_flipped_tile: *(pf_tile *)r = pf_flipped_tile(V(pf_tile, 0), V(int, 1)); break;
    case KIT_CALL_map_create: *(pf_map *)r = pf_map_create(a[0], a[1], a[2]); break;
    case KIT_CALL_describe_map: *(pf_map_info *)r = pf_describe_map(a[0], V(pf_map, 1)); break;
    case KIT_CALL_describe_layer: *(pf_layer_info *)r = pf_describe_layer(a[0], V(pf_map, 1), V(int, 2)); break;
    case KIT_CALL_find_layer: *(int *)r = pf_find_layer(a[0], V(pf_map, 1), V(const char *, 2)); break;
    case KIT_CALL_describe_tile: *(pf_tile_info *)r = pf_describe_tile(a[0], V(pf_map, 1), V(pf_tile, 2), V(int, 3)); break;
    case KIT_CALL_find_tile: *(pf_tile *)r = pf_find_tile(a[0], V(pf_map, 1), V(const char *, 2)); break;
    case KIT_CALL_object_by_index: *(const pf_object * *)r = pf_object_by_index(a[0], V(pf_map, 1), V(int, 2)); break;
    case KIT_CALL_object_by_id: *(const pf_object * *)r = pf_object_by_id(a[0], V(pf_map, 1), V(int, 2)); break;
    case KIT_CALL_restore_map: pf__kit_restore_map(a[0], V(pf_map, 1)); break;
    case KIT_CALL_cell_at: *(pf_point *)r = pf_cell_at(a[0], V(pf_map, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_draw_object: pf_draw_object(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_next_object: *(const pf_object * *)r = pf_next_object(a[0], V(pf_map, 1), V(const char *, 2), a[3]); break;
    case KIT_CALL_object_box: *(pf_rect *)r = pf_object_box(a[0], V(pf_map, 1), V(const char *, 2)); break;
    case KIT_CALL_tile_at: *(pf_tile *)r = pf_tile_at(a[0], V(pf_map, 1), a[2], V(int, 3), V(int, 4), V(int, 5)); break;
    case KIT_CALL_shape_at: *(pf_shape *)r = pf_shape_at(a[0], V(pf_map, 1), a[2], V(int, 3), V(int, 4)); break;
    case KIT_CALL_touched_tiles: *(int *)r = pf_touched_tiles(a[0], V(pf_map, 1), a[2], V(pf_rect, 3), V(const char *, 4), a[5], V(int, 6)); break;
    case KIT_CALL_set_tile: *(bool *)r = pf_set_tile(a[0], V(pf_map, 1), a[2], V(int, 3), V(int, 4), V(int, 5), V(pf_tile, 6)); break;
    case KIT_CALL_draw_map: pf_draw_map(a[0], V(pf_map, 1), a[2]); break;
    case KIT_CALL_draw_map_with: pf_draw_map_with(a[0], V(pf_map, 1), a[2], a[3]); break;
    case KIT_CALL_music_sample: *(pf_sound *)r = pf_music_sample(V(pf_music, 0), V(int, 1)); break;
    case KIT_CALL_sound_preset: *(const pf_recipe * *)r = pf_sound_preset(V(pf_preset, 0)); break;
    case KIT_CALL_hear: *(pf_play_options *)r = pf_hear(a[0], V(pf_motion, 1)); break;
    case KIT_CALL_model_create: *(pf_model *)r = pf_model_create(a[0], a[1], a[2]); break;
    case KIT_CALL_model_lathe: *(pf_model *)r = pf_model_lathe(a[0], a[1], a[2]); break;
    case KIT_CALL_describe_model: *(pf_model_info *)r = pf_describe_model(a[0], V(pf_model, 1)); break;
    case KIT_CALL_draw_model: pf_draw_model(a[0], V(pf_model, 1), V(pf_matrix, 2), a[3]); break;
    case KIT_CALL_noise_at: *(pf_fixed *)r = pf_noise_at(a[0], V(int32_t, 1), V(int32_t, 2)); break;
    case KIT_CALL_random_at: *(int *)r = pf_random_at(V(uint32_t, 0), V(int32_t, 1), V(int32_t, 2), V(int, 3), V(int, 4)); break;
    case KIT_CALL_min: *(double *)r = pf__kit_min(V(double, 0), V(double, 1)); break;
    case KIT_CALL_max: *(double *)r = pf__kit_max(V(double, 0), V(double, 1)); break;
    case KIT_CALL_clamp: *(double *)r = pf__kit_clamp(V(double, 0), V(double, 1), V(double, 2)); break;
    case KIT_CALL_wrap: *(double *)r = pf__kit_wrap(V(double, 0), V(double, 1)); break;
    case KIT_CALL_floor: *(double *)r = pf__kit_floor(V(double, 0)); break;
    case KIT_CALL_round: *(double *)r = pf__kit_round(V(double, 0)); break;
    case KIT_CALL_sqrt: *(double *)r = pf__kit_sqrt(V(double, 0)); break;
    case KIT_CALL_length: *(double *)r = pf__kit_length(V(double, 0), V(double, 1)); break;
    case KIT_CALL_lerp: *(double *)r = pf__kit_lerp(V(double, 0), V(double, 1), V(double, 2)); break;
    case KIT_CALL_approach: *(double *)r = pf__kit_approach(V(double, 0), V(double, 1), V(double, 2)); break;
    case KIT_CALL_sin: *(pf_fixed *)r = pf_sin(V(pf_fixed, 0)); break;
    case KIT_CALL_cos: *(pf_fixed *)r = pf_cos(V(pf_fixed, 0)); break;
    case KIT_CALL_atan2: *(pf_fixed *)r = pf__kit_atan2(V(double, 0), V(double, 1)); break;
    case KIT_CALL_rng_seed: *(pf_rng *)r = pf_rng_seed(V(uint64_t, 0)); break;
    case KIT_CALL_rng_next: *(uint32_t *)r = pf_rng_next(a[0]); break;
    case KIT_CALL_rng_range: *(int *)r = pf_rng_range(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_online_players: *(int *)r = pf_online_players(a[0]); break;
    case KIT_CALL_player_present: *(bool *)r = pf_player_present(a[0], V(int, 1)); break;
    case KIT_CALL_player_name: *(const char * *)r = pf_player_name(a[0], V(int, 1)); break;
    case KIT_CALL_local_player: *(int *)r = pf_local_player(a[0]); break;
    case KIT_CALL_rgb: *(pf_color *)r = pf_rgb(V(int, 0), V(int, 1), V(int, 2)); break;
    case KIT_CALL_rgb6: *(pf_color *)r = pf_rgb6(V(int, 0), V(int, 1), V(int, 2)); break;
    case KIT_CALL_color_to_6bit: *(pf_color *)r = pf_color_to_6bit(V(pf_color, 0)); break;
    case KIT_CALL_color_mix: *(pf_color *)r = pf_color_mix(V(pf_color, 0), V(pf_color, 1), V(int, 2)); break;
    case KIT_CALL_vga_palette: *(const pf_palette * *)r = pf_vga_palette(); break;
    case KIT_CALL_palette_copy: pf_palette_copy(a[0], V(int, 1), V(int, 2), a[3], V(int, 4)); break;
    case KIT_CALL_palette_ramp: pf_palette_ramp(a[0], V(int, 1), V(int, 2), V(pf_color, 3), V(pf_color, 4)); break;
    case KIT_CALL_palette_gradient: pf_palette_gradient(a[0], V(int, 1), V(int, 2), a[3], V(int, 4)); break;
    case KIT_CALL_palette_fade: pf_palette_fade(a[0], V(int, 1), V(int, 2), V(pf_color, 3), V(int, 4)); break;
    case KIT_CALL_palette_mix: pf_palette_mix(a[0], V(int, 1), V(int, 2), a[3], V(int, 4)); break;
    case KIT_CALL_palette_cycle: pf_palette_cycle(a[0], V(int, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_nearest_color: *(int *)r = pf_nearest_color(a[0], V(pf_color, 1)); break;
    case KIT_CALL_remap_identity: pf_remap_identity(a[0]); break;
    case KIT_CALL_remap_range: pf_remap_range(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_remap_tint: pf_remap_tint(a[0], a[1], V(pf_color, 2), V(int, 3)); break;
    case KIT_CALL_blend_build: pf_blend_build(a[0], a[1], V(pf_blend_mode, 2), V(int, 3)); break;
    case KIT_CALL_light_build: pf_light_build(a[0], a[1], V(pf_color, 2), V(pf_color, 3)); break;
    case KIT_CALL_emit_particles: *(int *)r = pf__kit_emit_particles(a[0], a[1], V(int, 2), a[3], a[4]); break;
    case KIT_CALL_move_particles: *(int *)r = pf_move_particles(a[0], V(int, 1), a[2]); break;
    case KIT_CALL_draw_particles: pf_draw_particles(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_cell_under: *(pf_point *)r = pf_cell_under(a[0], V(pf_rect, 1)); break;
    case KIT_CALL_cell_box: *(pf_rect *)r = pf_cell_box(a[0], V(pf_point, 1)); break;
    case KIT_CALL_plan_path: *(int *)r = pf_plan_path(a[0], V(pf_point, 1), V(pf_point, 2), a[3], V(int, 4), a[5]); break;
    case KIT_CALL_next_step: *(pf_point *)r = pf_next_step(a[0], V(pf_point, 1), V(pf_point, 2), a[3]); break;
    case KIT_CALL_body_approach: *(bool *)r = pf_body_approach(a[0], a[1], V(pf_point, 2), V(pf_fixed, 3)); break;
    case KIT_CALL_flow_to_box: pf__kit_flow_to_box(a[0], a[1], a[2], V(pf_rect, 3), a[4]); break;
    case KIT_CALL_flow_to_cells: pf__kit_flow_to_cells(a[0], a[1], a[2], a[3], V(int, 4), a[5]); break;
    case KIT_CALL_flow_distance: *(int *)r = pf_flow_distance(a[0], V(pf_point, 1)); break;
    case KIT_CALL_flow_step: *(pf_point *)r = pf_flow_step(a[0], V(pf_point, 1)); break;
    case KIT_CALL_body_follow: *(bool *)r = pf_body_follow(a[0], a[1], V(pf_fixed, 2)); break;
    case KIT_CALL_bodies_separate: pf__kit_bodies_separate(a[0], V(LuaValue, 1), a[2]); break;
    case KIT_CALL_facing_of: *(pf_facing *)r = pf_facing_of(V(int, 0), V(int, 1)); break;
    case KIT_CALL_start_people: pf__kit_start_people(a[0], a[1], a[2], a[3], a[4]); break;
    case KIT_CALL_update_people: *(pf_news_list *)r = pf_update_people(a[0], a[1], a[2]); break;
    case KIT_CALL_town_clock: *(pf_clock *)r = pf_town_clock(a[0], a[1]); break;
    case KIT_CALL_stop_clock: pf_stop_clock(a[0], a[1], V(bool, 2)); break;
    case KIT_CALL_skip_minutes: pf_skip_minutes(a[0], a[1], a[2], V(int, 3)); break;
    case KIT_CALL_people_count: *(int *)r = pf_people_count(a[0]); break;
    case KIT_CALL_find_person: *(int *)r = pf_find_person(a[0], V(const char *, 1)); break;
    case KIT_CALL_find_place: *(pf_spot *)r = pf_find_place(a[0], V(const char *, 1)); break;
    case KIT_CALL_describe_person: *(pf_person *)r = pf_describe_person(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_person_at: *(int *)r = pf_person_at(a[0], a[1], V(pf_spot, 2)); break;
    case KIT_CALL_people_in: *(int *)r = pf_people_in(a[0], a[1], V(pf_map, 2), V(pf_rect, 3), a[4], V(int, 5)); break;
    case KIT_CALL_find_path: *(int *)r = pf_find_path(a[0], a[1], V(pf_spot, 2), V(pf_spot, 3), a[4], V(int, 5)); break;
    case KIT_CALL_person_path: *(int *)r = pf_person_path(a[0], a[1], a[2], V(int, 3), a[4], V(int, 5)); break;
    case KIT_CALL_hold_person: pf_hold_person(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_release_person: pf_release_person(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_step_person: pf_step_person(a[0], a[1], V(int, 2), V(pf_facing, 3)); break;
    case KIT_CALL_send_person: pf_send_person(a[0], a[1], V(int, 2), V(pf_spot, 3)); break;
    case KIT_CALL_follow_person: pf_follow_person(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_face_person: pf_face_person(a[0], a[1], V(int, 2), V(pf_facing, 3)); break;
    case KIT_CALL_put_person: *(bool *)r = pf_put_person(a[0], a[1], a[2], V(int, 3), V(pf_spot, 4)); break;
    case KIT_CALL_remove_person: pf_remove_person(a[0], a[1], a[2], V(int, 3)); break;
    case KIT_CALL_set_trade: *(bool *)r = pf_set_trade(a[0], a[1], V(int, 2), V(const char *, 3)); break;
    case KIT_CALL_set_health: pf_set_health(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_set_coins: pf_set_coins(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_in_faction: *(bool *)r = pf_in_faction(a[0], a[1], V(int, 2), V(const char *, 3)); break;
    case KIT_CALL_set_faction: *(bool *)r = pf_set_faction(a[0], a[1], V(int, 2), V(const char *, 3), V(bool, 4)); break;
    case KIT_CALL_faction_attitude: *(int *)r = pf_faction_attitude(a[0], a[1], V(const char *, 2), V(const char *, 3)); break;
    case KIT_CALL_set_attitude: *(bool *)r = pf_set_attitude(a[0], a[1], V(const char *, 2), V(const char *, 3), V(int, 4)); break;
    case KIT_CALL_attitude: *(int *)r = pf_attitude(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_decide_dealing: *(bool *)r = pf_decide_dealing(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_cancel_dealing: pf_cancel_dealing(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_choose_target: *(int *)r = pf_choose_target(a[0], V(int, 1), V(pf_target_rule, 2), V(int, 3), V(int, 4)); break;
    case KIT_CALL_walker: *(pf_walker *)r = V(pf_walker, 0); break;
    case KIT_CALL_walker_on: *(pf_walker *)r = pf_walker_on(a[0], a[1]); break;
    case KIT_CALL_maze_walk: *(bool *)r = pf_maze_walk(a[0], a[1], V(pf_fixed, 2), V(pf_fixed, 3)); break;
    case KIT_CALL_maze_blocks: *(bool *)r = pf_maze_blocks(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_open_door: pf__kit_open_door(a[0], V(pf_map, 1), V(int, 2), V(int, 3), V(int, 4)); break;
    case KIT_CALL_hold_doors: pf__kit_hold_doors(a[0], V(pf_map, 1), a[2]); break;
    case KIT_CALL_move_doors: pf__kit_move_doors(a[0], V(pf_map, 1), V(pf_fixed, 2)); break;
    case KIT_CALL_maze_scan: *(pf_maze_hit *)r = pf_maze_scan(a[0], a[1], a[2], V(int, 3)); break;
    case KIT_CALL_light_cells: pf_light_cells(V(pf_cell_array, 0), a[1], a[2], V(int, 3)); break;
    case KIT_CALL_draw_maze: pf_draw_maze(a[0], a[1], a[2], a[3]); break;
    case KIT_CALL_begin_scene: pf__kit_begin_scene(a[0], a[1], a[2]); break;
    case KIT_CALL_draw_sky: pf_draw_sky(a[0], V(pf_color, 1)); break;
    case KIT_CALL_draw_floor: pf_draw_floor(a[0], V(pf_image, 1), V(pf_fixed, 2), V(pf_fixed, 3)); break;
    case KIT_CALL_draw_line_3d: pf_draw_line_3d(a[0], V(pf_vec3, 1), V(pf_vec3, 2), V(int, 3)); break;
    case KIT_CALL_scene_distance: *(pf_fixed *)r = pf_scene_distance(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_begin_rehearsal: pf_begin_rehearsal(a[0]); break;
    case KIT_CALL_end_rehearsal: *(int *)r = pf_end_rehearsal(a[0], a[1], V(int, 2), V(int, 3)); break;
    case KIT_CALL_look_from: pf_look_from(V(pf_cell_array, 0), a[1], V(pf_point, 2), a[3]); break;
    case KIT_CALL_can_see: *(bool *)r = pf_can_see(a[0], V(pf_point, 1), V(pf_point, 2), a[3]); break;
    case KIT_CALL_sight_at: *(int *)r = pf_sight_at(V(pf_cell_array, 0), a[1], V(pf_point, 2)); break;
    case KIT_CALL_draw_fog: pf_draw_fog(a[0], a[1], V(pf_cell_array, 2), a[3]); break;
    case KIT_CALL_describe_music: *(pf_music_info *)r = pf_describe_music(a[0], V(pf_music, 1)); break;
    case KIT_CALL_play_sound: pf_play_sound(a[0], V(pf_sound, 1)); break;
    case KIT_CALL_play_sound_with: pf_play_sound_with(a[0], V(pf_sound, 1), a[2]); break;
    case KIT_CALL_loop_sound: pf_loop_sound(a[0], V(pf_sound, 1), V(int, 2), a[3]); break;
    case KIT_CALL_change_channel: pf_change_channel(a[0], V(int, 1), a[2]); break;
    case KIT_CALL_stop_channel: pf_stop_channel(a[0], V(int, 1)); break;
    case KIT_CALL_play_sample: pf_play_sample(a[0], V(pf_music, 1), V(int, 2), V(int, 3), V(int, 4), V(int, 5), V(int, 6)); break;
    case KIT_CALL_play_music: pf_play_music(a[0], V(pf_music, 1)); break;
    case KIT_CALL_play_music_with: pf_play_music_with(a[0], V(pf_music, 1), a[2]); break;
    case KIT_CALL_stop_music: pf_stop_music(a[0], V(int, 1)); break;
    case KIT_CALL_seek_music: pf_seek_music(a[0], V(int, 1)); break;
    case KIT_CALL_now_playing: *(const pf_sound_status * *)r = pf_now_playing(a[0]); break;
    case KIT_CALL_vec3_add: *(pf_vec3 *)r = pf_vec3_add(V(pf_vec3, 0), V(pf_vec3, 1)); break;
    case KIT_CALL_vec3_sub: *(pf_vec3 *)r = pf_vec3_sub(V(pf_vec3, 0), V(pf_vec3, 1)); break;
    case KIT_CALL_vec3_scale: *(pf_vec3 *)r = pf_vec3_scale(V(pf_vec3, 0), V(pf_fixed, 1)); break;
    case KIT_CALL_vec3_dot: *(pf_fixed *)r = pf_vec3_dot(V(pf_vec3, 0), V(pf_vec3, 1)); break;
    case KIT_CALL_vec3_cross: *(pf_vec3 *)r = pf_vec3_cross(V(pf_vec3, 0), V(pf_vec3, 1)); break;
    case KIT_CALL_vec3_length: *(pf_fixed *)r = pf_vec3_length(V(pf_vec3, 0)); break;
    case KIT_CALL_vec3_unit: *(pf_vec3 *)r = pf_vec3_unit(V(pf_vec3, 0)); break;
    case KIT_CALL_matrix_of: *(pf_matrix *)r = pf_matrix_of(V(pf_transform, 0)); break;
    case KIT_CALL_matrix_mul: *(pf_matrix *)r = pf_matrix_mul(V(pf_matrix, 0), V(pf_matrix, 1)); break;
    case KIT_CALL_matrix_apply: *(pf_vec3 *)r = pf_matrix_apply(V(pf_matrix, 0), V(pf_vec3, 1)); break;
    case KIT_CALL_eye: *(pf_eye *)r = V(pf_eye, 0); break;
    case KIT_CALL_eye_look_at: pf_eye_look_at(a[0], V(pf_vec3, 1)); break;
    case KIT_CALL_eye_orbit: pf_eye_orbit(a[0], V(pf_vec3, 1), V(pf_fixed, 2)); break;
    case KIT_CALL_project: *(pf_projected *)r = pf_project(a[0], V(pf_rect, 1), V(pf_vec3, 2)); break;
    case KIT_CALL_curve_of: *(pf_curve *)r = pf_curve_of(V(pf_point, 0), V(pf_point, 1), V(pf_point, 2), V(pf_point, 3)); break;
    case KIT_CALL_curve_between: *(pf_curve *)r = pf_curve_between(V(pf_point, 0), V(pf_fixed, 1), V(pf_point, 2), V(pf_fixed, 3)); break;
    case KIT_CALL_spline_through: *(Pushed *)r = pf__kit_spline_through(a[0], a[1], V(int, 2), V(bool, 3)); break;
    case KIT_CALL_spline_length: *(pf_fixed *)r = pf_spline_length(a[0], V(int, 1)); break;
    case KIT_CALL_spline_at: *(pf_curve_point *)r = pf_spline_at(a[0], V(int, 1), V(pf_fixed, 2)); break;
    case KIT_CALL_spline_nearest: *(pf_fixed *)r = pf_spline_nearest(a[0], V(int, 1), V(pf_point, 2)); break;
    case KIT_CALL_platform: *(pf_platform *)r = V(pf_platform, 0); break;
    case KIT_CALL_describe_terrain: *(pf_map_info *)r = pf_describe_terrain(a[0]); break;
    case KIT_CALL_camera_on: *(pf_camera *)r = pf_camera_on(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_find_object: *(const pf_object * *)r = pf_find_object(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_find_box: *(pf_rect *)r = pf_find_box(a[0], V(const char *, 1)); break;
    case KIT_CALL_cell_center: *(pf_point *)r = pf_cell_center(a[0], V(pf_point, 1)); break;
    case KIT_CALL_cell_corners: *(int *)r = pf_cell_corners(a[0], V(pf_point, 1), a[2]); break;
    case KIT_CALL_cell_neighbors: *(int *)r = pf_cell_neighbors(a[0], V(pf_point, 1), a[2]); break;
    case KIT_CALL_cell_distance: *(int *)r = pf_cell_distance(a[0], V(pf_point, 1), V(pf_point, 2)); break;
    case KIT_CALL_cell_tile: *(pf_tile *)r = pf_cell_tile(a[0], V(int, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_cell_shape: *(pf_shape *)r = pf_cell_shape(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_find_cells: *(int *)r = pf_find_cells(a[0], V(pf_rect, 1), V(const char *, 2), a[3], V(int, 4)); break;
    case KIT_CALL_touches: *(bool *)r = pf_touches(a[0], V(pf_rect, 1), V(const char *, 2), a[3]); break;
    case KIT_CALL_set_cell: *(bool *)r = pf_set_cell(a[0], V(pf_cell, 1), V(pf_tile, 2)); break;
    case KIT_CALL_paint_cell: *(bool *)r = pf_paint_cell(a[0], V(pf_cell, 1), V(pf_tile, 2)); break;
    case KIT_CALL_join_tiles: *(bool *)r = pf__kit_join_tiles(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_draw_terrain: pf_draw_terrain(a[0], a[1]); break;
    case KIT_CALL_draw_terrain_with: pf_draw_terrain_with(a[0], a[1], a[2]); break;
    case KIT_CALL_draw_text: pf_draw_text(a[0], V(int, 1), V(int, 2), V(int, 3), "%s", V(const char *, 4)); break;
    case KIT_CALL_draw_text_with: pf_draw_text_with(a[0], V(int, 1), V(int, 2), a[3], "%s", V(const char *, 4)); break;
    case KIT_CALL_measure_text: *(pf_size *)r = pf_measure_text(a[0], a[1], "%s", V(const char *, 2)); break;
    case KIT_CALL_font_create: *(pf_font *)r = pf_font_create(a[0], a[1], a[2]); break;
    case KIT_CALL_ease: *(pf_fixed *)r = pf_ease(V(pf_easing, 0), V(pf_fixed, 1)); break;
    case KIT_CALL_timer: *(pf_timer *)r = V(pf_timer, 0); break;
    case KIT_CALL_timer_start: pf_timer_start(a[0], V(int, 1)); break;
    case KIT_CALL_timer_update: *(bool *)r = pf_timer_update(a[0]); break;
    case KIT_CALL_timer_every: *(bool *)r = pf_timer_every(a[0], V(int, 1)); break;
    case KIT_CALL_timer_cooldown: *(bool *)r = pf_timer_cooldown(a[0], V(bool, 1), V(int, 2)); break;
    case KIT_CALL_timer_progress: *(pf_fixed *)r = pf_timer_progress(a[0]); break;
    case KIT_CALL_tween: *(pf_tween *)r = V(pf_tween, 0); break;
    case KIT_CALL_tween_to: pf_tween_to(a[0], V(int32_t, 1), V(int, 2), V(pf_easing, 3)); break;
    case KIT_CALL_tween_update: *(bool *)r = pf_tween_update(a[0]); break;
    case KIT_CALL_scenes: *(pf_scenes *)r = V(pf_scenes, 0); break;
    case KIT_CALL_scenes_go: pf_scenes_go(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_scenes_update: *(bool *)r = pf_scenes_update(a[0]); break;
    case KIT_CALL_scenes_cover: *(int *)r = pf_scenes_cover(a[0]); break;
    case KIT_CALL_load_town: *(pf_town * *)r = pf__kit_load_town(a[0], V(const char *, 1), a[2]); break;
    case KIT_CALL_look_build: pf_look_build(a[0], a[1], V(pf_color, 2)); break;
    case KIT_CALL_draw_border: pf_draw_border(a[0], V(pf_image, 1), V(pf_rect, 2)); break;
    case KIT_CALL_draw_panel: pf_draw_panel(a[0], V(pf_rect, 1), a[2]); break;
    case KIT_CALL_open_menu: *(bool *)r = pf_open_menu(a[0], a[1]); break;
    case KIT_CALL_add_menu_item: *(bool *)r = pf_add_menu_item(a[0], V(bool, 1), "%s", V(const char *, 2)); break;
    case KIT_CALL_close_menu: pf_close_menu(a[0]); break;
    case KIT_CALL_draw_menu: pf_draw_menu(a[0], a[1], a[2]); break;
    case KIT_CALL_dialogue: *(pf_dialogue *)r = V(pf_dialogue, 0); break;
    case KIT_CALL_open_dialogue: *(bool *)r = pf_open_dialogue(a[0], V(const char *, 1), "%s", V(const char *, 2)); break;
    case KIT_CALL_draw_dialogue: pf_draw_dialogue(a[0], a[1], a[2]); break;
    case KIT_CALL_point_add: *(KitVector *)r = pf__kit_point_add(V(KitVector, 0), V(KitVector, 1)); break;
    case KIT_CALL_point_sub: *(KitVector *)r = pf__kit_point_sub(V(KitVector, 0), V(KitVector, 1)); break;
    case KIT_CALL_point_scale: *(KitVector *)r = pf__kit_point_scale(V(KitVector, 0), V(double, 1)); break;
    case KIT_CALL_point_dot: *(double *)r = pf__kit_point_dot(V(KitVector, 0), V(KitVector, 1)); break;
    case KIT_CALL_point_rotate: *(KitVector *)r = pf__kit_point_rotate(V(KitVector, 0), V(pf_fixed, 1)); break;
    case KIT_CALL_point_lerp: *(KitVector *)r = pf__kit_point_lerp(V(KitVector, 0), V(KitVector, 1), V(double, 2)); break;
    case KIT_CALL_point_resize: *(KitVector *)r = pf__kit_point_resize(V(KitVector, 0), V(double, 1)); break;
    case KIT_CALL_point_limit: *(KitVector *)r = pf__kit_point_limit(V(KitVector, 0), V(double, 1)); break;
    case KIT_CALL_distance: *(double *)r = pf__kit_distance(V(KitVector, 0), V(KitVector, 1)); break;
    case KIT_CALL_towards: *(KitVector *)r = pf__kit_towards(V(KitVector, 0), V(KitVector, 1), V(double, 2)); break;
    case KIT_CALL_polar: *(KitVector *)r = pf__kit_polar(V(pf_fixed, 0), V(double, 1)); break;
    case KIT_CALL_heading: *(pf_fixed *)r = pf__kit_heading(V(KitVector, 0), V(KitVector, 1)); break;
    case KIT_CALL_turn_between: *(pf_fixed *)r = pf_turn_between(V(pf_fixed, 0), V(pf_fixed, 1)); break;
    case KIT_CALL_turn_towards: *(pf_fixed *)r = pf_turn_towards(V(pf_fixed, 0), V(pf_fixed, 1), V(pf_fixed, 2)); break;
    case KIT_CALL_direction: *(int *)r = pf_direction(V(pf_fixed, 0), V(int, 1)); break;
    case KIT_CALL_rect_center: *(pf_point *)r = pf_rect_center(V(pf_rect, 0)); break;
    case KIT_CALL_rect_around: *(pf_rect *)r = pf_rect_around(V(pf_point, 0), V(int, 1), V(int, 2)); break;
    case KIT_CALL_room_count: *(int *)r = pf_room_count(a[0], V(pf_world, 1)); break;
    case KIT_CALL_room_by_index: *(pf_room *)r = pf_room_by_index(a[0], V(pf_world, 1), V(int, 2)); break;
    case KIT_CALL_room_at: *(pf_room *)r = pf_room_at(a[0], V(pf_world, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_room_of: *(pf_room *)r = pf_room_of(a[0], V(pf_world, 1), V(pf_map, 2)); break;
    case KIT_CALL_draw_world: pf_draw_world(a[0], V(pf_world, 1), a[2], a[3]); break;
    case KIT_CALL_grid: *(Pushed *)r = pf__kit_grid(a[0], V(int, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_grid_get: *(int *)r = pf__kit_grid_get(a[0], V(int, 1), V(int, 2)); break;
    case KIT_CALL_grid_set: pf__kit_grid_set(a[0], V(int, 1), V(int, 2), V(int, 3)); break;
    case KIT_CALL_grid_fill: pf__kit_grid_fill(a[0], V(int, 1)); break;
    case KIT_CALL_draw_on: pf__kit_draw_on(a[0], a[1], V(LuaValue, 2)); break;
    case KIT_CALL_width: *(int *)r = pf__kit_width(a[0]); break;
    case KIT_CALL_height: *(int *)r = pf__kit_height(a[0]); break;
    case KIT_CALL_draw_images: pf__kit_draw_images(a[0], a[1], V(pf_image, 2), V(LuaValue, 3), a[4]); break;
    case KIT_CALL_draw_points: pf__kit_draw_points(a[0], a[1], V(LuaValue, 2), V(int, 3)); break;
    case KIT_CALL_palette: *(pf_palette *)r = pf__kit_palette(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_set_palette: pf__kit_set_palette(a[0], a[1]); break;
    case KIT_CALL_set_color: pf__kit_set_color(a[0], a[1], V(int, 2), V(pf_color, 3)); break;
    case KIT_CALL_get_color: *(pf_color *)r = pf__kit_get_color(a[0], a[1], V(int, 2)); break;
    case KIT_CALL_remap: *(pf_remap *)r = pf__kit_remap(a[0]); break;
    case KIT_CALL_particles: *(Pushed *)r = pf__kit_particles(a[0], V(int, 1)); break;
    case KIT_CALL_find_objects: *(Pushed *)r = pf__kit_find_objects(a[0], a[1], V(const char *, 2)); break;
    case KIT_CALL_flow: *(Pushed *)r = pf__kit_flow(a[0]); break;
    case KIT_CALL_menu: *(pf_menu *)r = pf__kit_menu(a[0]); break;
    case KIT_CALL_waveform: *(Pushed *)r = pf__kit_waveform(a[0], a[1]); break;
    }
}
/* NOLINTEND */
#endif
