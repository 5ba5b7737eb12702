"""The sea, the sky and what stands in them."""

import math
from random import Random
from typing import NamedTuple

from PIL import ImageFilter

from svg import disc, glow, group, line, oval, path, placed, ramp, rect, render, save, tag

AMBER, FLAME, CREAM, NIGHT = "#ffc15e", "#ff8f4d", "#fff3d9", "#0a1424"


class Weather(NamedTuple):
    zenith: str
    high: str
    low: str
    horizon: str
    shallows: str
    deep: str


DUSK = Weather("#0a1430", "#24336b", "#a4568a", "#ffb070", "#5d4a86", "#08142a")
PLACES = {
    "harbour": DUSK,
    "reef": Weather("#1273a8", "#3aa6c9", "#93dcdc", "#fff0c4", "#2fb5b0", "#0b4668"),
    "narrows": Weather("#2b3a4d", "#52687a", "#8ba1a8", "#d9dfd2", "#60808a", "#172733"),
    "skerries": Weather("#050d20", "#0b2f47", "#17806f", "#9df0b8", "#175a5c", "#040d1a"),
    "cinder": Weather("#22102b", "#63203f", "#d2483c", "#ffcf70", "#94383f", "#170a1c"),
}


def ridge(random, x, base, width, height, fill, **more):
    steps = max(6, int(width / 26))
    peaks = [
        f"{x + width * step / steps:.1f} "
        f"{base - height * math.sin(math.pi * step / steps) ** 1.4 * random.uniform(0.6, 1):.1f}"
        for step in range(1, steps)
    ]
    return path(f"M{x} {base} L{' '.join(peaks)} {x + width} {base}Z", fill, **more)


def cloud(random, x, y, width, fill, opacity):
    bands = [
        rect(x + random.uniform(-0.3, 0.3) * width, y + row * 7, width * share, 9, fill, 4.5)
        for row, share in enumerate([0.4, 0.8, 1, 0.55])
    ]
    return group(*bands, opacity=opacity)


def sky(width, height, weather, seed):
    random = Random(seed)
    colors = zip([0, 0.42, 0.78, 1], weather)
    shapes = [
        ramp("sky", *[(at, color, 1) for at, color in colors]),
        rect(0, 0, width, height, "url(#sky)"),
    ]
    for _ in range(width // 4 if weather in (DUSK, PLACES["skerries"]) else 0):
        depth = random.random() ** 1.6
        x, size, light = random.uniform(0, width), random.uniform(0.4, 1.2), random.uniform(0.3, 1)
        shapes.append(disc(x, depth * height * 0.7, size, CREAM, opacity=light * (1 - depth)))
    shapes.append(glow(width / 2, height, width * 0.4, weather.horizon, 0.8, squash=0.3))
    for x in range(-60, width, 170):
        y = height * random.uniform(0.55, 0.86)
        shapes.append(
            cloud(random, x, y, random.uniform(110, 230), weather.horizon, y / height * 0.26)
        )
    for tall, fill, opacity in [(58, weather.low, 0.75), (30, weather.high, 0.8)]:
        for x in range(-100, width, 400):
            start, size = x + random.uniform(0, 220), random.uniform(160, 340)
            shapes.append(ridge(random, start, height + 1, size, tall, fill, opacity=opacity))
    return group(*shapes)


def sea(width, height, weather, seed):
    random = Random(seed)
    water = ramp(
        "sea",
        (0, weather.low, 1),
        (0.12, weather.shallows, 1),
        (0.5, weather.high, 1),
        (1, weather.deep, 1),
    )
    shapes = [
        water,
        rect(0, 0, width, height, "url(#sea)"),
        rect(0, 0, width, height, weather.deep, opacity=0.3),
    ]
    for _ in range(width // 3):
        depth = random.random() ** 2
        x, size = random.gauss(width / 2, width / 4), random.uniform(14, 50) * (1 + depth * 2)
        fill = random.choice([weather.horizon, weather.horizon, weather.deep])
        light = random.uniform(0.1, 0.5) * (1 - depth * 0.85)
        shapes.append(rect(x, depth * height, size, 1 + depth * 2.4, fill, 1.5, opacity=light))
    return group(*shapes)


def pine(x, y, height):
    boughs = "M0-30 5-19 2.5-19 8-9 4.5-9 10 1H-10L-4.5-9-8-9-2.5-19-5-19Z"
    return placed(x, y, path(boughs, "#0c1830"), scale=height / 30)


def lighthouse():
    """600 by 600, with its lamp at 300, 110 and its waterline at 480."""
    random = Random(4)
    tower = "M280 138H320L334 346H266Z"
    ripples = [
        rect(
            300 + random.gauss(0, 9 + row) - size / 2,
            488 + row * 7,
            size,
            2.4,
            AMBER,
            1.2,
            opacity=0.75 - row * 0.047,
        )
        for row in range(15)
        for size in [random.uniform(16, 62)]
    ]
    shade = [
        rect(
            30 + row * 19 + random.uniform(-14, 14),
            479 + row * 7,
            540 - row * 40,
            6,
            NIGHT,
            3,
            opacity=0.6 - row * 0.06,
        )
        for row in range(9)
    ]
    return group(
        *shade,
        *ripples,
        tag("clipPath", path(tower, "#000"), id="tower"),
        group(
            rect(260, 130, 80, 220, "#f0dcc8"),
            *[path(f"M260 {y + 16} 340 {y - 8}v34l-80 24Z", "#c9484d") for y in (160, 228, 296)],
            path("M306 130h40v220h-34Z", "#1a1c48", opacity=0.5),
            clip_path="url(#tower)",
        ),
        *[rect(293, y, 8, 14, AMBER, 4) for y in (176, 244)],
        path("M272 130h56l-7 11h-42Z", "#131a38"),
        glow(300, 110, 108, AMBER, 0.9),
        rect(285, 94, 30, 36, "#ffe6a8"),
        line("M285 94v36M315 94v36M273 119h54M273 119v11M327 119v11M300 74v-12", "#131a38", 2),
        disc(300, 108, 8, "#fff"),
        path("M279 96Q284 78 300 72Q316 78 321 96Z", "#8f2f45"),
        rect(338, 316, 74, 36, "#8f819b"),
        path("M330 319 346 294H404L420 319Z", "#5f2745"),
        rect(390, 284, 9, 18, "#3a2140"),
        glow(375, 332, 52, AMBER, 0.5),
        *[rect(x, 325, 10, 13, AMBER, 2) for x in (350, 370, 391)],
        *[
            pine(*tree)
            for tree in [
                (236, 352, 50),
                (212, 360, 36),
                (440, 362, 46),
                (462, 378, 34),
                (190, 378, 26),
            ]
        ],
        path(
            "M52 482 92 452 124 444 150 398 186 376 204 354 262 342 420 346 452 362 486 398 500 440 540 460 562 482Z",
            "#141c3c",
        ),
        path("M204 354 262 342 246 384 214 410 204 452 164 482H110L150 398 186 376Z", "#33305e"),
        path("M204 354 232 348 206 388 170 412 124 444 150 398 186 376Z", "#6b4571"),
        path(
            "M300 372 336 360 326 420 284 482H248L288 424ZM420 380 446 400 452 450 410 482H384L418 436Z",
            "#1e2549",
        ),
        line(
            "M296 350 330 372 272 400 340 428 300 456 352 478",
            AMBER,
            1.5,
            opacity=0.5,
            stroke_dasharray="1 6",
        ),
        *[
            glow(x, y, 17, AMBER, 0.8) + disc(x, y, 2, CREAM)
            for x, y in [(330, 368), (272, 396), (340, 424), (300, 452)]
        ],
        path("M8 484 28 462 44 468 60 484ZM548 486 570 464 592 486Z", "#10183a"),
    )


def sail(fill):
    """Apart from the boat, so that a player can tint it."""
    return path("M55 22Q40 62 20 92H55Z", fill)


def boat():
    """120 by 130, with its waterline at 112."""
    return group(
        *[
            rect(26 + row * 9, 114 + row * 5, 70 - row * 18, 2.5, NIGHT, 1, opacity=0.5)
            for row in range(3)
        ],
        path("M60 8Q92 52 98 92H60Z", "#f3d9bd"),
        line("M58 4V100", "#131a38", 2.5),
        path("M58 4 44 8 58 12Z", AMBER),
        path("M12 96H108L96 113H28Z", "#131a38"),
        glow(103, 89, 16, AMBER, 0.9),
        disc(103, 89, 2.5, CREAM),
    )


def view(width, height, weather, seed, island_x):
    horizon, scale = height * 0.66, height / 720
    island = placed(island_x - 300 * scale, horizon - 410 * scale, lighthouse(), scale=scale)
    return (
        sky(width, horizon, weather, seed)
        + placed(0, horizon, sea(width, height - horizon, weather, seed))
        + island
    )


def shore(random, x, y, radius):
    """An island from above."""
    reach = [random.uniform(0.72, 1.1) for _ in range(12)]

    def outline(grown, fill, **more):
        points = [
            (
                math.cos(at * math.pi / 6) * (radius * far + grown),
                math.sin(at * math.pi / 6) * (radius * far + grown) * 0.7,
            )
            for at, far in enumerate(reach)
        ]
        curves = [
            f"{a[0]:.1f} {a[1]:.1f} {(a[0] + b[0]) / 2:.1f} {(a[1] + b[1]) / 2:.1f}"
            for a, b in zip(points, points[1:] + points[:1])
        ]
        return path(f"M{' '.join(curves[-1].split()[2:])}Q{' '.join(curves)}Z", fill, **more)

    trees = sorted(
        (
            (random.uniform(-0.5, 0.5) * radius, random.uniform(-0.3, 0.3) * radius)
            for _ in range(radius // 9)
        ),
        key=lambda tree: tree[1],
    )
    return placed(
        x,
        y,
        outline(70, "#2a8791", opacity=0.16),
        outline(34, "#3aa6a3", opacity=0.25),
        outline(
            12,
            "none",
            stroke="#bfe8e0",
            stroke_width=1.5,
            stroke_dasharray="40 14 8 14",
            opacity=0.5,
        ),
        outline(0, "#b39a78"),
        outline(-14, "#27584f"),
        *[pine(*tree, random.uniform(26, 44)) for tree in trees],
    )


def world():
    """Stands in for the game, under the HUD."""
    random = Random(11)
    crests = [
        line(
            f"M{random.uniform(0, 1720):.0f} {random.uniform(0, 800):.0f}q7 6 14 0q7 6 14 0",
            "#7cc4cc",
            1.5,
            opacity=random.uniform(0.08, 0.3),
        )
        for _ in range(220)
    ]
    islands = [
        (400, 270, 130),
        (1230, 330, 150),
        (570, 660, 80),
        (90, 620, 110),
        (1580, 660, 120),
        (850, 70, 60),
        (1620, 90, 70),
    ]
    return render(
        1720,
        800,
        rect(0, 0, 1720, 800, "#0d2c47"),
        glow(860, 400, 900, "#1d6f85", 0.9, squash=0.6),
        *crests,
        *[shore(random, *island) for island in islands],
        glow(860, 440, 200, AMBER, 0.3, squash=0.7),
        density=1.5,
    )


def logo():
    flame = path("M0-20C10-8 12-2 12 3A12 12 0 0 1-12 3C-12-4-4-8 0-20Z", AMBER) + path(
        "M0-4C5 2 6 4 6 7A6 6 0 0 1-6 7C-6 3-2 1 0-4Z", CREAM
    )
    word = tag(
        "text",
        "Tidelıght",
        x=4,
        y=112,
        font_family="Vollkorn",
        font_weight=600,
        font_size=108,
        fill="url(#ink)",
    )
    return render(
        470,
        150,
        ramp("ink", (0.3, CREAM, 1), (1, "#ffd08a", 1)),
        word,
        glow(264, 34, 34, FLAME, 0.7),
        placed(264, 36, flame, scale=0.85),
    )


def draw():
    save(render(1720, 560, sky(1720, 560, DUSK, 2), density=1.5), "scenery/sky.png")
    save(render(1720, 240, sea(1720, 240, DUSK, 2), density=1), "scenery/sea.png")
    save(render(600, 600, lighthouse()), "scenery/lighthouse.png")
    save(render(120, 130, boat()), "scenery/boat.png")
    save(render(120, 130, sail("#fff")), "scenery/sail.png")
    light = ramp("beam", (0, AMBER, 0), (0.5, "#ffe6a8", 0.42), (0.5, AMBER, 0), across=True)
    rays = [
        path(f"M0 {110 - spread} 700 108V112L0 {110 + spread}ZM1400 110Z", "url(#beam)")
        for spread in (92, 58)
    ]
    save(
        render(1400, 220, light, *rays, density=1).filter(ImageFilter.GaussianBlur(2)),
        "scenery/beam.png",
    )
    paper = path(
        "M25 22H39L37 42H27Z", FLAME, stroke=FLAME, stroke_width=3, stroke_linejoin="round"
    )
    save(
        render(64, 64, glow(32, 34, 30, AMBER, 0.8), paper, oval(32, 37, 4.5, 6, "#ffe6a8")),
        "scenery/lantern.png",
    )
    save(
        render(1720, 800, view(1720, 800, DUSK, 2, 1180), density=0.25).filter(
            ImageFilter.GaussianBlur(2.5)
        ),
        "scenery/backdrop.png",
    )
    save(world(), "scenery/world.png")
    save(logo(), "logo.png")
    for seed, (name, weather) in enumerate(PLACES.items()):
        sailing = placed([250, 900, 180, 820, 330][seed], 440, boat(), sail("#d8635a"), scale=1.6)
        save(
            render(
                1280,
                720,
                view(1280, 720, weather, seed, [820, 420, 760, 400, 880][seed]),
                sailing,
                density=0.5,
            ),
            f"places/{name}.png",
        )
