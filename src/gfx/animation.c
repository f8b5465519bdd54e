/* What changes with time in an image: animations, slices and colour cycles. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/span.h"
#include "gfx/frames.h"
#include "gfx/view.h"

static Animation *find_animation(const Image *image, const char *name) {
    for (int i = 0; i < image->animation_count; i++) {
        if (pf__same_word(image->animations[i].name, name)) {
            return &image->animations[i];
        }
    }
    return NULL;
}

/* Checks a run, and fills in its count. */
static bool complete_run(const Image *image, pf_animation *run, pf_error *error) {
    if (!run->name) {
        return FAIL(error, PF_ERROR_ARGUMENT, "an animation needs a name");
    }
    if (run->count < 0 || run->frame_ticks < 0 || run->repeats < 0) {
        return FAIL(error, PF_ERROR_ARGUMENT, "animation '%s' has a negative count or time",
                    run->name);
    }
    if ((unsigned)run->direction > PF_PING_PONG_REVERSE) {
        return FAIL(error, PF_ERROR_ARGUMENT, "animation '%s' has no known direction", run->name);
    }
    long long last = (long long)run->first + pf_max(run->count, 1) - 1;
    if (run->first < 0 || last >= image->frame_count) {
        return FAIL(error, PF_ERROR_ARGUMENT,
                    "animation '%s' needs frame %lld, but the image has frames 0 to %d", run->name,
                    run->first < 0 ? run->first : last, image->frame_count - 1);
    }
    run->count = run->count ? run->count : image->frame_count - run->first;
    return true;
}

static bool append_animation(Image *image, pf_animation run, pf_error *error) {
    Animation *grown = pf__grow(image->animations, &image->animation_capacity,
                                image->animation_count + 1, sizeof *grown);
    if (!grown) {
        return FAIL_MEMORY(error);
    }
    image->animations = grown;
    char *name = pf__span_copy(span_of(run.name));
    if (!name) {
        return FAIL_MEMORY(error);
    }
    run.name = name;
    grown[image->animation_count++] = (Animation){name, run};
    return true;
}

static bool same_run(const pf_animation *a, const pf_animation *b) {
    return a->first == b->first && a->count == b->count && a->frame_ticks == b->frame_ticks &&
           a->direction == b->direction && a->repeats == b->repeats;
}

static bool add_animation(pf_gfx *gfx, pf_image image, const pf_animation *animation,
                          pf_error *error) {
    Image *found = image_of(gfx, image);
    if (!found) {
        return FAIL(error, PF_ERROR_ARGUMENT, "the image's handle is zero or stale");
    }
    pf_animation run = animation ? *animation : (pf_animation){0};
    if (!complete_run(found, &run, error)) {
        return false;
    }
    Animation *old = find_animation(found, run.name);
    if (!old) {
        return append_animation(found, run, error);
    }
    if (!same_run(&old->run, &run)) {
        pf__note_change(gfx, &pf__image_kind, "pf_animation_add", image.id);
    }
    run.name = old->name;
    old->run = run;
    return true;
}

bool pf_animation_add(pf_gfx *gfx, pf_image image, const pf_animation *animation, pf_error *error) {
    pf_error failure;
    return add_animation(gfx, image, animation, &failure) ||
           pf__pass_failure(mistakes_of(gfx), __func__, &failure, error);
}

static bool copy_slices(Image *image, const pf_slice *slices, int count) {
    image->slices = calloc((size_t)count, sizeof *image->slices);
    for (int i = 0; image->slices && i < count; i++) {
        char *name = pf__span_copy(span_of(slices[i].name ? slices[i].name : ""));
        if (!name) {
            return false;
        }
        image->slices[image->slice_count++] = (Slice){name, slices[i]};
        image->slices[i].slice.name = name;
    }
    return image->slices != NULL;
}

static bool copy_cycles(Image *image, const pf_color_cycle *cycles, int count) {
    image->cycles = calloc((size_t)count, sizeof *cycles);
    if (image->cycles) {
        memcpy(image->cycles, cycles, (size_t)count * sizeof *cycles);
        image->cycle_count = count;
    }
    return image->cycles != NULL;
}

bool pf__image_add_extras(Image *image, const ImageParts *parts, pf_error *error) {
    for (int i = 0; i < parts->animation_count; i++) {
        pf_animation run = parts->animations[i];
        if (!complete_run(image, &run, error) || !append_animation(image, run, error)) {
            return false;
        }
    }
    if ((parts->slice_count > 0 && !copy_slices(image, parts->slices, parts->slice_count)) ||
        (parts->cycle_count > 0 && !copy_cycles(image, parts->cycles, parts->cycle_count))) {
        return FAIL_MEMORY(error);
    }
    return true;
}

/* ---- Playing ---- */

/* A ping-pong shows each end once, so only its first pass has all the frames. */
typedef struct Timeline {
    const Image *image;
    pf_animation run;
    bool reversed, bounces;
    int64_t pass;      /* ticks for all frames */
    int64_t back_pass; /* for all but the one that the first pass ends on */
    int64_t loop;
} Timeline;

/* The ticks that the first `count` frames of the run take, going forwards. */
static int64_t ticks_for(const Timeline *line, int count) {
    if (line->run.frame_ticks > 0 || count == 0) {
        return (int64_t)line->run.frame_ticks * count;
    }
    const int64_t *ends = line->image->end_ticks;
    int first = line->run.first;
    return ends[first + count - 1] - (first > 0 ? ends[first - 1] : 0);
}

static bool find_timeline(Timeline *line, const Image *image, const char *name) {
    const Animation *named = image && name ? find_animation(image, name) : NULL;
    if (!image || (name && !named)) {
        return false;
    }
    pf_animation run = named ? named->run : (pf_animation){.count = image->frame_count};
    *line = (Timeline){
        .image = image,
        .run = run,
        .reversed = run.direction == PF_REVERSE || run.direction == PF_PING_PONG_REVERSE,
        .bounces = run.direction >= PF_PING_PONG && run.count > 1,
    };
    line->pass = ticks_for(line, run.count);
    int64_t without_first = line->pass - ticks_for(line, 1);
    int64_t without_last = ticks_for(line, run.count - 1);
    line->back_pass = line->reversed ? without_first : without_last;
    line->loop = max64(line->bounces ? without_first + without_last : line->pass, 1);
    return true;
}

/* Loops are capped where an int cannot tell the difference, so that the product fits. */
static int64_t total_ticks(const Timeline *line) {
    if (line->run.repeats == 0) {
        return line->loop;
    }
    int64_t loop = min64(line->loop, INT64_C(1) << 31);
    int later = line->run.repeats - 1;
    return line->pass +
           (line->bounces ? later / 2 * loop + later % 2 * line->back_pass : later * loop);
}

/* The frame that shows `ticks` into a forward pass. */
static int frame_at(const Timeline *line, int64_t ticks) {
    int low = 0;
    for (int high = line->run.count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (ticks_for(line, middle) <= ticks) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return line->run.first + low;
}

static const char *animation_name(const void *animations, int index) {
    return ((const Animation *)animations)[index].name;
}

static const char *slice_name(const void *slices, int index) {
    return ((const Slice *)slices)[index].name;
}

static Names animations_of(const Image *image) {
    return (Names){animation_name, image->animations, image->animation_count};
}

static const char *title_of(const pf_gfx *gfx, pf_image image) {
    const char *name = handles_name(&gfx->images, image.id);
    return name ? name : "the image";
}

pf_image pf_animate(const pf_gfx *gfx, pf_image image, const char *name, int ticks) {
    Timeline line;
    const Image *found = image_for(gfx, __func__, image);
    if (!find_timeline(&line, found, name)) {
        if (found) {
            pf__mistake_name(gfx->mistakes, __func__, title_of(gfx, image), "animation", name,
                             animations_of(found));
        }
        return pf_frame(image, 0);
    }
    int64_t at = max64(ticks, 0);
    at = (line.run.repeats > 0 ? min64(at, total_ticks(&line) - 1) : at) % line.loop;
    if (at >= line.pass) {
        at = line.back_pass - 1 - (at - line.pass);
    }
    return pf_frame(image, frame_at(&line, line.reversed ? line.pass - 1 - at : at));
}

int pf_animation_ticks(const pf_gfx *gfx, pf_image image, const char *name) {
    Timeline line;
    const Image *found = image_for(gfx, __func__, image);
    if (find_timeline(&line, found, name)) {
        return (int)min64(total_ticks(&line), INT32_MAX);
    }
    if (found) {
        pf__doubt_name(gfx->mistakes, __func__, title_of(gfx, image), "animation", name,
                       animations_of(found));
    }
    return 0;
}

/* A named frame is kept as an animation of that frame alone, after the file's real ones. */
pf_image pf_find_frame(const pf_gfx *gfx, pf_image image, const char *name) {
    const Image *found = image_for(gfx, __func__, image);
    const char *dot = name ? strrchr(name, '.') : NULL;
    for (int pass = 0; found && name && pass < (dot && !ascii_digit(dot[1]) ? 2 : 1); pass++) {
        Span wanted = pass == 0 ? span_of(name) : (Span){name, (size_t)(dot - name)};
        for (int i = found->animation_count - 1; i >= 0; i--) {
            if (pf__span_is(wanted, found->animations[i].name)) {
                return pf_frame(image, found->animations[i].run.first);
            }
        }
    }
    if (found) {
        pf__mistake_name(gfx->mistakes, __func__, title_of(gfx, image), "frame", name ? name : "",
                         animations_of(found));
    }
    return pf_frame(image, 0);
}

bool pf_has_animation(const pf_gfx *gfx, pf_image image, const char *name) {
    const Image *found = name ? image_of(gfx, image) : NULL;
    return found && find_animation(found, name);
}

pf_slice pf_image_slice(const pf_gfx *gfx, pf_image image, const char *name) {
    const Image *found = image_for(gfx, __func__, image);
    pf_slice best = {0};
    if (!found) {
        return best;
    }
    bool is_known = false;
    for (int i = 0; name && i < found->slice_count; i++) {
        pf_slice slice = found->slices[i].slice;
        bool begun = slice.frame <= pf_wrap(image.frame, found->frame_count);
        if (pf__same_word(slice.name, name)) {
            is_known = true;
            best = begun && (!best.name || slice.frame >= best.frame) ? slice : best;
        }
    }
    if (!is_known) {
        pf__doubt_name(gfx->mistakes, __func__, title_of(gfx, image), "slice", name,
                       (Names){slice_name, found->slices, found->slice_count});
    }
    return best;
}

void pf_cycle_colors(pf_canvas *canvas, pf_image image, int ticks) {
    const Image *found = image_for(canvas->gfx, __func__, image);
    for (int i = 0; found && i < found->cycle_count; i++) {
        pf_color_cycle cycle = found->cycles[i];
        int64_t steps = (int64_t)ticks * cycle.rate / ((int64_t)PF_ONE * canvas->gfx->tick_rate);
        if (cycle.count > 0) {
            pf_palette_cycle(&canvas->palette, cycle.first, cycle.count,
                             (int)(steps % cycle.count));
        }
    }
}
