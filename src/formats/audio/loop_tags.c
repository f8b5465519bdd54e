/* Loop points in tags. No standard has them: these are the names and units that RPG Maker,
 * SDL_mixer, ZDoom and vgmstream read. */
#include "formats/audio/sound_tags.h"

enum { FLAC_APPLICATION = 2, FLAC_COMMENTS = 4, FLAC_LAST_BLOCK = 0x80, NOT_A_PLACE = -1 };

bool pf__loop_tags_note(LoopTags *tags, Span name, Span value) {
    name = pf__span_trim(name);
    value = pf__span_trim(value);
    if (!pf__span_skip(&name, "loop_") && !pf__span_skip(&name, "loop-") &&
        !pf__span_skip(&name, "loop ") && !pf__span_skip(&name, "loop")) {
        return false;
    }
    if (pf__span_is_among(name, "start begin point")) {
        tags->start = value;
    } else if (pf__span_is(name, "ms")) {
        tags->start_ms = value;
    } else if (pf__span_is(name, "end")) {
        tags->end = value;
    } else if (pf__span_is(name, "length")) {
        tags->length = value;
    }
    return true;
}

static int64_t nearest_frame(double seconds, const Stream *stream) {
    double frame = seconds * stream->rate + 0.5;
    return seconds >= 0 && frame < 1e15 ? (int64_t)frame : NOT_A_PLACE;
}

/* A whole number counts frames. 1:02.5 is a time, and so is 62.5 if the sound is that long. */
static int64_t frame_of(Span text, const Stream *stream, int rate) {
    if (text.length == 0 || !text.text) {
        return 0;
    }
    double value = 0;
    int parts = 0;
    for (Span rest = text; rest.text; parts++) {
        Span part = pf__span_cut(&rest, ':');
        double number = 0;
        if (part.length > 0 && (!pf__span_number(part, &number) || number < 0)) {
            return NOT_A_PLACE;
        }
        value = value * 60 + number;
    }
    bool has_point = memchr(text.text, '.', text.length);
    bool is_time = parts > 1 || (has_point && value <= (double)stream->frames / stream->rate + 1);
    return nearest_frame(is_time ? value : value / rate, stream);
}

void pf__loop_tags_apply(const LoopTags *tags, Stream *stream, int rate) {
    if (!tags->start.length && !tags->start_ms.length && !tags->end.length &&
        !tags->length.length) {
        return;
    }
    int64_t start = tags->start.length ? frame_of(tags->start, stream, rate)
                                       : frame_of(tags->start_ms, stream, 1000);
    int64_t length = frame_of(tags->length, stream, rate);
    int64_t end = length > 0 ? start + length : frame_of(tags->end, stream, rate);
    bool is_good = length != NOT_A_PLACE && pf__stream_set_loop(stream, start, end);
    stream->warning = is_good ? NULL : BAD_LOOP_WARNING;
}

void pf__comments_apply(Reader block, Stream *stream, int rate) {
    LoopTags tags = {0};
    reader_skip(&block, read_le32(&block)); /* the encoder's name */
    for (uint32_t left = read_le32(&block); left > 0 && reader_left(&block) > 0; left--) {
        Reader comment = read_part(&block, read_le32(&block));
        Span value = {comment.data ? (const char *)comment.data : "", comment.size};
        Span name = pf__span_cut(&value, '=');
        if (value.text && pf__span_is(name, "title") && !stream->info.title[0]) {
            pf__stream_set_title(stream, value.text, value.length);
        } else if (value.text) {
            pf__loop_tags_note(&tags, name, value);
        }
    }
    pf__loop_tags_apply(&tags, stream, rate);
}

void pf__flac_tags_apply(Reader file, Stream *stream) {
    reader_skip(&file, 4);
    for (int kind = 0; !(kind & FLAC_LAST_BLOCK) && reader_left(&file) > 0;) {
        uint32_t header = read_be32(&file);
        Reader block = read_part(&file, header & 0xFFFFFF);
        kind = (int)(header >> 24);
        if ((kind & ~FLAC_LAST_BLOCK) == FLAC_COMMENTS) {
            pf__comments_apply(block, stream, stream->rate);
        } else if ((kind & ~FLAC_LAST_BLOCK) == FLAC_APPLICATION && stream->loop_end == 0 &&
                   read_match(&block, "riffsmpl", 8)) {
            reader_skip(&block, 4); /* `flac --keep-foreign-metadata` keeps a WAV's chunks so */
            pf__sampler_apply(block, false, stream);
        }
    }
}

/* The chunk gives a loop's last frame, and we the one after it. */
void pf__sampler_apply(Reader chunk, bool is_big_endian, Stream *stream) {
    uint32_t (*read_32)(Reader *) = is_big_endian ? read_be32 : read_le32;
    reader_skip(&chunk, 28);
    bool has_loop = read_32(&chunk) > 0;
    reader_skip(&chunk, 12);
    int64_t start = read_32(&chunk);
    int64_t last = read_32(&chunk);
    if (has_loop && !chunk.overrun) {
        pf__stream_set_loop(stream, start, last + 1);
    }
}
