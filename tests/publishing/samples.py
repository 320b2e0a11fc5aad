import zipfile

MILL = {
    "adventure.yaml": """
title: The Mill
author: Ann
version: 1.10
license: CC BY 4.0
include: lib
scenes:
  yard: {text: Mud., exits: {north: loft}}
  loft: {text: Dust., exits: {south: yard, north: attic}}
  attic: {text: Straw., fight: fights/r\u00e4ts.yaml}
  end: {text: Flour., ending: won}
""",
    "lib/rat.yaml": "{creatures: {mill-rat: {hp: 2}}, credit: Rats by Bo, author: Bo}",
    "fights/r\u00e4ts.yaml": "{foes: [mill-rat], won: {goto: end}}",
}
BEASTS = {
    "small.yaml": "{title: Ann's Beasts, author: Ann, "
    "creatures: {vole: {hp: 2, items: seed}, shrew: {hp: 3}}}",
    "food.yaml": "items: {seed: {price: 1}}",
}


def zip_of(path, entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in entries.items():
            archive.writestr(name, text)
    return path


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
