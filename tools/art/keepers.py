"""Portraits of the four keepers, each 240 by 240."""

from icons import lantern
from scenery import AMBER, CREAM
from svg import disc, glow, group, line, mirrored, oval, path, placed, ramp, rect, render, save

INK = "#171a30"


def eye(x, y, radius=6):
    return disc(x, y, radius, INK) + disc(x - radius * 0.3, y - radius * 0.35, radius * 0.3, "#fff")


def shoulders(cloth, shade, scarf):
    return group(
        path("M30 240Q34 178 90 168H150Q206 178 210 240Z", cloth),
        line("M120 190V240M62 216V240M178 216V240", shade, 3),
        disc(131, 212, 3.5, CREAM),
        disc(131, 230, 3.5, CREAM),
        path("M88 186 108 192 102 232 82 226Z", scarf),
        rect(74, 160, 92, 32, scarf, 16),
    )


PUFFIN = group(
    shoulders("#f5c443", "#c48d24", "#d8565a"),
    oval(120, 118, 58, 58, "#20263f"),
    mirrored(
        120, oval(96, 126, 29, 37, "#f7f1e6"), eye(94, 118), line("M86 120 76 126", "#b8b4b8", 2)
    ),
    path("M120 104Q146 134 120 176Q94 134 120 104Z", "#f2663c"),
    path("M120 104Q129 115 132 127Q120 120 108 127Q111 115 120 104Z", "#56628a"),
    line("M108 130Q120 122 132 130", AMBER, 4),
    path("M74 82Q76 36 120 36Q164 36 166 82Z", "#f5c443"),
    path("M42 102Q60 68 120 68Q180 68 198 102Q120 80 42 102Z", "#dfa62e"),
)
FOX = group(
    shoulders("#3f7d68", "#2a574b", "#f0dcc8"),
    mirrored(
        120,
        path("M64 100Q52 56 64 26Q96 42 110 72Z", "#e8763a"),
        path("M72 84Q65 60 70 42Q88 54 96 72Z", "#4a2433"),
    ),
    path(
        "M120 62Q172 62 180 112L196 132Q160 168 120 176Q80 168 44 132L60 112Q68 62 120 62Z",
        "#f08a45",
    ),
    mirrored(
        120,
        path("M44 132Q92 116 110 152L120.5 156V176Q80 168 44 132Z", "#fbf0df"),
        eye(96, 116),
        line("M86 101 102 103", "#b5502c", 3),
    ),
    path("M109 150H131Q129 162 120 164Q111 162 109 150Z", INK),
)
SEAL = group(
    shoulders("#5179c4", "#33508f", AMBER),
    oval(120, 122, 62, 55, "#a9b6c6"),
    mirrored(
        120,
        eye(93, 118, 9),
        oval(107, 147, 17, 13, "#e4e9ee"),
        line("M98 144 62 138M98 150 62 155", "#f7f9fb", 1.5),
        disc(74, 104, 2.5, "#8492a8"),
    ),
    path("M110 132H130Q128 143 120 145Q112 143 110 132Z", INK),
    disc(120, 34, 12, CREAM),
    path("M68 88Q70 40 120 40Q170 40 172 88Z", "#d8565a"),
    path("M62 80Q120 62 178 80V98Q120 80 62 98Z", "#a83a4c"),
)
OWL = group(
    shoulders("#8a4f9e", "#5f3475", "#58b8b0"),
    path(
        "M58 42Q82 60 120 58Q158 60 182 42Q178 66 176 78Q198 172 120 176Q42 172 64 78Q62 66 58 42Z",
        "#96694a",
    ),
    mirrored(
        120,
        disc(94, 114, 31, "#f0dcc0"),
        disc(94, 114, 15, AMBER),
        eye(94, 114, 9),
        disc(94, 114, 23, "none", stroke="#5a3a2c", stroke_width=3),
        line("M98 158l6 5 6-5", "#6f4a36", 2.5),
    ),
    path("M120 122 129 132 120 152 111 132Z", "#f2963c"),
)
KEEPERS = {
    "pip": (PUFFIN, "#1d4f7a", "#4fb0c4"),
    "rue": (FOX, "#3a2456", "#b05a86"),
    "moss": (SEAL, "#12424a", "#4fae8e"),
    "vesper": (OWL, "#161d4a", "#5a64b8"),
}


def draw():
    for name, (figure, top, bottom) in KEEPERS.items():
        sky = ramp("sky", (0, top, 1), (1, bottom, 1)) + rect(0, 0, 240, 240, "url(#sky)")
        halo = disc(120, 120, 98, CREAM, opacity=0.08) + glow(120, 120, 130, CREAM, 0.4)
        save(
            render(
                240, 240, sky, halo, figure, placed(160, 168, lantern(AMBER, "#5a3a2c"), scale=1.1)
            ),
            f"keepers/{name}.png",
        )
