"""Writes inter.ttf: the built-in Latin face with TrueType outlines, the only kind that Dear
ImGui's bindings load without `unsafe`. Its licence is runtime/core/assets/OFL.txt."""

from pathlib import Path

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

here = Path(__file__).parent
font = TTFont(here / "../../../runtime/core/assets/latin-regular.otf", recalcTimestamp=False)
outlines = font.getGlyphSet()
glyf = newTable("glyf")
glyf.glyphOrder, glyf.glyphs = font.getGlyphOrder(), {}
for name in glyf.glyphOrder:
    pen = TTGlyphPen(outlines)
    outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
    glyf[name] = pen.glyph()
del font["CFF "]
font["glyf"], font["loca"], font.sfntVersion = glyf, newTable("loca"), "\0\1\0\0"
maxp = font["maxp"]
maxp.tableVersion, maxp.maxZones = 0x10000, 1
for unused in "TwilightPoints Storage FunctionDefs InstructionDefs StackElements SizeOfInstructions".split():
    setattr(maxp, f"max{unused}", 0)
font.save(here / "inter.ttf")
