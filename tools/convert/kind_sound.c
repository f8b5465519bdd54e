/* Sounds and music. */
#include "assets/sound_files.h"
#include "convert/art/source.h"
#include "formats/audio/sound_codecs.h"
#include "os/files.h"
#include "os/program.h"

enum { BLOCK_FRAMES = 4096 };

static bool is_named_as_sound(const char *path) {
    return path_has_extension(path, ".wav .ogg .oga .opus .mp3 .flac .aif .aiff .aifc .voc .mod "
                                    ".s3m .xm .it .gdm .mid .midi .rmi .sfs .cpt");
}

static bool is_picture(const Input *input) {
    pf_picture *picture = pf_picture_decode(input->bytes.data, input->bytes.size, NULL, NULL);
    pf_picture_destroy(picture);
    return picture != NULL;
}

/* A MOD starts with its title, which may look like a picture's signature. Some modules have
 * none, and must be tried. A name only decides whose complaint a damaged file gets. */
static bool recognize(const Input *input) {
    SoundFile file = pf__sound_identify(input->bytes.data, input->bytes.size);
    if (file.kind || file.has_leading_tag || is_named_as_sound(input->path)) {
        return !is_picture(input) && !source_is_palette(input);
    }
    return !pf__picture_format_of(input->bytes.data, input->bytes.size) &&
           !source_is_palette(input) && opens_as_module(file.body.data, file.body.size);
}

static bool is_module(const Stream *stream) { return stream->info.order_count > 0; }

static bool marks_loop(const Stream *stream) {
    return stream->loop_end > 0 && !stream->loop_is_guessed;
}

static void describe_loop(Facts *facts, int start, int end) {
    facts_number(facts, "loop_start", start);
    facts_number(facts, "loop_end", end);
}

static void list_samples(Facts *facts, const Stream *module) {
    facts_begin_list(facts, "samples");
    for (int i = 0; module->samples && i < module->info.sample_count; i++) {
        const Sample *sample = module->samples[i];
        if (sample) {
            facts_item(facts);
            facts_number(facts, "sample", i);
            facts_number(facts, "frames", sample->frames);
        }
        if (sample && sample->loop_marked) {
            describe_loop(facts, sample->loop_start, sample->loop_end);
        }
    }
    facts_end_list(facts);
}

static void warn_of(Job *job, const Input *input, const Stream *stream) {
    if (stream->warning) {
        job_warn(job, input->path, "%s", stream->warning);
    }
}

static bool describe(Job *job, const Input *input, Facts *facts) {
    pf_sound_file file = {input->path, input->bytes.data, input->bytes.size};
    Stream *stream = pf__sound_open_named(&file, PF_SOUND_RATE, &job->error);
    if (!stream) {
        return FAIL_IN(&job->error, input->path);
    }
    bool is_recording = !is_module(stream) && !pf__is_midi(input->bytes.data, input->bytes.size);
    facts_text(facts, "kind", is_recording ? "sound" : "music");
    facts_text(facts, "format", stream->info.format);
    if (facts->json || stream->info.title[0]) {
        facts_text(facts, "title", stream->info.title);
    }
    facts_decimal(facts, "seconds", (double)stream->frames / stream->rate);
    facts_number(facts, "channels", stream->info.channel_count);
    if (is_recording) {
        facts_number(facts, "rate", stream->rate);
        facts_number(facts, "frames", stream->frames);
    }
    if (marks_loop(stream)) {
        describe_loop(facts, stream->loop_start, stream->loop_end);
        facts_decimal(facts, "loop_start_seconds", (double)stream->loop_start / stream->rate);
        facts_decimal(facts, "loop_end_seconds", (double)stream->loop_end / stream->rate);
    }
    warn_of(job, input, stream);
    if (is_module(stream)) {
        facts_number(facts, "orders", stream->info.order_count);
        facts_number(facts, "sample_count", stream->info.sample_count);
        list_samples(facts, stream);
    }
    stream->close(stream);
    return true;
}

static bool check_length(const Stream *stream, int64_t frames, pf_error *error) {
    return frames <= MAX_WAV_BYTES / 2 / stream->channels ||
           FAIL(error, PF_ERROR_LIMIT, "is too long for the limit of 2 GiB for a WAV file");
}

/* Gives the chunk that is to follow the samples if the stream marks a loop. */
static void write_header(FILE *out, const Stream *stream, int64_t frames,
                         uint8_t loop[WAV_LOOP_BYTES]) {
    uint8_t header[WAV_HEADER_BYTES];
    pf__wav_header(header, stream->rate, stream->channels,
                   (uint32_t)(frames * stream->channels * 2));
    if (marks_loop(stream)) {
        pf__wav_loop(loop, header, stream);
    }
    fwrite(header, 1, sizeof header, out);
}

/* A block at a time, since a small module can play for an hour. Errors name nothing. */
static bool play_into(Job *job, Stream *stream, FILE *out, int64_t *frames) {
    int16_t block[BLOCK_FRAMES * MAX_FILE_CHANNELS];
    uint8_t loop[WAV_LOOP_BYTES];
    write_header(out, stream, stream->frames, loop);
    for (int count = BLOCK_FRAMES; count == BLOCK_FRAMES && !ferror(out);) {
        job_progress(job, "playing", (double)*frames / (double)(stream->frames + 1));
        count = pf__stream_read_once(stream, block, BLOCK_FRAMES, *frames);
        *frames += count;
        if (pf__interrupt_is_held()) {
            return FAIL(&job->error, PF_ERROR_SYSTEM, "interrupted");
        }
        if (!check_length(stream, *frames, &job->error)) {
            return false;
        }
        size_t samples = (size_t)count * (size_t)stream->channels;
        pf__wav_samples(block, samples);
        fwrite(block, sizeof *block, samples, out);
    }
    if (marks_loop(stream)) {
        fwrite(loop, 1, sizeof loop, out);
    }
    if (*frames != stream->frames && fseek(out, 0, SEEK_SET) == 0) {
        write_header(out, stream, *frames, loop);
    }
    return ferror(out) || pf__stream_check_whole(stream, *frames, &job->error);
}

static bool write_wav(Job *job, Stream *stream, const Conversion *conversion) {
    if (!check_length(stream, stream->frames, &job->error)) {
        return FAIL_IN(&job->error, conversion->first->path);
    }
    pf__hold_interrupts();
    NewFile file;
    if (!job_check_apart(job, conversion->output) ||
        !pf__new_file_open(&file, conversion->output, &job->error)) {
        return false;
    }
    int64_t frames = 0;
    if (!play_into(job, stream, file.stream, &frames)) {
        pf__new_file_discard(&file);
        return FAIL_IN(&job->error, conversion->first->path);
    }
    if (!job_commit(job, &file, conversion->output)) {
        return false;
    }
    job_tell(job, conversion->output, "%.2f seconds, %d channel%s at %d Hz",
             (double)frames / stream->rate, stream->channels, plural(stream->channels),
             stream->rate);
    return true;
}

static bool convert(Job *job, const Conversion *conversion) {
    const Input *input = conversion->first;
    if (conversion->inputs->count > 1) {
        return FAIL_USAGE(job, "%s: sounds are converted one at a time", input->path);
    }
    if (!pf__ends_with(conversion->output, ".wav")) {
        return FAIL_USAGE(job, "%s: sounds and music are written as .wav", conversion->output);
    }
    Input font = {0};
    if (conversion->options->soundfont && !job_read(job, conversion->options->soundfont, &font)) {
        return false;
    }
    pf_sound_file file = {.bytes = input->bytes.data,
                          .size = input->bytes.size,
                          .soundfont = font.bytes.data,
                          .soundfont_size = font.bytes.size};
    Stream *stream = pf__sound_open_playable(&file, PF_SOUND_RATE, &job->error);
    pf_bytes_free(&font.bytes);
    if (!stream) {
        return FAIL_IN(&job->error, input->path);
    }
    warn_of(job, input, stream);
    bool ok = write_wav(job, stream, conversion);
    stream->close(stream);
    return ok;
}

const FileKind sound_kind = {recognize, describe, convert};
