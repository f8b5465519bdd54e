#include "audio/stream.h"

#include "base/buffer.h"
#include "base/error.h"
#include "base/span.h"
#include "base/utf8.h"

enum { READ_FRAMES = 1024 };

bool pf__stream_fail_short(const Stream *stream, int64_t found, int64_t stated, pf_error *error) {
    return FAIL(error, PF_ERROR_DAMAGED, "is cut off or damaged: it holds %.2f of its %.2f seconds",
                (double)found / stream->rate, (double)stated / stream->rate);
}

/* Editors disagree on whether the end is in the loop, so it is often one frame too far. Some write
 * a loop from 0 to 0 for none, which is one frame long. */
bool pf__stream_set_loop(Stream *stream, int64_t start, int64_t end) {
    end = end == 0 || end > stream->frames ? stream->frames : end;
    if (start < 0 || end - start < 2 || end > INT32_MAX) {
        return false;
    }
    stream->loop_start = (int)start;
    stream->loop_end = (int)end;
    return true;
}

int pf__stream_read_once(Stream *stream, int16_t *out, int frames, int64_t done) {
    int count = stream->read(stream, out, frames, false);
    int64_t left = stream->frames - done;
    return stream->rings_on && left < count ? (int)left : count;
}

bool pf__stream_check_whole(const Stream *stream, int64_t frames, pf_error *error) {
    bool is_module = stream->info.order_count > 0;
    return is_module || frames >= stream->frames - stream->frames / 100 ||
           pf__stream_fail_short(stream, frames, stream->frames, error);
}

static bool append_all(Stream *stream, Buffer *buffer, int *frames, pf_error *error) {
    int16_t part[READ_FRAMES * MAX_FILE_CHANNELS];
    int count = READ_FRAMES;
    while (count == READ_FRAMES) {
        count = pf__stream_read_once(stream, part, READ_FRAMES, *frames);
        *frames += count;
        if (!pf__sound_fits(*frames, stream->channels, stream->rate, error)) {
            return false;
        }
        pf__buffer_append(buffer, part, (size_t)(count * stream->channels) * sizeof *part);
    }
    return pf__stream_check_whole(stream, *frames, error);
}

/* The length that a file claims is checked, but memory grows only with what it really holds. */
int16_t *pf__stream_read_all(Stream *stream, int *frames, pf_error *error) {
    Buffer buffer = {0};
    *frames = 0;
    if (!pf__sound_fits(stream->frames, stream->channels, stream->rate, error) ||
        !append_all(stream, &buffer, frames, error)) {
        pf__buffer_free(&buffer);
        return NULL;
    }
    return (int16_t *)pf__buffer_finish(&buffer, error).data;
}

void pf__stream_set_title(Stream *stream, const char *text, size_t size) {
    char *title = stream->info.title;
    size_t length = 0;
    const char *zero = memchr(text, 0, size);
    Span rest = pf__span_trim((Span){text, zero ? (size_t)(zero - text) : size});
    while (rest.length > 0 && length + 4 < sizeof stream->info.title) {
        const char *start = rest.text;
        uint8_t first = (uint8_t)*start;
        if (pf__utf8_next(&rest) == UTF8_REPLACEMENT && first >= 0xA0) {
            length += utf8_encode(first, title + length);
        } else if (first < ' ' || (first >= 0x7F && first < 0xA0)) {
            title[length++] = ' ';
        } else {
            memcpy(title + length, start, (size_t)(rest.text - start));
            length += (size_t)(rest.text - start);
        }
    }
    title[length] = 0;
}
