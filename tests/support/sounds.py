"""Sound files as taggers, muxers and sequencers leave them. sndfile-convert does the encoding."""

import array
import math
import struct
import subprocess
import wave
import zlib

RATE = 44100


def sweep(seconds, rate=RATE, channels=1):
    """A rising tone, so that no part is like another. Each further channel is a fifth higher.
    It is at full scale, to which sndfile-convert would raise it for some kinds."""
    times = (i / rate for i in range(int(seconds * rate)))
    phases = (math.tau * (200 + 40 * time) * time for time in times)
    return array.array(
        "h", (int(32767 * math.sin(phase * 1.5**k)) for phase in phases for k in range(channels))
    )


def encode(folder, ending, samples, rate=RATE, channels=1, flags=()):
    source, result = folder / "source.wav", folder / f"encoded.{ending}"
    with wave.open(str(source), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(samples)
    subprocess.run(["sndfile-convert", *flags, source, result], check=True, capture_output=True)
    content = result.read_bytes()
    source.unlink()
    result.unlink()
    return content


def samples_of(path):
    with wave.open(str(path)) as file:
        return array.array("h", file.readframes(file.getnframes()))


def read_with_libsndfile(path):
    raw = path.with_name("samples.raw")
    subprocess.run(["sndfile-convert", "-pcm16", path, raw], check=True, capture_output=True)
    return array.array("h", raw.read_bytes())


def largest_difference(a, b):
    return max(abs(x - y) for x, y in zip(a, b, strict=True))


def without_lame_header(mp3):
    """The frame that held the header becomes one of silence."""
    assert b"Xing" in mp3[:64]
    return mp3.replace(b"Xing", bytes(4), 1)


# ---- Tags ----

# A picture in a tag can hold anything.
DECOY = b"OggS\0\2" + b"\xff\xfb\x90\x00fLaCMTrk" * 60


def seven_bits(number):
    return bytes(number >> shift & 127 for shift in (21, 14, 7, 0))


def id3v2(footer=False, **texts):
    frames = [(b"PRIV", b"me\0" + DECOY)]
    frames += [(b"TXXX", f"\0{name}\0{value}".encode()) for name, value in texts.items()]
    body = b"".join(name + seven_bits(len(data)) + b"\0\0" + data for name, data in frames)
    fields = bytes([4, 0, 0x10 * footer]) + seven_bits(len(body))
    return b"ID3" + fields + body + (b"3DI" + fields) * footer


def id3v1(title=b"Old title"):
    return b"TAG" + title.ljust(90, b"\0") + b"1997".ljust(34, b"\0") + b"\xff"


def ape(header=True):
    item = struct.pack("<II", len(DECOY), 2) + b"Cover Art (Front)\0" + DECOY

    def edge(flags):
        return b"APETAGEX" + struct.pack("<4I8x", 2000, len(item) + 32, 1, flags)

    return edge(0xA0000000) * header + item + edge(0x80000000 * header)


def lyrics(version=2):
    if version == 1:
        return b"LYRICSBEGINLa la laLYRICSEND"
    return b"LYRICSBEGINLYR00008La la la000027LYRICS200"


def comment_block(comments):
    texts = [comment.encode() for comment in comments]
    sized = [struct.pack("<I", len(text)) + text for text in texts]
    return struct.pack("<I4sI", 4, b"test", len(texts)) + b"".join(sized)


def flac_blocks(flac):
    """The blocks before the sound, as (kind, bytes), and the sound."""
    blocks, at, kind = [], 4, 0
    while kind < 128:
        kind, size = flac[at], int.from_bytes(flac[at + 1 : at + 4], "big")
        blocks.append((kind & 127, flac[at + 4 : at + 4 + size]))
        at += 4 + size
    return blocks, flac[at:]


def flac_block(kind, data):
    return bytes([kind]) + len(data).to_bytes(3, "big") + data


def flac_with(flac, kind, data):
    blocks, sound = flac_blocks(flac)
    return b"fLaC" + flac_block(*blocks[0]) + flac_block(128 + kind, data) + sound


def sampler_chunk(start, last):
    return b"smpl" + struct.pack("<I28xI12xII8x", 60, 1, start, last)


def aiff_loop(start, end):
    markers = struct.pack(">H HI4s HI2s", 2, 7, start, b"\2in", 9, end, b"")
    instrument = struct.pack(">8x3H6x", 1, 7, 9)
    return b"MARK\0\0\0\x14" + markers + b"INST\0\0\0\x14" + instrument


def with_chunk(wav, chunk):
    return b"RIFF" + struct.pack("<I", len(wav) - 8 + len(chunk)) + wav[8:] + chunk


# ---- Ogg ----

FIRST, LAST = 2, 4
REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def page(flags, granule, serial, number, lacing, body):
    head = struct.pack("<5sBqII", b"OggS", flags, granule, serial, number)
    rest = bytes([len(lacing), *lacing]) + body
    # Ogg's checksum is zlib's with the bits in the other order, and nothing inverted.
    mirrored = ~zlib.crc32((head + bytes(4) + rest).translate(REVERSED), 0xFFFFFFFF) & 0xFFFFFFFF
    return head + mirrored.to_bytes(4, "big").translate(REVERSED) + rest


def lacing_of(packet):
    return [255] * (len(packet) // 255) + [len(packet) % 255]


def packet_page(flags, granule, serial, number, packet):
    return page(flags, granule, serial, number, lacing_of(packet), packet)


def pages_of(ogg):
    """Each as the arguments of page()."""
    pages = []
    while ogg:
        start = 27 + ogg[26]
        end = start + sum(ogg[27:start])
        pages.append([*struct.unpack("<5xBqII", ogg[:22]), ogg[27:start], ogg[start:end]])
        ogg = ogg[end:]
    return pages


def ogg_with(ogg, *comments):
    """With other comments, which take as many pages as they need."""
    first, second, *rest = pages_of(ogg)
    serial, _, lacing, body = second[2:]
    packet = comment_block(comments)
    packet = b"OpusTags" + packet if body.startswith(b"Opus") else b"\3vorbis" + packet + b"\1"
    old = next(i for i, size in enumerate(lacing) if size < 255) + 1
    lacing, body = lacing_of(packet) + list(lacing[old:]), packet + body[sum(lacing[:old]) :]
    pages, continued = [first], 0
    while lacing:
        part, lacing = lacing[:255], lacing[255:]
        pages.append([continued, 0 if min(part) < 255 else -1, serial, 0, part, body[: sum(part)]])
        continued, body = int(part[-1] == 255), body[sum(part) :]
    return b"".join(page(*one[:3], i, *one[4:]) for i, one in enumerate(pages + rest))


def multiplexed(ogg):
    """Among the pages of a Skeleton index and of Theora video, which start first and end last."""
    first, *rest = [page(*one) for one in pages_of(ogg)]
    heads = packet_page(FIRST, 0, 1, 0, b"fishead\0") + packet_page(FIRST, 0, 2, 0, b"\x80theora")
    frames = [packet_page(0, i << 20, 2, i + 1, DECOY) for i in range(len(rest))]
    middle = b"".join(frame + sound for frame, sound in zip(frames, rest))
    ends = packet_page(LAST, 0, 1, 1, b""), packet_page(LAST, 1 << 40, 2, len(rest) + 1, b"end")
    return heads + first + ends[0] + middle + ends[1]


def flac_in_ogg(flac, *comments):
    blocks, sound = flac_blocks(flac)
    packets = [b"\x7fFLAC\1\0\0\1fLaC" + flac_block(*blocks[0])]
    packets.append(flac_block(128 + 4, comment_block(comments)))
    packets += [sound[at : at + 9000] for at in range(0, len(sound), 9000)]
    flags = [FIRST, *[0] * (len(packets) - 2), LAST]
    return b"".join(packet_page(flags[i], 0, 7, i, packet) for i, packet in enumerate(packets))


# ---- MIDI, at 96 ticks to half a second ----

END = b"\0\xff\x2f\0"


def note(key, channel=0):
    """Half a second."""
    return bytes([0, 0x90 | channel, key, 100, 96, 0x80 | channel, key, 0])


def control(number, value=0, channel=0):
    return bytes([0, 0xB0 | channel, number, value])


def program(number, channel=0):
    return bytes([0, 0xC0 | channel, number])


def marker(text, kind=6):
    return bytes([0, 0xFF, kind, len(text)]) + text.encode()


def sysex(hex_digits):
    data = bytes.fromhex(hex_digits) + b"\xf7"
    return bytes([0, 0xF0, len(data)]) + data


def track(events, miscount=0):
    return b"MTrk" + struct.pack(">I", len(events) + miscount & 0xFFFFFFFF) + events


def midi_header(tracks, division=96):
    return b"MThd" + struct.pack(">I3H", 6, tracks > 1, tracks, division)


def midi(*events):
    return midi_header(1) + track(b"".join(events) + END)
