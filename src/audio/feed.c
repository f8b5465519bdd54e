#include <string.h>

#include "audio/deck.h"

/* Chunks are handed over in batches, so that a song's start is not played faster than it comes. */
enum { BATCH_CHUNKS = 64 };

static int read_input(Feed *feed) {
    Stream *stream = feed->stream;
    int64_t left = stream->loop_end - stream->place.frame;
    bool stops_early = feed->loop && stream_marks_loop(stream) && !stream->rings_on && left >= 0 &&
                       left < BLOCK_FRAMES;
    return stream->read(stream, feed->input, stops_early ? (int)left : BLOCK_FRAMES, feed->loop);
}

static bool refill(Feed *feed) {
    Stream *stream = feed->stream;
    feed->input_used = 0;
    feed->input_count = read_input(feed);
    if (feed->input_count == 0 && feed->loop) {
        stream->seek(stream, stream_marks_loop(stream) ? stream->loop_start : 0);
        feed->input_count = read_input(feed);
    }
    return feed->input_count > 0;
}

/* Past the end, the window fills with the last frame. */
static void slide_window(Feed *feed) {
    for (int i = 0; i < 3; i++) {
        memcpy(feed->window[i], feed->window[i + 1], sizeof feed->window[i]);
    }
    if (feed->frames_past_end > 0 || (feed->input_used == feed->input_count && !refill(feed))) {
        feed->frames_past_end++;
        return;
    }
    int channels = feed->stream->channels;
    const int16_t *frame = feed->input + feed->input_used++ * channels;
    feed->window[3][0] = side_of_frame(frame, channels, 0);
    feed->window[3][1] = side_of_frame(frame, channels, 1);
}

void pf__feed_start(Feed *feed, Stream *stream, uint32_t take, int ms, bool loop, int mix_rate) {
    *feed = (Feed){.stream = stream,
                   .take = take,
                   .loop = loop,
                   .step = ((uint64_t)stream->rate << 32) / (uint64_t)mix_rate};
    int64_t frame = (int64_t)ms * stream->rate / 1000;
    if (!loop && frame >= stream->frames) {
        feed->frames_past_end = 3;
        return;
    }
    stream->seek(stream, loop ? stream_looped_frame(stream, frame) : frame);
    for (int i = 0; i < 3; i++) {
        slide_window(feed);
    }
}

/* A Catmull-Rom spline, which keeps more of a recording's treble than a straight line does. */
static int16_t interpolate(const Feed *feed, int side) {
    pf_fixed t = (pf_fixed)((uint32_t)feed->fraction >> 16);
    int before = feed->window[0][side];
    int from = feed->window[1][side];
    int to = feed->window[2][side];
    int after = feed->window[3][side];
    int sum = pf_mul(3 * (from - to) + after - before, t);
    sum = pf_mul(sum + 2 * before - 5 * from + 4 * to - after, t);
    return clip_sample(from + (pf_mul(sum + to - before, t) >> 1));
}

/* Stereo at the mixer's own rate, such as a module's, only passes through the window. Returns how
 * many frames did so at once, which may be none. */
static int pass_through(Feed *feed, int16_t (*out)[2]) {
    const int16_t *input = feed->input + 2 * feed->input_used;
    int count = feed->input_count - feed->input_used;
    if (feed->step != 1ULL << 32 || feed->stream->channels != 2 || count < 4) {
        return 0;
    }
    memcpy(out, feed->window + 1, 3 * sizeof *out);
    memcpy(out + 3, input, (size_t)(count - 3) * sizeof *out);
    memcpy(feed->window, input + 2 * (count - 4), sizeof feed->window);
    feed->input_used += count;
    return count;
}

static void fill_chunk(Feed *feed, Chunk *chunk) {
    chunk->take = feed->take;
    for (chunk->frames = pass_through(feed, chunk->samples);
         chunk->frames < BLOCK_FRAMES && feed->frames_past_end < 3; chunk->frames++) {
        chunk->samples[chunk->frames][0] = interpolate(feed, 0);
        chunk->samples[chunk->frames][1] = interpolate(feed, 1);
        for (feed->fraction += feed->step; feed->fraction >> 32; feed->fraction -= 1ULL << 32) {
            slide_window(feed);
        }
    }
    chunk->place = feed->stream->place;
    chunk->ms = (int)(chunk->place.frame * 1000 / feed->stream->rate & INT32_MAX);
    if (chunk->frames < BLOCK_FRAMES) {
        feed->stream = NULL;
    }
}

bool pf__feed_fill(Feed *feed, Chunks *chunks, uint32_t wanted) {
    uint32_t waiting = ring_count(&chunks->ring);
    uint32_t first = ring_written(&chunks->ring);
    uint32_t made = 0;
    for (; feed->stream && waiting + made < wanted && made < BATCH_CHUNKS; made++) {
        fill_chunk(feed, &chunks->items[(first + made) % DECK_CHUNKS]);
    }
    ring_push(&chunks->ring, made);
    return made > 0;
}
