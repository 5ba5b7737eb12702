"""The arcade cabinet: a bitmap font, nine-slices, a cursor and a 320 by 200 scene."""

import math
from random import Random

from PIL import Image, ImageDraw

from svg import save

INK, NAVY, INDIGO, PLUM, BLUE = "#0b0b22", "#16184a", "#2c2a78", "#66338a", "#6f8fe8"
ROSE, ORANGE, GOLD, WHITE = "#c0487a", "#f2803c", "#ffd24a", "#fff6e0"

# Five columns by seven rows; each row is one base-32 digit, with the left column as its high bit.
GLYPHS = {
    " ": "0000000", "A": "ehhvhhh", "B": "uhhuhhu", "C": "ehggghe", "D": "uhhhhhu", "E": "vgguggv",
    "F": "vgguggg", "G": "ehgnhhf", "H": "hhhvhhh", "I": "e44444e", "J": "72222ic", "K": "hikokih",
    "L": "ggggggv", "M": "hrllhhh", "N": "hppljjh", "O": "ehhhhhe", "P": "uhhuggg", "Q": "ehhhlid",
    "R": "uhhukih", "S": "fgge11u", "T": "v444444", "U": "hhhhhhe", "V": "hhhhha4", "W": "hhhllrh",
    "X": "hha4ahh", "Y": "hha4444", "Z": "v1248gv", "Ä": "h0ehvhh", "Ö": "h0ehhhe", "Ü": "h0hhhhe",
    "0": "ehjlphe", "1": "4c4444e", "2": "eh168gv", "3": "u11e11u", "4": "26aiv22", "5": "vgu11he",
    "6": "egguhhe", "7": "v124888", "8": "ehhehhe", "9": "ehhf11e", ".": "00000cc", "'": "4480000",
    "!": "4444404", "-": "000e000", ":": "0440440", "<": "248g842", ">": "8421248", "%": "pp248jj",
}  # fmt: skip
CURSOR_FRAMES = [
    [
        "...o....",
        "...oo...",
        "..ooo...",
        "..ogoo..",
        ".oogggo.",
        ".oggwgo.",
        ".ogwwgo.",
        "..ogwo..",
    ],
    [
        "....o...",
        "...oo...",
        "...ooo..",
        "..oogo..",
        ".ogggoo.",
        ".ogwggo.",
        ".ogwwgo.",
        "..owgo..",
    ],
    [
        "........",
        "..o..o..",
        "..oooo..",
        ".ooggo..",
        ".oggggo.",
        ".ogwwgo.",
        ".ogwwgo.",
        "..oggo..",
    ],
]


def font():
    """A white row, which `color` tints, and a gold one."""
    sheet = Image.new("RGBA", (6 * len(GLYPHS), 16))
    pen = ImageDraw.Draw(sheet)
    for variant, shades in enumerate(
        [["#fff"] * 7, [WHITE, WHITE, GOLD, GOLD, GOLD, ORANGE, ORANGE]]
    ):
        for index, rows in enumerate(GLYPHS.values()):
            for y, row in enumerate(rows):
                lit = [
                    (index * 6 + x, variant * 8 + y)
                    for x in range(5)
                    if int(row, 32) >> (4 - x) & 1
                ]
                pen.point(lit, shades[y])
    return sheet


def sprites():
    sheet = Image.new("RGBA", (48, 24))
    pen = ImageDraw.Draw(sheet)
    for inset, color in enumerate([INK, BLUE, INDIGO, INK, NAVY], start=1):
        pen.rectangle([inset, inset, 23 - inset, 23 - inset], color)
    pen.point([spot for at in (9, 13) for spot in [(at, 2), (at, 21), (2, at), (21, at)]], WHITE)
    for x in (0, 18):
        for y in (0, 18):
            pen.rectangle([x, y, x + 5, y + 5], ORANGE, INK)
            pen.rectangle([x + 1, y + 1, x + 3, y + 3], GOLD)
            pen.point((x + 1, y + 1), WHITE)
    for frame, rows in enumerate(CURSOR_FRAMES):
        for letter, color in {"o": ORANGE, "g": GOLD, "w": WHITE}.items():
            pen.point(
                [
                    (24 + frame * 8 + x, y)
                    for y in range(8)
                    for x in range(8)
                    if rows[y][x] == letter
                ],
                color,
            )
    for left, color in [(24, INDIGO), (32, GOLD)]:
        pen.rectangle([left, 8, left + 2, 13], color)
    pen.polygon([(42, 8), (44, 10), (42, 12), (40, 10)], BLUE)
    return sheet


def scene():
    random, picture = Random(3), Image.new("RGB", (320, 200))
    pen = ImageDraw.Draw(picture)
    dither = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]

    def bands(top, bottom, colors, bend):
        for y in range(top, bottom):
            level = ((y - top) / (bottom - top)) ** bend * (len(colors) - 1)
            for x in range(320):
                pen.point((x, y), colors[int(level + dither[y % 4][x % 4] / 16)])

    bands(0, 146, [INK, NAVY, INDIGO, PLUM, ROSE, ORANGE], 1.7)
    bands(146, 200, [PLUM, INDIGO, NAVY, INK], 0.6)
    for _ in range(60):
        pen.point((random.randrange(320), random.randrange(90)), random.choice([WHITE, BLUE, BLUE]))
    for _ in range(70):
        x, y = random.randrange(320), 147 + int(random.random() ** 2 * 50)
        pen.line([x, y, x + random.randrange(3, 12), y], ROSE if y < 158 else INDIGO)
    pen.point(
        [
            (x, y)
            for x in range(282, 320)
            for y in range(50, 90)
            if abs(y - 70) < (x - 274) / 4 and (x + y) % 2
        ],
        GOLD,
    )
    pen.point(
        [
            (x, y)
            for x in range(200, 270)
            for y in range(50, 90)
            if abs(y - 70) < (278 - x) / 6 and dither[y % 4][x % 4] < (x - 200) / 8
        ],
        GOLD,
    )
    for y in range(78, 134):
        half, is_stripe = 6 + (y - 78) // 14, (y - 78) // 10 % 2
        pen.line([276 - half, y, 276 + half, y], ROSE if is_stripe else WHITE)
        pen.line([279, y, 276 + half, y], PLUM if is_stripe else BLUE)
    pen.rectangle([271, 65, 281, 75], GOLD, INK)
    pen.rectangle([275, 68, 277, 72], WHITE)
    pen.rectangle([267, 75, 285, 77], INK)
    pen.polygon([(269, 64), (276, 58), (283, 64)], ROSE)
    pen.polygon(
        [
            (232, 160),
            (246, 148),
            (254, 135),
            (266, 131),
            (296, 133),
            (308, 146),
            (319, 150),
            (319, 160),
        ],
        INK,
    )
    pen.polygon([(240, 156), (248, 148), (255, 136), (265, 133), (258, 148)], INDIGO)
    for y in range(163, 194, 3):
        x = 276 + round(3 * math.sin(y))
        pen.line(
            [x - random.randrange(1, 7), y, x + random.randrange(1, 7), y],
            GOLD if y < 178 else ORANGE,
        )
    pen.polygon([(22, 164), (50, 164), (45, 169), (27, 169)], INK)
    pen.polygon([(37, 142), (47, 162), (37, 162)], WHITE)
    pen.polygon([(35, 147), (35, 162), (26, 162)], ORANGE)
    return picture


def draw():
    save(font(), "arcade/font.png")
    save(sprites(), "arcade/sprites.png")
    save(scene(), "arcade/scene.png")
