"""The parts of an LDtk project, as LDtk 1.5 saves them. Levels are 16x16, on a grid of 8."""


def tileset(uid, path, size, grid=8, **more):
    return {"uid": uid, "relPath": path, "pxWid": size[0], "pxHei": size[1]} | {
        "tileGridSize": grid,
        **more,
    }


def tile(x, y, source_x, source_y, **more):
    return {"px": [x, y], "src": [source_x, source_y], "f": 0, "t": 0, "d": [0], "a": 1} | more


def entity(name, x, y, **more):
    return {"__identifier": name, "px": [x, y], "width": 8, "height": 8} | more


def layer(uid, name, kind, tileset_uid=None, grid=8, **more):
    known = {"layerDefUid": uid, "__identifier": name, "__type": kind, "__gridSize": grid}
    return known | {"__tilesetDefUid": tileset_uid, "__cWid": 2, "__cHei": 2} | more


def level(name, layers, **more):
    return {"identifier": name, "pxWid": 16, "pxHei": 16, "layerInstances": layers} | more


def project(levels, tilesets=()):
    """Its layers are defined from the first level's. Each IntGrid has walls and a ladder."""
    values = [
        {"value": 1, "identifier": "walls", "color": "#102030"},
        {"value": 2, "identifier": "ladder", "color": "#a05000"},
    ]
    layers = [
        {"uid": each["layerDefUid"], "identifier": each["__identifier"], "__type": each["__type"]}
        | {"gridSize": each["__gridSize"], "tilesetDefUid": each["__tilesetDefUid"]}
        | {"intGridValues": values if each["__type"] == "IntGrid" else []}
        for each in levels[0]["layerInstances"] or []
    ]
    definitions = {"layers": layers, "tilesets": list(tilesets), "entities": []}
    return {"jsonVersion": "1.5.3", "worldLayout": "Free", "defs": definitions, "levels": levels}
