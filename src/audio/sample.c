#include "audio/sample.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

bool pf__sound_fits(int64_t frames, int channels, int rate, pf_error *error) {
    if (channels < 1 || channels > MAX_FILE_CHANNELS) {
        return FAIL(error, PF_ERROR_LIMIT, "has %d channels; a sound has 1 to %d", channels,
                    MAX_FILE_CHANNELS);
    }
    if (rate < 1 || rate > MAX_FILE_RATE) {
        return FAIL(error, PF_ERROR_LIMIT, "has a rate of %d Hz; a sound has 1 to %d", rate,
                    MAX_FILE_RATE);
    }
    if (frames < 1) {
        return FAIL(error, PF_ERROR_DAMAGED, "holds no sound");
    }
    if (frames > PF_MAX_ASSET_BYTES / 2 / channels) {
        return FAIL(error, PF_ERROR_LIMIT, "decodes to more than the limit of %d MiB",
                    PF_MAX_ASSET_BYTES >> 20);
    }
    return true;
}

/* Returns how many frames it did. Its loops have a fixed length, so compilers use vectors. */
static int part_stereo(int16_t *restrict left, int16_t *restrict right,
                       const int16_t *restrict frames, int count) {
    enum { BLOCK = 16 };
    int done = 0;
    for (; done + BLOCK <= count;
         done += BLOCK, left += BLOCK, right += BLOCK, frames += 2 * BLOCK) {
        for (ptrdiff_t i = 0; i < BLOCK; i++) {
            left[i] = frames[2 * i];
            right[i] = frames[2 * i + 1];
        }
    }
    return done;
}

static void fill_sides(Sample *sample, const int16_t *frames, int channels) {
    const int count = sample->frames;
    if (channels == 1) {
        memcpy(sample->data, frames, (size_t)count * sizeof *frames);
        return;
    }
    const int done =
        channels == 2 ? part_stereo(sample->data, sample->data + count, frames, count) : 0;
    for (int side = 0; side < 2; side++) {
        for (int i = done; i < count; i++) {
            sample->data[side * count + i] = side_of_frame(frames + i * channels, channels, side);
        }
    }
}

Sample *pf__sample_create(const pf_sound_desc *desc, pf_error *error) {
    int channels = desc->channel_count ? desc->channel_count : 1;
    int rate = desc->rate ? desc->rate : PF_SOUND_RATE;
    if (!pf__sound_fits(desc->frame_count, channels, rate, error)) {
        return NULL;
    }
    int sides = pf_min(channels, 2);
    Sample *sample =
        calloc(1, sizeof *sample + (size_t)(desc->frame_count * sides) * sizeof(int16_t));
    if (!sample) {
        FAIL_MEMORY(error);
        return NULL;
    }
    sample->frames = desc->frame_count;
    sample->sides = sides;
    sample->rate = rate;
    sample->loop_marked = desc->loop_start > 0 || desc->loop_end > 0;
    sample->loop_end =
        desc->loop_end > 0 ? pf_min(desc->loop_end, desc->frame_count) : desc->frame_count;
    sample->loop_start = pf_clamp(desc->loop_start, 0, sample->loop_end - 1);
    if (desc->samples) {
        fill_sides(sample, desc->samples, channels);
    }
    return sample;
}
