#include "audio/sysex.h"

#include <string.h>

#include "base/reader.h"

enum { EVERY_DEVICE = 0x7F };

/* Both start with the maker and the device. */
#define GS_SET "\x41\x7F\x42\x12"
#define XG_SET "\x43\x7F\x4C"
#define GS_RESET GS_SET "\x40\x00\x7F\x00\x41"

#define MATCHES(reader, text) read_match(reader, text, sizeof(text) - 1)

static void set_part_mode(Sysex *sysex, int channel, int mode) {
    sysex->kind = channel < MIDI_CHANNELS ? SYSEX_PART_MODE : SYSEX_OTHER;
    sysex->channel = channel;
    sysex->is_drums = mode != 0;
}

Sysex pf__sysex_read(const MidiEvent *event) {
    Sysex sysex = {0};
    memcpy(sysex.data, event->data, sizeof sysex.data);
    sysex.data[1] = EVERY_DEVICE;
    Reader message = reader_of(sysex.data, event->size);
    if (MATCHES(&message, "\x7E\x7F\x09")) {
        int mode = read_u8(&message);
        sysex.kind = mode == 1 || mode == 3 ? SYSEX_RESET : SYSEX_OTHER;
        sysex.standard = mode == 3 ? MIDI_GM2 : MIDI_GM;
    } else if (MATCHES(&message, GS_SET "\x40\x00\x7F\x00") ||
               MATCHES(&message, GS_SET "\x00\x00\x7F")) {
        /* The second is the SC-88's own reset. Files made by hand often have a wrong checksum. */
        sysex.kind = SYSEX_RESET;
        memcpy(sysex.data, GS_RESET, sizeof GS_RESET - 1);
    } else if (MATCHES(&message, GS_SET "\x40")) {
        /* Parts are numbered with the tenth first. */
        int part = read_u8(&message) - 0x10;
        if (part >= 0 && MATCHES(&message, "\x15")) {
            set_part_mode(&sysex, part == 0 ? 9 : part - (part <= 9), read_u8(&message));
        }
    } else if (MATCHES(&message, XG_SET "\x00\x00\x7E") ||
               MATCHES(&message, XG_SET "\x00\x00\x7F")) {
        sysex.kind = SYSEX_RESET;
        sysex.standard = MIDI_XG;
    } else if (MATCHES(&message, XG_SET "\x08")) {
        int part = read_u8(&message);
        if (MATCHES(&message, "\x07")) {
            set_part_mode(&sysex, part, read_u8(&message));
        }
    }
    return sysex;
}
