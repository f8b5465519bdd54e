"""Small, sound files of every format, by parser. As a program, it writes them into a folder."""

import base64
import gzip
import io
import json
import struct
import sys
import wave
import zipfile
import zlib
from pathlib import Path

import ldtk
import sounds
from listing_seeds import LISTINGS
from PIL import Image
from sheet_seeds import sfxr_settings, sheets

sys.path.append(str(Path(__file__).parents[1] / "formats"))

import fonts  # noqa: E402
import test_aseprite as ase  # noqa: E402
import test_bsave as bsave  # noqa: E402
import test_flic as flic  # noqa: E402
import test_lbm as lbm  # noqa: E402
from pictures import colors, noise, saved  # noqa: E402


def pictures():
    indexed = Image.frombytes("P", (6, 5), noise(30, 9))
    indexed.putpalette(colors(9))
    layers = ase.palette(colors(4)), ase.layer(), ase.layer(opacity=128, blend=1)
    tag = ase.chunk(0x2018, struct.pack("<H8xHHBH10x", 1, 0, 1, 2, 3) + ase.text("walk"))
    cels = ase.cel(0, b"\1\0\2\3", (2, 2)), ase.cel(1, b"\3")
    runs = flic.chunk(flic.RUNS, bytes([0, 2, 7, 255, 8, 0, 253, 1, 2, 3]))
    changes = flic.chunk(flic.BYTES, struct.pack("<HH", 1, 1) + bytes([1, 1, 1, 5]))
    return {
        "indexed.png": saved(indexed, "PNG", transparency=b"\0\x80"),
        "rgba.png": saved(Image.frombytes("RGBA", (3, 3), noise(36)), "PNG"),
        "frames.gif": saved(indexed, "GIF", save_all=True, append_images=[indexed.rotate(90)]),
        "indexed.bmp": saved(indexed, "BMP"),
        "rgb.bmp": saved(indexed.convert("RGB"), "BMP"),
        "indexed.pcx": saved(indexed, "PCX"),
        "rgb.jpg": saved(indexed.convert("RGB"), "JPEG"),
        "planes.lbm": lbm.lbm((16, 2), 3, noise(12), lbm.cmap(8)),
        "frames.flc": flic.flic((3, 2), flic.frame(runs), flic.frame(changes)),
        "sprite.bsv": bsave.bsave(bsave.get13(4, noise(12))),
        "layers.ase": ase.sprite(
            (3, 2), 8, ase.frame(*layers, tag, *cels), ase.frame(ase.link(0, 0))
        ),
    }


PALETTES = {
    "jasc.pal": "JASC-PAL\r\n0100\r\n2\r\n0 1 2\r\n255 128 64\r\n",
    "gimp.gpl": "GIMP Palette\nName: two\n# a note\n0 1 2 dark\n255 128 64\n",
    "list.hex": "000102\nff8040\n",
    "table.csv": 'Title\nname,b,g,r\n"a,b",0,1,2\nc,255,128,64\n',
    "alpha.hex": "00010280\nff804080\n",
    "raw.pal": noise(768, 64),
    "riff.pal": b"RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\3\2\0" + noise(8),
}
FONT = """STARTFONT 2.1\nFONT tiny\nSIZE 4 75 75\nFONTBOUNDINGBOX 3 4 0 -1\nSTARTPROPERTIES 3
FONT_ASCENT 3\nFONT_DESCENT 1\nDEFAULT_CHAR 65\nENDPROPERTIES\nCHARS 2
STARTCHAR A\nENCODING 65\nDWIDTH 4 0\nBBX 3 3 0 0\nBITMAP\n40\nE0\nA0\nENDCHAR
STARTCHAR eacute\nENCODING 233\nDWIDTH 3 0\nBBX 2 2 -1 -1\nBITMAP\nC0\n80\nENDCHAR\nENDFONT\n"""
MODEL = """mtllib box.mtl\nv 0 0 0\nv 1 0 0 1 0 0\nv 1 1 0\nv 0 1 0\nv .5 .2 1e0\nvt 0 0\nvt 1 1
vn 0 0 1\no box\ns 1\nusemtl wood\nf 1/1/1 2/2/1 3/1/1 -1/2/1 4/1/1\nusemtl red\nf 1 2 \\\n5\nl 1 3
\fbox.mtl\nnewmtl wood\nmap_Kd -s 2 2 1 wood.png\nnewmtl red\nKd 1 0 0\nKs .5 .5 .5\nNs 20\nd 1\n"""


def font_files():
    files = {"font.bdf": FONT, "joined.bdf": FONT + FONT.replace("233", "234")}
    files |= {f"{form}.fnt": fonts.bmfont(form) for form in fonts.FORMS}
    page = saved(fonts.page("L", 0, 255), "TGA", compression="tga_rle")
    files["targa.fnt"] = fonts.bmfont("text", pages=["a.tga"]) + b"\fa.tga\n" + page
    files["pixel.ttf"] = fonts.pixel_font(kern={"AV": -1})
    files["round.woff"] = fonts.woff(fonts.round_font())
    return files


def sound_files():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((2, 2, 8000, 0, "NONE", ""))
        sound.writeframes(noise(80))
    blocks = b"\6\2\0\0\1\0" b"\1\6\0\0\x83\0\x80\x90\x70\x80" b"\7\0\0\0" b"\3\3\0\0\4\0\x83\0"
    track = bytes.fromhex("00ff510307a120 00c013 00904570 8300804500 00f0037e7ff7 00ff2f00")
    looped = sounds.with_chunk(file.getvalue(), sounds.sampler_chunk(2, 9))
    tags = sounds.ape() + sounds.lyrics() + sounds.id3v1()
    comments = ["title=A", "LOOPSTART=0:00.01", "loop_length=99"]
    ogg = sounds.packet_page(sounds.FIRST, 0, 5, 0, b"\1vorbis")
    ogg += sounds.packet_page(sounds.LAST, 0, 5, 1, b"\3vorbis" + sounds.comment_block(comments))
    flac = b"fLaC" + sounds.flac_block(128, bytes(34)) + noise(20)
    part = sounds.sysex("41104212 401a1502 0f") + sounds.marker("loopStart") + sounds.note(60)
    miscounted = sounds.midi_header(2) + sounds.track(part + sounds.END, -5) * 2
    wav = file.getvalue()
    packed = {
        f"codec{tag}.wav": wav[:20] + struct.pack("<HH8sH", tag, 1, wav[24:32], size) + wav[34:]
        for tag, size in ((2, 16), (0x11, 16), (0x31, 65))
    }
    aiff = b"FORM\0\0\0\0AIFCCOMM" + struct.pack(">IHIHHQ", 22, 1, 64, 16, 16395, 250 << 56)
    aiff += b"ima4SSND\0\0\0\x2a" + bytes(8) + noise(34) + sounds.aiff_loop(2, 9)
    xing = b"Xing" + struct.pack(">II", 1, 4) + b"LAME".ljust(21, b"\0") + b"\1\0\1"
    mp3 = (b"\xff\xf3\x44\xc0" + bytes(9) + xing).ljust(96, b"\0") * 5
    return packed | {
        "loop.aifc": aiff,
        "tagged.mp3": sounds.id3v2(LOOPSTART=9) + mp3 + tags,
        "stereo.wav": file.getvalue(),
        "tagged.wav": sounds.id3v2(footer=True) + looped + tags,
        "chain.ogg": sounds.multiplexed(ogg) + sounds.flac_in_ogg(flac, *comments),
        "miscounted.rmi": b"RIFF\0\0\0\0RMIDdata\0\0\0\0" + miscounted,
        "loop.voc": b"Creative Voice File\x1a\x1a\0\x0a\1\x29\x11" + blocks,
        "note.mid": b"MThd" + struct.pack(">IHHH4sI", 6, 0, 1, 96, b"MTrk", len(track)) + track,
    }


TILESET = """\ftiles.tsx\n<tileset tilewidth="8" tileheight="8" spacing="1" margin="1">
<tileoffset x="1" y="-1"/><image source="tiles.png" trans="0000aa"/>
<tile id="0" type="gem"><animation><frame tileid="1" duration="90"/><frame tileid="2" duration="9"/>
</animation></tile><tile id="1"><objectgroup><object x="0" y="8"><polygon points="0,0 8,-8 8,0"/>
</object><object width="3" height="2" rotation="45"/></objectgroup></tile></tileset>"""
TEMPLATE = """\fchest.tx\n<template><tileset firstgid="1" source="tiles.tsx"/><object gid="2"
width="8" height="8">
<properties><property name="speed" type="int" value="3"/></properties></object></template>"""


def maps():
    cells = struct.pack("<4I", 1, 2, 0x80000003, 0)
    packed = base64.b64encode(zlib.compress(cells)).decode()
    layer = {"type": "tilelayer", "width": 2, "height": 2}
    gzipped = base64.b64encode(gzip.compress(cells, mtime=0)).decode()
    chunk = {"x": -16, "y": 0, "width": 2, "height": 2, "data": [1, 0, 2, 3]}
    thing = {"id": 1, "polyline": [{"x": 0, "y": 1}], "properties": [{"name": "a", "value": 1.5}]}
    whole = {"type": "map", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
    whole["tilesets"] = [{"firstgid": 1, "source": "tiles.tsx"}]
    layers = [
        {**layer, "encoding": "base64", "compression": "gzip", "data": gzipped},
        {"type": "objectgroup", "objects": [thing]},
    ]
    tmx = f"""<map width="2" height="2" tilewidth="8" tileheight="8" renderorder="left-up">
    <tileset firstgid="1" source="tiles.tsx"/><group offsetx="1.5" tintcolor="#ff8080"
    parallaxx="2">
    <layer width="2" height="2"><data encoding="base64" compression="zlib">{packed}</data></layer>
    <imagelayer repeatx="1" mode="screen"><image source="sky.png"/></imagelayer></group>
    <layer width="2" height="2"><data encoding="csv">1,2,\n0,3</data></layer>
    <objectgroup><object id="1" template="chest.tx" x="4" y="12" rotation="30"/>
    <object id="2" width="9" height="9"><text>Hi</text><properties><property type="list">
    <item type="int" value="1"/></property></properties></object></objectgroup>
    <tileset firstgid="800"><tile id="0"><image source="gone.pcx"/></tile></tileset>
    <tileset firstgid="900" source=":/automap-tiles.tsx"/></map>"""
    room = "\froom-1_0.tmj\n" + json.dumps({**whole, "layers": [{**layer, "data": [1, 2, 3, 4]}]})
    pattern = {"regexp": "room-(\\d+)_([0-9]*)\\.tmj", "multiplierX": 16, "multiplierY": 16}
    members = [
        {"name": "speed", "type": "int", "value": 3},
        {"name": "loot", "type": "class", "propertyType": "Bat", "value": {"speed": 1}},
    ]
    bat = {"name": "Bat", "type": "class", "members": members, "useAs": ["object", "property"]}
    project = "\fa.tiled-project\n" + json.dumps({"propertyTypes": [bat]})
    bats = [{"type": "objectgroup", "objects": [{**thing, "type": "Bat"}]}]
    return {
        "classes.tmj": json.dumps({**whole, "layers": bats}) + TILESET + project,
        "map.tmx": tmx + TILESET + TEMPLATE,
        **{
            f"{name}.tmx": tmx.replace("<map", f'<map orientation="{name}" {more}')
            + TILESET
            + TEMPLATE
            for name, more in {
                "isometric": "",
                "staggered": 'staggerindex="even"',
                "hexagonal": 'staggeraxis="x" hexsidelength="4"',
            }.items()
        },
        "map.tmj": json.dumps({**whole, "layers": layers}) + TILESET,
        "typed.tmj": '\ufeff{ // a\r"class": "\\u00e9\\ud83d\\ude00\\n", /* b */ "skew": [1e-3, '
        + "-0.30000000000000004, null,],"
        + json.dumps({**whole, "layers": [{**layer, "data": [1, 2, 3, -(2**31) + 1]}]})[1:]
        + TILESET,
        "endless.tmj": json.dumps(
            {**whole, "infinite": True, "layers": [{**layer, "chunks": [chunk]}]}
        )
        + TILESET,
        "listed.world": json.dumps({"maps": [{"fileName": "room-1_0.tmj", "x": -4}]})
        + room
        + TILESET,
        "matched.world": json.dumps({"patterns": [pattern]}) + room + TILESET,
        "map.txt": "####\n#@ $\r\n####\n",
    }


def ldtk_projects():
    rect = {"tilesetUid": 9, "x": 1, "y": 1, "w": 8, "h": 16}
    values = {"Int": 3, "Color": "#ff0080", "FilePath": "a.png", "Tile": rect, "Bool": True}
    values |= {"Array<Point>": [{"cx": 1, "cy": 0}, None], "EntityRef": {"entityIid": "b"}}
    fields = [{"__identifier": "speed", "__type": k, "__value": v} for k, v in values.items()]
    bat = ldtk.entity("Bat", 4, 4, iid="b", __tile=rect, __tags=["foe"], fieldInstances=fields)
    tiles = [ldtk.tile(0, 0, 1, 1), ldtk.tile(0, 0, 10, 1, f=3), ldtk.tile(3, 5, 28, 1, a=0.5)]
    layers = [
        ldtk.layer(1, "Things", "Entities", entityInstances=[bat]),
        ldtk.layer(2, "Walls", "IntGrid", 9, intGridCsv=[1, 0, 2, 1], autoLayerTiles=tiles),
        ldtk.layer(3, "Far", "Tiles", 9, gridTiles=tiles, __pxTotalOffsetX=3),
        ldtk.layer(4, "Old", "IntGrid", grid=16, intGrid=[{"coordId": 0, "v": 0}]),
    ]
    place = {"topLeftPx": [0, 1], "scale": [0.5, 2], "cropRect": [0.5, 0, 20, 8]}
    cave = ldtk.level("Cave", layers, bgRelPath="sky.png", __bgPos=place)
    tags = [{"enumValueId": "Solid", "tileIds": [0, 1]}]
    sheet = ldtk.tileset(9, "tiles.png", (32, 32), spacing=1, padding=1, enumTags=tags)
    whole = ldtk.project([cave], [sheet | {"customData": [{"tileId": 0, "data": "a"}]}])
    whole["defs"]["layers"][2] |= {"parallaxFactorX": 0.5, "parallaxScaling": True}
    listed = cave | {"layerInstances": None, "externalRelPath": "game/Cave.ldtkl"}
    worlds = [{"identifier": n, "worldLayout": "LinearVertical", "levels": [listed]} for n in "AB"]
    apart = json.dumps(whole | {"levels": [], "worlds": worlds}) + "\fgame/Cave.ldtkl\n"
    texts = {"whole": json.dumps(whole), "apart": apart + json.dumps(cave)}
    return {f"{name}{n}.ldtk": text + " " * n for name, text in texts.items() for n in (0, 1)}


TOWN = """{"version": 1, "maps": ["street", "inn"], "start": "7:50", "ticks_a_minute": 2, // quick
"costs": {"road": 1, "mud": 6}, "doors": {"door": "open_door"}, "search_budget": 64,
"places": {"square": {"cells": [4, 4, 6, 3]}, "hut": [{"cells": [1, 1, 3, 2]}, {"object": "B"}],
  "porch": {"cells": [7, 7]}, "hall": {"map": "inn", "cells": [7, 7]},
  "bar": {"map": "inn", "cells": [11, 1, 4, 2]}},
"exits": [{"from": "porch", "to": "hall"}],
"activities": {"light": {"use": "lamp", "turn": "lit_lamp"}},
"factions": {"smiths": {"millers": -60}, "millers": {"smiths": -20}},
"tasks": {"beam": {"place": "square", "people": 2, "minutes": 20}}, "everyone": {"pace": 2},
"trades": {"smith": {"factions": "smiths", "sells": "nails", "price": 2, "day": [
  {"at": "8:00", "place": "work", "do": "work"}, {"at": "2:00 pm", "task": "beam"},
  {"at": "18:00", "place": "square", "do": "light"}, {"at": "20:30", "place": "bar", "do": "eat"},
  {"at": "23:00", "place": "home", "do": "sleep"}]}},
"people": {"Ada": {"trade": "smith", "home": "hut", "work": "square", "count": 2, "spread": 9},
  "Carter": {"home": "square", "buys": "nails", "factions": ["millers"],
    "data": {"a": "\\u00e9"}},}}"""
SCRIPT = """local help = require("help") --[==[ a ]] note ]==]
local list = {3, 1, 2, name = "a^b"}
table.sort(list)
for key, value in pairs(list) do set("sum", get("sum") + #tostring(value) + #list) end
set("power", 2 ^ 3 // 1 % 5 + help.twice(math.random(4)))
wait(1)
say(..., ("%5.1f %s"):format(0x1p4, [[long]]):gsub("%d", "n"):rep(2))
\fhelp.lua\nreturn {twice = function(n) return n * 2 end}"""
REPLAY = """pageflip-replay 1\ngame fuzz\nversion 1%202\nseed 7\nset level=a%20b
save slot 00ff10\nmonkey\nunchecked
0 +right p2:confirm stick=5,-127 # held\n3 +key:left_shift mouse=3,4 motion=1,1
4 wheel=-1 text=a%08b aim=1,2 triggers=3,4 +menu:finger pointer=5,6
9 -right p2:absent=1 interrupted=1\ncheck 0 12345678\nend 20\n"""
FIELDS = "@0:{rest@0:[2]u8,day@4:i16,on@6:u3.2,hero@8:pf_body{x@0:f32}4}12"
NOTED_MAP = "".join(f"{n:08x}" for n in (1, 2, 7, 7, 1, 9, 0))  # its id, two layers and a tile
FIRST_CHECK = "c50b"  # of that state, all zeros
NOTED_REPLAY = f"""\ufeffpageflip-replay 2 # kept\r\ngame fuzz\nlayout {FIELDS} # so is this
save slot 0102030405060708090a0b0c fields={FIELDS}\nsave other damaged
resave 1 slot 00ff build=0123456789abcdef\nwrites 2 slot fail\nwrites 4 slot work
0 +right; -right\nfields 0 00010203\n%s\nend 9\n"""
LAYOUTS = {
    "edited.txt": "g@0:{a@0:i8,n@1:[5]c8,p@8:p64,foes@16:[3]{x@0:f32,on@4:b1.0,k@4:i9.1~A=0|B=-1}8,"
    "u@40:u32,v@40:[2]i16,o@44:x32~00ab,m@48:[2][2]u8,t@52:[2]pf_changes{opaque@0:[3]u32}12}80 "
    "g@0:{foes@0:[2]{k@0:i4.3,x@8:f64}16,b@32:u64,n@40:[3]c8,u@44:u32,v@44:[2]i16,o@48:x32~00ab,"
    "m@52:[3][1]f32,t@64:[3]pf_changes{opaque@0:[3]u32}12,e@100:{}0}104 a=b",
    "wrapped.txt": "best@0:[4]u16 @0:{best@0:[6]i32,door@24:pf_door{a@0:i64,b@8:[6]i16}24}48",
}
SOURCE = """# 1 "a.c"\ntypedef enum : int { A } Kind; typedef struct Foe Foe;
#pragma pack(push, 1)
struct Foe { unsigned on : 1, : 0; Kind kind; int (*think)(Foe *), rest[]; };
#pragma pack(pop)
typedef struct pf_x { _Alignas(8) char name[2][sizeof "}\\""]; union { Foe foe; float f; };
  __typeof__(int) n; enum { B } e : 2; [[gnu::unused]] short s : 3 __attribute__((x)); } Game;
static Game *find(Game all[], int at) {
  for (Game *g = all;;) { pf_fields_site(0, 1, at, (void *)&(*g).foe, 1); }
  pf_fields_site(1, 0, &find(all, 'a')->name[1]); pf_fields_site(2, 0, &(Game){0});
}
const void *fields = pf_fields_site(3, 0, (Game *)0);\n"""
SETTINGS = """{"version": 1, "scaling": "4:3", "fullscreen": false, "music_volume": 70,
"controls": [{"confirm": {"keys": "x left_shift", "pad": "a"}}, {}]}"""


def zips():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("mod/Art/a.txt"), "a" * 50, zipfile.ZIP_DEFLATED)
        archive.writestr(zipfile.ZipInfo("mod/be\u0301.json"), "{}")
    return {"mod.zip": file.getvalue()}


def blocks(*parts):
    return b"".join(struct.pack("<I", len(part)) + part for part in parts)


def world_save():
    def member(before, kind, size):
        return blocks(bytes(before), kind) + struct.pack("<I", 1) + blocks(bytes(size))

    members = member(4, b"pf_body", 44) + member(0, b"pf_variables", 3 * 48)
    return b"PFWD" + struct.pack("<II", 1, 1) + blocks(b"Day 1") + members + blocks(b"")


def noted_saves():
    world = "fields=@0:{hero@4:pf_body{x@0:i16}44,variables@48:[3]pf_variables{value@44:i32}48}192"
    return {
        "plain.sav": f"fields={FIELDS} later=1\n".encode() + bytes(range(12)),
        "maps.sav": f"fields={FIELDS} names=0000000100000002 map={NOTED_MAP}\n".encode()
        + bytes(12),
        "noted.sav": f"{world}\n".encode() + world_save(),
    }


LUA_SAVE = "stored/lua/v1.sav"  # its data follows a header of 20 bytes


def packets():
    handshake = (
        b"\2\0\1\3\0Ann\0\0\2\0Bo\7\0\1" + struct.pack("<IQB", 500, 9, 0) + b"\5\0level\1\0" b"2"
    )
    desync = struct.pack("<IB", 700, 1) + b"\2ab\1c"
    return {
        "terms": b"".join(
            bytes([len(message)]) + message for message in (handshake, bytes(12), desync)
        )
    }


def seeds():
    everything = {
        "picture": pictures(),
        "palette": PALETTES,
        "font": font_files(),
        "model": {"model.obj": MODEL},
        "sound": sound_files(),
        "map": maps(),
        "ldtk": ldtk_projects(),
        "town": {"town.json": TOWN},
        "script": {"story.lua": SCRIPT},
        "sheet": sheets(),
        "sfxr": sfxr_settings(),
        "zip": zips(),
        "replay": {"run.replay": REPLAY, "noted.replay": NOTED_REPLAY % f"check 0 {FIRST_CHECK}"},
        "renewal": {"old.replay": REPLAY, "new.replay": NOTED_REPLAY % "check 0 1234 # why"},
        "noted_save": noted_saves(),
        "layout": LAYOUTS,
        "arguments": {"words": "a\n--frame=2-5\n--size\n8x8\n--screen=13\n--force\n--\n-b"},
        "source": {"game.i": SOURCE},
        "listing": LISTINGS,
        "save": {"world.sav": world_save()},
        "lua_save": {"value.sav": (Path(__file__).parents[1] / LUA_SAVE).read_bytes()[20:]},
        "settings": {"settings.json": SETTINGS},
        "packets": packets(),
    }
    for parser, files in everything.items():
        for name, content in files.items():
            yield parser, name, content.encode() if isinstance(content, str) else content


if __name__ == "__main__":
    for parser, name, content in seeds():
        Path(sys.argv[1], parser).mkdir(parents=True, exist_ok=True)
        Path(sys.argv[1], parser, name).write_bytes(content)
