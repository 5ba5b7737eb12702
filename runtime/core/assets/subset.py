"""Cuts the built-in faces from Inter: `python3 subset.py FOLDER_WITH_INTER_OTF_FILES`."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

# Each face's characters, and the OpenType features that it keeps.
FACES = {
    "latin-{}.ttf": (
        "20-7E,A0-17F,218-21B,1E9E,2009,2010-2015,2018-201E,2020-2022,2026,202F,2030,2032,2033,"
        "2039,203A,20AC,2122,2190-2195,2212,221E,2248,2260,2264,2265,25B2,25B6,25BC,25C0,25CF,"
        "2605,2606,2665,2713,2717",
        ["kern"],
    ),
    "extended-{}.otf": (
        "20,41-5A,61-7A,180-24F,259,2BB,2BC,2C6-2DD,300-315,31B,323-328,370-3FF,400-52F,"
        "1E00-1EFF,2000-200A,20A0-20BF,2116",
        ["kern", "mark", "ccmp", "locl"],
    ),
}


def make_figures_tabular(font):
    """Numbers that change then keep their width, with no substitution to pay for."""
    gsub = font["GSUB"].table
    tnum = next(r.Feature for r in gsub.FeatureList.FeatureRecord if r.FeatureTag == "tnum")
    lookup = gsub.LookupList.Lookup[tnum.LookupListIndex[0]].SubTable[0]
    tabular = getattr(lookup, "ExtSubTable", lookup).mapping
    plain = font.getBestCmap()
    figures = {digit: tabular[plain[digit]] for digit in b"0123456789"}
    for table in font["cmap"].tables:
        table.cmap.update(figures)


def make_truetype(font):
    """Its glyphs then are quicker to draw, and take half as much room again."""
    outlines, glyf = font.getGlyphSet(), newTable("glyf")
    glyf.glyphOrder, glyf.glyphs = font.getGlyphOrder(), {}
    for name in glyf.glyphOrder:
        pen = TTGlyphPen(outlines)
        outlines[name].draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
        glyf[name] = pen.glyph()
        # A TrueType glyph is drawn at its side bearing, wherever its points lie.
        glyf[name].recalcBounds(glyf)
        font["hmtx"][name] = (font["hmtx"][name][0], glyf[name].xMin)
    del font["CFF "]
    font["glyf"], font["loca"], font.sfntVersion = glyf, newTable("loca"), "\0\1\0\0"
    maxp = font["maxp"]
    maxp.tableVersion, maxp.maxZones = 0x10000, 1
    for unused in "TwilightPoints Storage FunctionDefs InstructionDefs StackElements SizeOfInstructions".split():
        setattr(maxp, f"max{unused}", 0)


def cut(font, characters, **options):
    names = [0, 1, 2, 4, 6, 13, 14]
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=names, **options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters))
    subsetter.subset(font)


for weight in ["Regular", "Bold"]:
    for name, (characters, features) in FACES.items():
        font = TTFont(Path(sys.argv[1], f"Inter-{weight}.otf"), recalcTimestamp=False)
        make_figures_tabular(font)
        cut(font, characters, layout_features=features)
        if name.endswith(".ttf"):
            make_truetype(font)
        font.save(Path(__file__).with_name(name.format(weight.lower())))
