"""The three typefaces, cut down to the letters that the games use."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

from assets.tools.sources import ASSETS, FRAUNCES, INTER, npm

FACES = {
    "display": (FRAUNCES, "700Bold/Fraunces_700Bold.ttf"),
    "body": (INTER, "500Medium/Inter_500Medium.ttf"),
    "bold": (INTER, "700Bold/Inter_700Bold.ttf"),
}

_ASCII = "".join(map(chr, range(0x20, 0x7F)))
_LATIN = "".join(map(chr, range(0xA0, 0x180)))
_SIGNS = "×−–—·•…’\u2018“”→←↑↓½≤≥✓€"
_KERNED = [letter for letter in _ASCII if letter.isalpha()] + list(".,’")  # counters need plain digits
_LEAST_KERN = 0.01  # of an em; less cannot be seen

Pair = tuple[str, str]


def _pair_tables(font: TTFont) -> Iterator[Any]:
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            inner = getattr(table, "ExtSubTable", table)
            if inner.LookupType == 2:
                yield inner


def _adjustments(table: Any, glyphs: set[str]) -> Iterator[tuple[Pair, Any]]:
    if table.Format == 1:
        for left, pairs in zip(table.Coverage.glyphs, table.PairSet, strict=True):
            for pair in pairs.PairValueRecord:
                if {left, pair.SecondGlyph} <= glyphs:
                    yield (left, pair.SecondGlyph), pair.Value1
    else:
        for left, right in product(glyphs.intersection(table.Coverage.glyphs), glyphs):
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            yield (left, right), row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1


def _plain_kerning(font: TTFont) -> Any:
    """The font's kerning as an old `kern` table: the browser's runtime has no shaper to read GPOS."""
    glyphs = {font.getBestCmap()[ord(letter)] for letter in _KERNED}
    pairs: dict[Pair, int] = {}
    for table in _pair_tables(font):
        for pair, value in _adjustments(table, glyphs):
            pairs.setdefault(pair, getattr(value, "XAdvance", 0))
    least = _LEAST_KERN * font["head"].unitsPerEm
    plain = KernTable_format_0()
    plain.coverage, plain.tupleIndex = 1, None
    plain.kernTable = {pair: shift for pair, shift in pairs.items() if abs(shift) >= least}
    kern = newTable("kern")
    kern.version, kern.kernTables = 0, [plain]
    return kern


def make() -> None:
    options = subset.Options(layout_features=[], hinting=False, legacy_kern=True, notdef_outline=True)
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "STAT"]
    options.name_IDs += [13, 14]  # the licence
    for face, (package, file) in FACES.items():
        font = TTFont(npm(package) / file, recalcTimestamp=False)
        font["kern"] = _plain_kerning(font)
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=_ASCII + _LATIN + _SIGNS)
        subsetter.subset(font)
        font.save(ASSETS / "fonts" / f"{face}.ttf")
