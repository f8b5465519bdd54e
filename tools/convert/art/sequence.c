#include "convert/art/sequence.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/array.h"

bool sequence_keep(Sequence *sequence, pf_picture *picture, pf_error *error) {
    if (picture && array_append(&sequence->owners, &sequence->owner_count,
                                &sequence->owner_capacity, &picture, sizeof(pf_picture *), error)) {
        return true;
    }
    pf_picture_destroy(picture);
    return false;
}

void sequence_free(Sequence *sequence) {
    for (int i = 0; i < sequence->owner_count; i++) {
        pf_picture_destroy(sequence->owners[i]);
    }
    free(sequence->owners);
    free(sequence->origins);
    free(sequence->picture.frames);
    *sequence = (Sequence){0};
}

static bool add_frame(Job *job, Sequence *sequence, pf_picture_frame frame, const char *origin) {
    int count = sequence->picture.frame_count;
    sequence->pixel_count += (int64_t)frame_area(&frame);
    if (count == PICTURE_MAX_FRAMES || sequence->pixel_count > PF_MAX_IMAGE_PIXELS) {
        return FAIL(&job->error, PF_ERROR_LIMIT,
                    "takes the inputs past the limit of %d frames or %d Mi pixels",
                    PICTURE_MAX_FRAMES, PF_MAX_IMAGE_PIXELS >> 20);
    }
    if (sequence->options->delay > 0) {
        frame.duration_ms = sequence->options->delay;
    }
    if (sequence->options->key != KEY_NOT_GIVEN && frame.indices) {
        frame.keyed = true;
        frame.key = (uint8_t)sequence->options->key;
        frame.rgba = NULL;
    }
    return array_append(&sequence->origins, &count, &sequence->origin_capacity, &origin,
                        sizeof origin, &job->error) &&
           array_append(&sequence->picture.frames, &sequence->picture.frame_count,
                        &sequence->frame_capacity, &frame, sizeof frame, &job->error);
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

static bool add_chosen_frames(Job *job, Sequence *sequence, const pf_picture *picture,
                              const char *path) {
    const ConvertOptions *options = sequence->options;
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
        ok = add_frame(job, sequence, picture->frames[frame_at_step(run, step)], path);
    }
    return ok;
}

bool sequence_add(Job *job, Sequence *sequence, const Input *input, const pf_palette *palette) {
    Source source;
    if (!source_decode(job, input, palette, &source) ||
        !sequence_keep(sequence, source.picture, &job->error)) {
        return false;
    }
    sequence->picture.color_count =
        pf_max(sequence->picture.color_count, source.picture->color_count);
    return add_chosen_frames(job, sequence, source.picture, input->path) ||
           FAIL_IN(&job->error, input->path);
}
