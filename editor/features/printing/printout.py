"""From what is to be printed, and the options, to pages."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dampfross.editor.drawing.paper_styles import BLACK_AND_WHITE, COLOUR
from dampfross.editor.drawing.style import Layer, Style
from dampfross.editor.features.printing import tables
from dampfross.editor.features.printing.guide import guide_pages
from dampfross.editor.features.printing.handouts import handout_pages
from dampfross.editor.features.printing.insets import fill_places, free_places
from dampfross.editor.features.printing.legend import legend
from dampfross.editor.features.printing.options import (
    HEX_SIZES,
    PAPERS,
    POSTER,
    Format,
    HexNames,
    Ink,
    Options,
    Size,
    Tables,
)
from dampfross.editor.features.printing.sheets import PaperPage, board_page
from dampfross.editor.features.printing.spread import Spread, rectangle, title_of
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.tiling import (
    FOOT,
    OVERLAP,
    Tiling,
    count_sheets,
    cut_into_tiles,
    least_sheets,
    printable,
)
from dampfross.editor.features.printing.trimming import crop_around, trimmed_painter
from dampfross.editor.features.printing.typesetting import COLUMN, Section, Typesetter
from dampfross.engine.aids.playing_area import playing_area
from dampfross.engine.checks import sound_territory
from dampfross.engine.map import VOID
from dampfross.engine.messages import DampfrossError, Message, tr

MOST_SHEETS = 1000
LARGEST_PAGE = 5080
"""200 inches, beyond which many programs will not open a PDF."""
_LEAST_POSTER = 120.0
_PICTURE_EDGE = 3.0


class Printout:
    """All pages, laid out but not yet painted. Raises `DampfrossError` if they cannot be."""

    def __init__(self, subject: Subject, options: Options) -> None:
        self.subject, self.options = subject, options
        map, style = subject.map, _style(options)
        if not map.symbols.strip(VOID.symbol):
            raise DampfrossError(Message("empty-map", "The map has no hexes to print."))
        self._setter = Typesetter(style)
        track = None
        if subject.game:
            from dampfross.editor.features.play.position_view import track_painter

            track = track_painter(subject.game)
        # While a border is open, all of home would look foreign.
        territory = sound_territory(map) or {}
        needed = sorted(playing_area(map, territory)) if options.trim else []
        crop = crop_around(map, needed, territory)
        self._painter = partial(
            trimmed_painter, map, territory, style, crop, track.points() if track else []
        )
        needed = needed or [at for at in map.grid if map.is_on_board(at)]
        self._bare = Spread(self._painter(), track, options.hex_mm, needed)
        wide = self._bare.title_width
        title = title_of(self._setter, subject, wide, min(max(wide / 26, 7), 40))
        self._titled = replace(self._bare, title=title)
        self.tiling: Tiling | None = None
        if options.format is not Format.PDF:
            self.spread, self.pages = self._picture()
        elif options.paper == POSTER:
            self.spread, self.pages = self._poster()
        else:
            self.spread, self.pages = self._sheets(PAPERS[options.paper])

    def _picture(self) -> tuple[Spread, list[PaperPage]]:
        is_web = self.options.format is Format.HTML
        spread = (
            self._bare
            if is_web
            else self._whole(blank_accounts=self.options.tables is Tables.BOARD)
        )

        def draw(painter: QPainter) -> None:
            painter.translate(_PICTURE_EDGE, _PICTURE_EDGE)
            spread.paint(painter, QRectF(0, 0, *spread.size))

        size = Size(*(it + 2 * _PICTURE_EDGE for it in spread.size))
        return spread, [PaperPage(tr("Board"), size, draw)]

    def _poster(self) -> tuple[Spread, list[PaperPage]]:
        apart, margin = self.options.tables is Tables.SHEET, self.options.margin_mm
        spread = self._credited(self._titled) if apart else self._whole(blank_accounts=True)
        wide, high = (math.ceil(it + 2 * margin) for it in spread.size)
        page = Size(max(wide, _LEAST_POSTER + 2 * margin), high + FOOT)
        if max(page) > LARGEST_PAGE:
            raise DampfrossError(
                Message(
                    "page-too-large",
                    "The poster would be {length} mm long, and a PDF page can be {most} mm at "
                    "most. Choose smaller hexes, or print on sheets.",
                    length=round(max(page)),
                    most=LARGEST_PAGE,
                )
            )
        self.tiling = cut_into_tiles(spread.size, page, margin)
        pages = self._board_pages(spread, self.tiling)
        if apart:
            on_a4 = self.tiling._replace(paper=PAPERS["a4"])
            pages += self._guide(spread, on_a4, self._sections(), accounts=True)
        return spread, pages + self._handouts(PAPERS["a4"]) * apart

    def _whole(self, *, blank_accounts: bool) -> Spread:
        """With no paper to fit, the tables go wherever they leave the least blank."""
        if self.options.tables is Tables.NONE:
            return self._credited(self._titled)
        ways = list(self._titled.with_tables(self._sections(blank_accounts), None))
        zoom = 1.4 if max(self._bare.size) > 450 else 1.0
        return min((it for it in ways if it.zoom == zoom), key=lambda it: math.prod(it.size))

    def _sheets(self, paper: Size) -> tuple[Spread, list[PaperPage]]:
        where, margin = self.options.tables, self.options.margin_mm
        least = least_sheets(self._bare.size, paper, margin)
        if least > MOST_SHEETS:
            raise DampfrossError(
                Message(
                    "too-many-sheets",
                    "That would take {n} sheets, and {most} is the most. "
                    "Choose smaller hexes or larger paper.",
                    n=least,
                    most=MOST_SHEETS,
                )
            )
        spread, apart, accounts = self._arrange(paper)
        self.tiling = tiling = self._cut(spread, paper)
        if len(tiling.tiles) < math.prod(count_sheets(spread.size, tiling.paper, margin)):
            beyond = spread.hexes_beyond([it.own for it in tiling.tiles])
            spread = replace(spread, board=self._painter(beyond))
        if where in (Tables.AUTO, Tables.BOARD) and apart:
            spread, apart = self._with_insets(spread, tiling, apart)
        pages, several = self._board_pages(spread, tiling), len(tiling.tiles) > 1
        if where is not Tables.NONE and (several or apart or accounts):
            guide = self._guide(spread, tiling, apart, accounts=accounts)
            pages = guide + pages if several else pages + guide
        return spread, pages + self._handouts(paper) * (where is not Tables.NONE)

    def _arrange(self, paper: Size) -> tuple[Spread, list[Section], bool]:
        """The board, the tables that are not beside it, and whether the account sheet is not."""
        where, bare, titled = self.options.tables, self._bare, self._titled
        if where is Tables.NONE:
            return self._fewest(map(self._credited, (titled, bare)), paper), [], False
        # Beside the board, they would lie across the cuts of several sheets.
        if where is not Tables.SHEET and len((tiling := self._cut(bare, paper)).tiles) == 1:
            room = printable(tiling.paper, self.options.margin_mm)
            for with_accounts in True, False:
                for way in self._with_tables(room, with_accounts):
                    if least_sheets(way.size, paper, self.options.margin_mm) == 1:
                        return way, [], not with_accounts
        ways = self._credited(titled), titled, self._credited(bare), bare
        return self._fewest(ways, paper), self._sections(), True

    def _with_insets(
        self, spread: Spread, tiling: Tiling, sections: list[Section]
    ) -> tuple[Spread, list[Section]]:
        """Also returns the tables that found no room."""
        edge = OVERLAP / 2 + 1
        sheets = (
            rectangle(it.own).adjusted(edge, edge, -edge, -edge) & spread.hex_area
            for it in tiling.tiles
        )
        if not spread.title:
            sections = [Section(title_of(self._setter, self.subject, COLUMN, 11), []), *sections]
        insets, others = fill_places(sections, free_places(sheets, spread.taken))
        return replace(spread, insets=insets), [it for it in others if it.rows]

    def _handouts(self, paper: Size) -> list[PaperPage]:
        return handout_pages(self._setter, self.subject, paper, self.options.margin_mm)

    def _with_tables(self, room: Size, blank_accounts: bool) -> Iterator[Spread]:
        """With the title above the hexes, or failing that at the head of the tables."""
        sections = self._sections(blank_accounts)
        yield from self._titled.with_tables(sections, room)
        title = Section(title_of(self._setter, self.subject, COLUMN, 11), [])
        yield from self._bare.with_tables([title, *sections], room)

    def _fewest(self, spreads: Iterable[Spread], paper: Size) -> Spread:
        return min(spreads, key=lambda it: len(self._cut(it, paper).tiles))

    def _cut(self, spread: Spread, paper: Size) -> Tiling:
        return cut_into_tiles(spread.size, paper, self.options.margin_mm, spread.shows_something)

    def _credited(self, spread: Spread) -> Spread:
        """With the notes and credits in small print along the foot."""
        return replace(
            spread,
            foot=self._setter.note(" ".join(tables.credits_of(self.subject)), spread.title_width),
        )

    def _sections(self, blank_accounts: bool = False) -> list[Section]:
        setter, subject = self._setter, self.subject
        map, rules, game = subject.map, subject.rules, subject.game
        return [
            *([tables.accounts(setter, game)] if game else []),
            legend(setter, map, self._bare.board.territory),
            *tables.rule_tables(setter, map, rules),
            *tables.place_tables(setter, map, rules),
            tables.used_numbers(setter, subject),
            *([tables.account_sheet(setter, subject, COLUMN, 100)] if blank_accounts else []),
            tables.credit_table(setter, subject),
        ]

    def _board_pages(self, spread: Spread, tiling: Tiling) -> list[PaperPage]:
        margin, title = self.options.margin_mm, self.subject.title
        return [board_page(spread, tiling, it, margin, title) for it in tiling.tiles]

    def _guide(
        self, spread: Spread, tiling: Tiling, sections: Sequence[Section], *, accounts: bool
    ) -> list[PaperPage]:
        margin = self.options.margin_mm
        return guide_pages(
            self._setter, self.subject, spread, tiling, margin, sections, accounts=accounts
        )


def _style(options: Options) -> Style:
    return replace(
        COLOUR if options.ink is Ink.COLOUR else BLACK_AND_WHITE,
        hex_names=options.hex_names is HexNames.HEXES,
        hidden=frozenset({Layer.COORDINATES} if options.hex_names is HexNames.NONE else ()),
    )


def largest_hexes(printout: Printout) -> dict[int, float]:
    """In millimetres, by the number of sheets, fewest first. Blank sheets may yet be left out.

    Empty for a single page, and where the credits take room beside the board.
    """
    options, tiling = printout.options, printout.tiling
    if not tiling or options.paper == POSTER or options.tables is Tables.NONE:
        return {}
    bounds, sizes = printout.spread.board.bounds, {}
    for tenths in range(10 * HEX_SIZES[0], 10 * HEX_SIZES[1] + 1):
        size = Size(bounds.width() * tenths / 10, bounds.height() * tenths / 10)
        sizes[least_sheets(size, tiling.paper, options.margin_mm)] = tenths / 10
    return sizes
