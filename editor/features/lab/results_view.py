"""The findings and the figures, a tab for each chapter."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QTabWidget, QVBoxLayout, QWidget

from dampfross.editor.base.plain_text import as_caption, shortened
from dampfross.editor.features.lab.colours import VARIANT_COLOURS
from dampfross.editor.features.lab.findings_view import FindingsView
from dampfross.editor.features.lab.widgets import Column, Note, heading, paragraph
from dampfross.engine.lab import Results
from dampfross.engine.lab.sections import Chapter, FigureGroup, chapters
from dampfross.engine.lab.wording import circumstances, how_to_read
from dampfross.engine.messages import tr


class ResultsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._results: Results | None = None
        self.caption, self._variants = paragraph(), _rich_label()
        self.findings = FindingsView()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.findings, tr("Findings"))
        self.tabs.currentChanged.connect(self._fill_tab)
        self._reading = Note()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.caption)
        column.addWidget(self._variants)
        column.addWidget(self.tabs, 1)
        column.addWidget(self._reading)
        for label in self.caption, self._variants:
            label.hide()

    def show_results(self, results: Results) -> None:
        if results is not self._results:
            self.findings.verticalScrollBar().setValue(0)
        self._results = results
        self.caption.setText(circumstances(results))
        self.caption.show()
        names = (_named(results, variant) for variant in range(len(results.tallies)))
        self._variants.setText(" &nbsp; ".join(names))
        self._variants.setVisible(bool(results.pairings))
        self._reading.setText(how_to_read(results))
        if self.tabs.count() == 1:
            for chapter in chapters(results):
                self.tabs.addTab(ChapterView(), as_caption(chapter.title))
        self._fill_tab()

    def _fill_tab(self) -> None:
        """Only what is seen is brought up to date."""
        tab, results = self.tabs.currentWidget(), self._results
        if results and isinstance(tab, ChapterView):
            tab.show_chapter(chapters(results)[self.tabs.currentIndex() - 1], results)
        elif results:
            self.findings.show_results(results)


class ChapterView(Column):
    def __init__(self) -> None:
        super().__init__()
        self.sections: list[SectionView] = []
        self.rows.setSpacing(10)

    def show_chapter(self, chapter: Chapter, results: Results) -> None:
        while len(self.sections) < len(chapter.sections):
            self.sections.append(SectionView())
            self.rows.addWidget(self.sections[-1])
        for place, view in enumerate(self.sections):
            if place < len(chapter.sections):
                view.show_section(chapter.sections[place], results)
            view.setVisible(place < len(chapter.sections))


class SectionView(QWidget):
    def __init__(self) -> None:
        # The charts' library takes a while to load.
        from dampfross.editor.features.lab.charts import Chart

        super().__init__()
        self.title, self._note, self.chart, self.remarks = (
            heading(""),
            Note(),
            Chart(),
            _rich_label(),
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for widget in self.title, self._note, self.chart, self.remarks:
            column.addWidget(widget)

    def show_section(self, section: FigureGroup, results: Results) -> None:
        self.title.setText(section.title)
        self._note.setText(section.note)
        self._note.setVisible(bool(section.note))
        self.chart.show_section(section, results)
        remarks = []
        for line in section.lines:
            for cell in line.cells:
                dot = _dot(cell.variant) if results.pairings else ""
                if section.spread:
                    remarks.append(dot + html.escape(tr("{figure} on average", figure=cell.text)))
                if cell.verdict:
                    words = html.escape(f"{shortened(line.label, 26)}: {cell.verdict}")
                    remarks.append(dot + (f"<b>{words}</b>" if cell.clear else words))
        self.remarks.setText("<br>".join(remarks))
        self.remarks.setVisible(bool(remarks))


def _rich_label() -> QLabel:
    label = paragraph()
    label.setTextFormat(Qt.TextFormat.RichText)
    return label


def _dot(variant: int) -> str:
    return f'<span style="color: {VARIANT_COLOURS[variant]}">●</span>&nbsp;'


def _named(results: Results, variant: int) -> str:
    return _dot(variant) + html.escape(shortened(results.tallies[variant].name)).replace(
        " ", "&nbsp;"
    )
