"""The results as one HTML page that needs no other file."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from dampfross.editor.drawing.board import BoardPainter
from dampfross.editor.features.lab import pictures
from dampfross.editor.features.lab.colours import TOPIC_COLOURS, VARIANT_COLOURS
from dampfross.editor.features.lab.heat import ramp
from dampfross.editor.features.printing.html import data_address, document, tag
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.tables import credits_of
from dampfross.engine.lab import Finding, Results
from dampfross.engine.lab.advice import advice_on
from dampfross.engine.lab.analysis import Topic
from dampfross.engine.lab.heat_maps import View, heat_map, view_for, views_of
from dampfross.engine.lab.overview import overview
from dampfross.engine.lab.results import GameRef
from dampfross.engine.lab.sections import FigureGroup, chapters
from dampfross.engine.lab.wording import circumstances, how_to_read
from dampfross.engine.messages import tr
from dampfross.engine.rules.merging import own_rules_title
from dampfross.engine.rules.sentences import house_rules

_STYLE = """
body { margin: 0; background: #f6f3ec; color: #2a231d; font: 16px/1.45 Lato, system-ui, sans-serif }
main { max-width: 1140px; margin: auto; padding: 24px 20px 48px; overflow-wrap: anywhere }
h1 { margin: 0 0 4px; font-size: 2em } h2 { margin: 32px 0 10px }
h3 { margin: 0; font-size: 1.05em }
p { margin: 4px 0 } .note { color: #6b6259; font-size: .9em } a { color: #1a5fb4 }
nav a, .finding a { margin-right: 16px }
.grid { display: grid; gap: 14px;
  grid-template-columns: repeat(auto-fill, minmax(min(460px, 100%), 1fr)) }
.card { background: white; border: 1px solid #e2dccf; border-radius: 10px; padding: 14px 16px;
  break-inside: avoid }
.card > img { display: block; width: 100%; margin-top: 8px }
.finding { display: flex; gap: 14px; justify-content: space-between; align-items: flex-start;
  border-left: 5px solid }
.finding > img { width: 42%; margin: 0; border-radius: 6px }
.dot { display: inline-block; width: .75em; height: .75em; margin-right: .4em; border-radius: 50% }
.ramp { display: inline-block; width: 130px; height: 10px; margin: 0 6px; border-radius: 5px }
table { width: 100%; table-layout: fixed; margin-top: 8px;
  border-collapse: collapse; font-size: .85em }
td { padding: 3px 8px 3px 0; border-top: 1px solid #eee9de; color: #6b6259;
  overflow-wrap: break-word }
td:first-child { width: 32% }
.clear td { color: inherit; font-weight: bold }
"""


def report_html(results: Results, games: Mapping[GameRef, str]) -> str:
    """`games` has the files of the games that the findings point to. Needs a `QApplication`."""
    report = _Report(results, games)
    return document(report.title, _STYLE, tag("main", *report.parts()))


def _note(*content: Element | str) -> Element:
    return tag("p", *content, kind="note")


class _Report:
    def __init__(self, results: Results, games: Mapping[GameRef, str]) -> None:
        self._results, self._games, self._tallies = results, games, results.tallies
        self._boards = [
            BoardPainter(it.board.map, it.board.survey.territory) for it in self._tallies
        ]
        self.title = tr("Play-test of {map}", map=self._tallies[0].board.map.name)

    def parts(self) -> Iterator[Element]:
        results = self._results
        cards = {
            tr("Findings"): list(self._findings(quality=False)),
            tr("Is it a good game?"): list(self._findings(quality=True)),
        }
        for chapter in chapters(results):
            cards[chapter.title] = [self._section(it) for it in chapter.sections]
        cards[tr("On the board")] = [
            self._heat(view, variant)
            for view in View
            for variant, tally in enumerate(self._tallies)
            if view in views_of(tally) and tally.finished
        ]
        cards = {title: it for title, it in cards.items() if it}
        yield tag("h1", self.title)
        yield tag("p", circumstances(results))
        for variant, tally in enumerate(self._tallies):
            rules = tally.board.rules
            title = own_rules_title(tally.board.map, rules) or tr("Rules: {name}", name=rules.name)
            words = " ".join([f"{title}.", *house_rules(rules)])
            finished = tr("{n} of {games} games finished", n=tally.finished, games=tally.games)
            yield _note(*self._variant(variant, ": "), f"{finished}. {words}")
        yield _note(how_to_read(results))
        yield tag("nav", *(tag("a", it, href=f"#part{n}") for n, it in enumerate(cards)))
        for n, (title, content) in enumerate(cards.items()):
            yield tag("h2", title, id=f"part{n}")
            yield tag("div", *content, kind="grid")
        yield tag("h2", tr("How far to trust this"))
        yield tag(
            "p",
            tr(
                "Bots played these games. They do not bargain, bluff or bear grudges, so take a "
                "finding as a place to look, and try it at a real table."
            ),
        )
        yield tag("h2", tr("Notes and credits"))
        subjects = (Subject(it.board.map, it.board.rules) for it in self._tallies)
        yield from map(_note, dict.fromkeys(line for it in subjects for line in credits_of(it)))

    def _variant(self, variant: int, then: str = "") -> list[Element | str]:
        named: list[Element | str] = [self._dot(variant), self._tallies[variant].name + then]
        return named if self._results.pairings else []

    def _dot(self, variant: int) -> Element:
        colour = f"background: {VARIANT_COLOURS[variant]}"
        return tag("span", kind="dot", style=colour, title=self._tallies[variant].name)

    def _findings(self, quality: bool) -> Iterator[Element]:
        # The answers to a comparison lead. Of the rest, those with pictures stand side by side.
        found = overview(self._results)
        found = [it for it in found if (it.topic is Topic.QUALITY) == quality]
        found.sort(key=lambda it: it.topic is not Topic.COMPARISON and bool(it.hexes))
        return map(self._finding, found, advice_on(found, self._results))

    def _finding(self, finding: Finding, advice: str) -> Element:
        links, picture = [], []
        if finding.hexes:
            view, variant = view_for(finding.measure) or View.TRACK, finding.variant
            heat = heat_map(view, self._tallies[variant], self._tallies)
            address = pictures.place_picture(self._boards[variant], heat, finding.hexes)
            picture.append(tag("img", src=address, alt=tr("Around {hex}", hex=finding.hexes[0])))
            links.append(tag("a", tr("On the board"), href=f"#{view}{variant}"))
        if finding.game and finding.game in self._games:
            address = data_address("application/yaml", self._games[finding.game].encode())
            name, tip = self._results.file_name(finding.game), tr("Open it in Dampfross Studio.")
            links.append(tag("a", finding.game_caption, href=address, download=name, title=tip))
        words = tag("div", tag("p", finding.words(self._results)), _note(advice), _note(*links))
        edge = f"border-left-color: {TOPIC_COLOURS[finding.topic]}"
        return tag("div", words, *picture, kind="card finding", style=edge)

    def _section(self, section: FigureGroup) -> Element:
        cells = [(line, cell) for line in section.lines for cell in line.cells]
        in_words = "; ".join(f"{line.label}: {cell.text}" for line, cell in cells)
        card = tag("section", tag("h3", section.title), _note(section.note), kind="card")
        if section.spread:
            for _, cell in cells:
                average = tr("{figure} on average", figure=cell.text)
                card.append(tag("p", *self._variant(cell.variant, ": "), average))
        elif self._results.pairings:
            variants = dict.fromkeys(cell.variant for _, cell in cells)
            card.append(_note(*(it for n in variants for it in self._variant(n, "\N{EM SPACE}"))))
        card.append(tag("img", src=pictures.chart_picture(section, self._results), alt=in_words))
        rows = [
            tag(
                "tr",
                tag("td", self._dot(cell.variant), line.label),
                tag("td", cell.verdict),
                kind="clear" * cell.clear,
            )
            for line, cell in cells
            if cell.verdict
        ]
        card.extend([tag("table", *rows)] if rows else [])
        return card

    def _heat(self, view: View, variant: int) -> Element:
        heat = heat_map(view, self._tallies[variant], self._tallies)
        colours = f"background: linear-gradient(to right, {', '.join(ramp(heat))})"
        return tag(
            "section",
            tag("h3", view.caption),
            tag("p", *self._variant(variant)),
            _note(f"{heat.legend}: {heat.cold}", tag("span", kind="ramp", style=colours), heat.hot),
            tag("img", src=pictures.heat_picture(self._boards[variant], heat), alt=view.caption),
            kind="card",
            id=f"{view}{variant}",
        )
