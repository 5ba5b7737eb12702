"""Shapes as SVG text, and their way into `media`."""

import io
import subprocess
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
MEDIA = ROOT / "media"


def tag(name, *children, **attributes):
    pairs = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {pairs}>{''.join(children)}</{name}>"


def group(*children, **more):
    return tag("g", *children, **more)


def placed(x, y, *children, scale=1, **more):
    return group(*children, transform=f"translate({x} {y}) scale({scale})", **more)


def path(d, fill, **more):
    return tag("path", d=d, fill=fill, **more)


def line(d, color, width, **more):
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(d, "none", stroke=color, stroke_width=width, **ends, **more)


def rect(x, y, width, height, fill, radius=0, **more):
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


def oval(x, y, across, down, fill, **more):
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **more)


def disc(x, y, radius, fill, **more):
    return oval(x, y, radius, radius, fill, **more)


def mirrored(axis, *children):
    """The shapes, and their mirror image about the vertical at `axis`."""
    return "".join(children) + group(*children, transform=f"translate({2 * axis} 0) scale(-1 1)")


def _stops(stops):
    return [
        tag("stop", offset=at, stop_color=color, stop_opacity=alpha) for at, color, alpha in stops
    ]


def ramp(name, *stops, across=False):
    """Defines `url(#name)`. A stop is a place, a colour and an opacity."""
    return tag("linearGradient", *_stops(stops), id=name, x2=int(across), y2=int(not across))


def glow(x, y, radius, color, strength, squash=1):
    name = f"glow{color[1:]}{round(strength * 100)}"
    stops = [(step / 8, color, strength * (1 - step / 8) ** 2.2) for step in range(9)]
    gradient = tag("radialGradient", *_stops(stops), id=name)
    return gradient + oval(x, y, radius, radius * squash, f"url(#{name})")


def render(width, height, *shapes, density=2):
    """`density` is pixels for each unit."""
    document = tag("svg", *shapes, xmlns="http://www.w3.org/2000/svg", width=width, height=height)
    command = ["rsvg-convert", "--zoom", str(density)]
    drawn = subprocess.run(command, input=document.encode(), capture_output=True, check=True)
    return Image.open(io.BytesIO(drawn.stdout)).convert("RGBA")


def save(image, name):
    file = MEDIA / name
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file, optimize=True)
