"""Seeds for sheets.c. Any picture that a sheet names is one of 32x32."""

import json
import struct


def frame(x, **more):
    trimmed = {"spriteSourceSize": {"x": 1, "y": 2, "w": 5, "h": 3}, "sourceSize": {"w": 7, "h": 6}}
    return {"frame": {"x": x, "y": 1, "w": 5, "h": 3}, **trimmed, **more}


def sheets():
    tags = [{"name": "go", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}]
    keys = [{"frame": 1, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 0}}]
    meta = {"image": "C:\\a.png", "size": {"w": 32, "h": 32}, "frameTags": tags}
    layers = [{"name": "b"}, {"name": "c", "blendMode": "screen"}]
    files = {
        "layers.json": {
            "frames": {"a (b) 0.ase": frame(0), "a (b) 2.ase": frame(8), "a (c) 0.ase": frame(9)},
            "meta": {**meta, "layers": layers, "slices": [{"name": "s", "keys": keys}]},
        },
        "sprites.json": {
            "frames": {"a 0": frame(0, duration=9), "b #go 0": frame(8), "b #go 1": frame(9)},
            "meta": meta,
        },
        "textures.json": {
            "textures": [
                {"image": "a.png", "frames": [frame(0, filename="go2.png", rotated=True)]},
                {"image": "b.png", "frames": [frame(9, filename="go1", anchor={"x": 0.5, "y": 1})]},
            ],
            "animations": {"go": ["go2.png", "go1"]},
        },
        "grid.json": {"pixelorama_version": "1", "size_x": 16, "size_y": 9, "frames": [{}] * 3},
    }
    files = {name: json.dumps(content) for name, content in files.items()}
    return {
        **files,
        "wide.json": files["grid.json"].encode("utf-16"),
        "sheet.atlas": "\na.png\nsize: 32,32\ngo\n rotate: true\n xy: 1, 2\n size: 5, 3\n"
        " index: 1\n\nb.png\ngo\nbounds:9,9,5,3\noffsets:1,1,7,6\nrotate:180\norigin:1,1\nindex:0",
        "sheet.xml": '<TextureAtlas imagePath="a.png"><SubTexture name="go1" x="1" y="1" width="3" '
        'height="5" rotated="true" frameX="-1" frameWidth="9" pivotX="2"/>'
        '<sprite n="go2" x="9" y="1" w="3" h="5" oX="1" pX="0.5"/></TextureAtlas>',
    }


def sfxr_settings():
    return {
        "a.sfs": struct.pack("<II14fB10f", 102, 1, *[0.1] * 14, 0, *[0.1] * 10),
        "a.rfx": b"rFX " + struct.pack("<HHii22f", 200, 96, 0, 3, *[0.1] * 22),
        "jsfxr.json": '{"wave_type": "2", "p_env_decay": 0.1, "p_duty": null, "sample_rate": 8000}',
        "link.txt": "https://sfxr.me/#4i1WpyDkcX37o6QF6CMn2orUVRo9Ecz2LE5zZS7BtG3qEk5HWbmNJX43fByA3"
        "fgHZq6SqLx6cUqqYi3P1RqcdrDvzmt3UQ8D8yJN617N5kFcBvKeqDPZLahk9",
        "list.txt": "0,,.1,,.1,.4,,-.2,,,,,,.3,,,,,1,,,,,.5",
    }
