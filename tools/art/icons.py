"""The atlas of frames, symbols and items, and the screen file that declares it."""

from scenery import AMBER, CREAM, FLAME
from svg import ROOT, disc, glow, group, line, mirrored, oval, path, placed, rect, render, save

CELL, COLUMNS, DENSITY = 64, 8, 2
WHITE, BRASS, DARK_BRASS, WOOD, STEEL = "#fff", "#e0a64e", "#9a6a33", "#8a5a3c", "#a9bccb"


def stroke(d):
    return line(d, WHITE, 4)


# White, so that `tint` colours them.
SYMBOLS = {
    "spark": path("M32 4Q35 29 60 32Q35 35 32 60Q29 35 4 32Q29 29 32 4Z", WHITE),
    "flame": path(
        "M32 6C44 20 50 28 50 39A18 18 0 0 1 14 39C14 32 18 27 22 23Q24 29 27 30Q26 17 32 6ZM32 36Q24 44 26 48A6.5 6.5 0 0 0 38 48Q40 44 32 36Z",
        WHITE,
        fill_rule="evenodd",
    ),
    "wind": stroke("M8 24H36A7 7 0 1 0 29 16M8 34H49A7 7 0 1 0 42 26M14 44H34A6 6 0 1 1 28 51"),
    "anchor": stroke(
        "M32 19V56M22 27H42M11 38Q14 54 32 56Q50 54 53 38M11 38l8 4M53 38l-8 4M32 7a6 6 0 1 0 .01 0"
    ),
    "bell": path(
        "M32 8C44 8 47 20 47 30Q47 40 55 47H9Q17 40 17 30C17 20 20 8 32 8ZM25 51H39A7 7 0 0 1 25 51Z",
        WHITE,
    ),
    "heart": path(
        "M32 55C14 42 7 33 7 23A13 13 0 0 1 32 18A13 13 0 0 1 57 23C57 33 50 42 32 55Z", WHITE
    ),
    "flag": stroke("M15 57V8") + path("M15 10Q25 5 34 11T53 12V35Q43 40 34 34T15 33Z", WHITE),
    "fish": path(
        "M5 32Q24 8 46 28L59 18V46L46 36Q24 56 5 32ZM18 27a3 3 0 1 0 .01 0Z",
        WHITE,
        fill_rule="evenodd",
    ),
    "check": line("M12 34 26 48 52 17", WHITE, 7),
    "lock": rect(13, 28, 38, 28, WHITE, 5) + line("M21 28V20a11 11 0 0 1 22 0v8", WHITE, 5),
    "bin": stroke("M11 17H53M25 16V9H39V16M16 18 19 56H45L48 18M27 27V46M37 27V46"),
}


def lantern(light, metal):
    return group(
        glow(32, 36, 30, light, 0.7),
        line("M24 16A8 9 0 0 1 40 16", metal, 2.5),
        path("M22 22H42L45 50H19Z", light),
        oval(32, 38, 5, 8, CREAM),
        line("M22 22 19 50M42 22 45 50", metal, 2.5),
        path("M18 23 26 14H38L46 23Z", metal),
        rect(16, 49, 32, 7, metal, 2),
    )


def coat(cloth, shade):
    half = path("M32 12 23 10 12 17 5 42 13 44 19 28 16 57H32.5Z", cloth) + path(
        "M32 24 21 16 24 8 32 13Z", shade
    )
    return (
        mirrored(32, half, rect(20, 42, 7, 3, shade, 1))
        + line("M32 24V56", shade, 1.5)
        + "".join(disc(35, y, 1.5, CREAM) for y in (30, 38, 46))
    )


ITEMS = {
    "brass-lantern": lantern(AMBER, DARK_BRASS),
    "storm-lantern": lantern("#7fd4ff", "#5d7791"),
    "kelp-lantern": lantern("#8df0a8", "#3f7d68"),
    "ember-lantern": lantern(FLAME, "#8f3a45"),
    "oilskin": coat("#f5c443", "#c48d24"),
    "pea-coat": coat("#5179c4", "#33508f"),
    "red-cloak": coat("#d8565a", "#963247"),
    "compass": disc(32, 9, 5, "none", stroke=BRASS, stroke_width=2.5)
    + disc(32, 35, 23, BRASS)
    + disc(32, 35, 18, CREAM)
    + path("M43 23 36 39 28 31Z", "#d8565a")
    + path("M21 47 36 39 28 31Z", "#33508f"),
    "shell": path("M24 55 26 48 7 30Q8 10 32 9Q56 10 57 30L38 48 40 55Z", "#f7b9ae")
    + line("M32 48V12M29 47 19 16M35 47 45 16M26 46 11 27M38 46 53 27", "#cf7f86", 2),
    "pearl": line("M12 8Q14 34 32 36Q50 34 52 8", BRASS, 2.5)
    + glow(32, 45, 19, "#bfe0ff", 0.8)
    + disc(32, 45, 11, "#dfe6fa")
    + disc(28, 41, 3.5, WHITE),
    "spyglass": group(
        rect(4, 27, 20, 10, DARK_BRASS, 2),
        rect(18, 25, 20, 14, BRASS, 2),
        rect(34, 23, 22, 18, WOOD, 2),
        rect(53, 21, 7, 22, BRASS, 2),
        transform="rotate(-35 32 32)",
    ),
    "old-key": group(
        disc(14, 32, 9, "none", stroke=STEEL, stroke_width=5),
        line("M24 32H58M48 32V42M57 32V40", STEEL, 5),
        transform="rotate(40 32 32)",
    ),
}

# A nine-slice: its corners hold the ornament, and its edges stretch.
CORNER = line("M7 32V17Q17 17 17 7H32", BRASS, 1, opacity=0.55) + path(
    "M9 4.5 13.5 9 9 13.5 4.5 9Z", BRASS
)
FRAME = mirrored(32, CORNER, group(CORNER, transform="translate(0 64) scale(1 -1)")).replace(
    'linecap="round"', 'linecap="butt"'
)


def draw():
    cells = {"frame": FRAME, **SYMBOLS, **ITEMS}
    shapes, lines = [], []
    for index, (name, shape) in enumerate(cells.items()):
        x, y = index % COLUMNS * CELL, index // COLUMNS * CELL
        shapes.append(placed(x, y, shape))
        area = " ".join(str(units * DENSITY) for units in (x, y, CELL, CELL))
        sliced = f'slice {name} rect="{area}" border={24 * DENSITY}'
        lines.append(sliced if shape is FRAME else f'image {name} rect="{area}"')
    rows = -(-len(cells) // COLUMNS)
    save(render(COLUMNS * CELL, rows * CELL, *shapes, density=DENSITY), "icons.png")
    body = "".join(f"    {text}\n" for text in lines)
    declaration = (
        f'// Written by tools/art/draw.py.\natlas "icons.png" scale={1 / DENSITY} {{\n{body}}}\n'
    )
    (ROOT / "screens/look/icons.kdl").write_text(declaration)
