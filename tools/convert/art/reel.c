#include "convert/art/reel.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

bool reel_keep(Reel *reel, pf_picture *picture, pf_error *error) {
    if (!picture) {
        return false;
    }
    pf_picture **owners =
        pf__grow(reel->owners, &reel->owner_capacity, reel->owner_count + 1, sizeof(pf_picture *));
    if (!owners) {
        pf_picture_destroy(picture);
        return FAIL_MEMORY(error);
    }
    reel->owners = owners;
    owners[reel->owner_count++] = picture;
    return true;
}

void reel_free(Reel *reel) {
    for (int i = 0; i < reel->owner_count; i++) {
        pf_picture_destroy(reel->owners[i]);
    }
    free(reel->owners);
    free(reel->origins);
    free(reel->picture.frames);
    *reel = (Reel){0};
}

static bool add_frame(Job *job, Reel *reel, pf_picture_frame frame, const char *origin) {
    int count = reel->picture.frame_count;
    reel->pixel_count += (int64_t)frame_area(&frame);
    if (count == PICTURE_MAX_FRAMES || reel->pixel_count > PF_MAX_IMAGE_PIXELS) {
        return FAIL(&job->error, PF_ERROR_LIMIT,
                    "takes the inputs past the limit of %d frames or %d Mi pixels",
                    PICTURE_MAX_FRAMES, PF_MAX_IMAGE_PIXELS >> 20);
    }
    pf_picture_frame *frames =
        pf__grow(reel->picture.frames, &reel->frame_capacity, count + 1, sizeof *frames);
    reel->picture.frames = frames ? frames : reel->picture.frames;
    const char **origins =
        pf__grow(reel->origins, &reel->origin_capacity, count + 1, sizeof *origins);
    reel->origins = origins ? origins : reel->origins;
    if (!frames || !origins) {
        return FAIL_MEMORY(&job->error);
    }
    if (reel->options->delay > 0) {
        frame.duration_ms = reel->options->delay;
    }
    if (reel->options->key != NO_KEY && frame.indices) {
        frame.keyed = true;
        frame.key = (uint8_t)reel->options->key;
        frame.rgba = NULL;
    }
    frames[count] = frame;
    origins[count] = origin;
    reel->picture.frame_count++;
    return true;
}

static bool find_animation(const pf_picture *picture, const char *name, pf_animation *found,
                           pf_error *error) {
    for (int i = 0; i < picture->animation_count; i++) {
        if (pf__same_word(picture->animations[i].name, name)) {
            *found = picture->animations[i];
            return true;
        }
    }
    return FAIL(error, PF_ERROR_MISSING, "has no animation '%s'; pageflip info lists its %d", name,
                picture->animation_count);
}

/* A ping-pong does not show its two ends twice. */
static int steps_in_loop(pf_animation run) {
    bool returns = run.direction == PF_PING_PONG || run.direction == PF_PING_PONG_REVERSE;
    return returns && run.count > 1 ? run.count * 2 - 2 : run.count;
}

static int frame_at_step(pf_animation run, int step) {
    int along = step < run.count ? step : run.count * 2 - 2 - step;
    bool backwards = run.direction == PF_REVERSE || run.direction == PF_PING_PONG_REVERSE;
    return run.first + (backwards ? run.count - 1 - along : along);
}

static bool add_chosen_frames(Job *job, Reel *reel, const pf_picture *picture, const char *path) {
    const ConvertOptions *options = reel->options;
    pf_animation run = {.count = picture->frame_count};
    if (options->animation && !find_animation(picture, options->animation, &run, &job->error)) {
        return false;
    }
    int steps = steps_in_loop(run);
    Range range = options->frames.given ? options->frames : (Range){.last = steps - 1};
    if (range.last >= steps) {
        return FAIL(&job->error, PF_ERROR_ARGUMENT, "has no frame %d: it has %d, counted from 0",
                    range.last, steps);
    }
    bool ok = true;
    for (int step = range.first; ok && step <= range.last; step++) {
        ok = add_frame(job, reel, picture->frames[frame_at_step(run, step)], path);
    }
    return ok;
}

bool reel_add(Job *job, Reel *reel, const Input *input, const pf_palette *palette) {
    Source source;
    if (!source_decode(job, input, palette, &source) ||
        !reel_keep(reel, source.picture, &job->error)) {
        return false;
    }
    reel->picture.color_count = pf_max(reel->picture.color_count, source.picture->color_count);
    return add_chosen_frames(job, reel, source.picture, input->path) ||
           FAIL_IN(&job->error, input->path);
}
