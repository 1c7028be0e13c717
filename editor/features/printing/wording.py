"""A printout in a few words."""

from dampfross.editor.base.plain_text import shortened
from dampfross.editor.drawing.lettering import lacks_letters, one_line
from dampfross.editor.features.printing.options import POSTER, Format
from dampfross.editor.features.printing.output import png_size
from dampfross.editor.features.printing.printout import Printout, largest_hexes
from dampfross.editor.features.printing.subject import Subject
from dampfross.engine.checks import check_map, errors
from dampfross.engine.messages import decimal, some, tr, trn

_SLIGHTLY = 0.92


def summary_of(printout: Printout) -> str:
    """Raises `DampfrossError` for a PNG that is too large."""
    options, tiling = printout.options, printout.tiling
    if options.format is Format.HTML:
        return tr("One page with the board and its rules, for any browser. It needs no network.")
    if options.format is Format.PNG:
        dpi, pixels = png_size(printout)
        size = {"width": pixels.width(), "height": pixels.height()}
        return tr("A picture of {width} by {height} pixels, at {dpi} dpi.", dpi=dpi, **size)
    if not tiling or options.paper == POSTER:
        wide, high = (round(it / 10) for it in printout.pages[0].size)
        words = tr("One page of {width} by {height} cm.", width=wide, height=high)
    else:
        wide, high = (round(it / 10) for it in printout.spread.size)
        words = trn(
            "A board of {width} by {height} cm on {n} sheet of {paper}.",
            "A board of {width} by {height} cm on {n} sheets of {paper}.",
            len(tiling.tiles),
            width=wide,
            height=high,
            paper=options.paper.capitalize(),
        )
    if more := len(printout.pages) - (len(tiling.tiles) if tiling else 1):
        words += " " + trn("Guide and rules take {n} more.", "Guide and rules take {n} more.", more)
    return words


def paper_saving(printout: Printout) -> str:
    """A hint, if hexes that are hardly smaller would save sheets."""
    now, tiling = printout.options.hex_mm, printout.tiling
    for sheets, size in reversed(largest_hexes(printout).items()):
        if tiling and sheets < len(tiling.tiles) and _SLIGHTLY * now < size < now:
            return trn(
                "With hexes of {size} mm, {n} sheet would do.",
                "With hexes of {size} mm, {n} sheets would do.",
                sheets,
                size=decimal(size),
            )
    return ""


def warnings_about(subject: Subject) -> list[str]:
    return [it for it in (_error_warning(subject), _font_warning(subject)) if it]


def _font_warning(subject: Subject) -> str:
    # On the screen they are boxes too, so the hex helps to find them.
    texts = [
        tr("“{name}”", name=one_line(text, 30)) + (f" ({subject.map.names.of(at)})" if at else "")
        for text, at in subject.texts().items()
        if lacks_letters(text)
    ]
    if not texts:
        return ""
    return tr(
        "No font on this computer has all the letters of {texts}, so boxes stand in their place. "
        "Install a font for that script, such as Noto, and start the program again.",
        texts=some(texts, 10),
    )


def _error_warning(subject: Subject) -> str:
    """A map with errors is printed as it is, but nobody should laminate it unawares."""
    if not (faults := errors(check_map(subject.map, subject.rules))):
        return ""
    return trn(
        "The map cannot be played yet. {first}",
        "The map has {n} errors, so it cannot be played yet. The first is: {first}",
        len(faults),
        first=shortened(str(faults[0].message), 200),
    )
