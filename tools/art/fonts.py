"""Cuts the demo's fonts down to what its locales need. Run it after changing Japanese text."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from svg import MEDIA, ROOT

SYSTEM = Path("/usr/share/fonts")
LATIN = subset.parse_unicodes("20-7E,A0-FF,1E9E,2013,2014,2018-201E,2026")
ARABIC = subset.parse_unicodes("20,60C,61B,61C,61F,621-655,660-66C,200C-200F")
KANA = subset.parse_unicodes("3000-3002,3041-3096,30A1-30FC")
TEXT = "".join(file.read_text() for file in (ROOT / "locales/ja").glob("*.ftl")) + "日本語"
JAPANESE = [ord(character) for character in TEXT if character >= "\u3000"]

# Players type names in the body font, so that keeps every kana.
FACES = {
    "vollkorn-semibold.ttf": ("truetype/vollkorn/Vollkorn-SemiBold.ttf", LATIN),
    "noto-sans-arabic.ttf": ("truetype/noto/NotoSansArabic-Regular.ttf", ARABIC),
    "noto-sans-arabic-bold.ttf": ("truetype/noto/NotoSansArabic-Bold.ttf", ARABIC),
    "noto-kufi-arabic-bold.ttf": ("truetype/noto/NotoKufiArabic-Bold.ttf", ARABIC),
    "noto-sans-jp.otf": ("opentype/noto/NotoSansCJK-Regular.ttc", JAPANESE + KANA),
    "noto-sans-jp-bold.otf": ("opentype/noto/NotoSansCJK-Bold.ttc", JAPANESE + KANA),
    "noto-serif-jp-bold.otf": ("opentype/noto/NotoSerifCJK-Bold.ttc", JAPANESE),
}

for name, (source, characters) in FACES.items():
    # The first face of a Noto CJK collection is the Japanese one.
    font = TTFont(SYSTEM / source, fontNumber=0, recalcTimestamp=False)
    subsetter = subset.Subsetter(
        subset.Options(hinting=False, name_IDs=[0, 1, 2, 4, 6, 13, 14, 16, 17])
    )
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(MEDIA / "fonts" / name)
