"""Cuts the built-in faces from Inter: `python3 subset.py FOLDER_WITH_INTER_OTF_FILES`."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

# Each face's characters, and the OpenType features that it keeps.
FACES = {
    "latin": (
        "20-7E,A0-17F,218-21B,1E9E,2009,2010-2015,2018-201E,2020-2022,2026,202F,2030,2032,2033,"
        "2039,203A,20AC,2122,2190-2195,2212,221E,2248,2260,2264,2265,25B2,25B6,25BC,25C0,25CF,"
        "2605,2606,2665,2713,2717",
        ["kern"],
    ),
    "extended": (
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


def cut(font, characters, path, **options):
    names = [0, 1, 2, 4, 6, 13, 14]
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=names, **options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters))
    subsetter.subset(font)
    font.save(path)


for weight in ["Regular", "Bold"]:
    path = lambda name: Path(__file__).with_name(f"{name}-{weight.lower()}.otf")
    for name, (characters, features) in FACES.items():
        font = TTFont(Path(sys.argv[1], f"Inter-{weight}.otf"), recalcTimestamp=False)
        make_figures_tabular(font)
        cut(font, characters, path(name), layout_features=features)
    latin = TTFont(path("latin"), recalcTimestamp=False)
    cut(latin, "20-7E", path("ascii"), layout_features=[], retain_gids=True, desubroutinize=True)
