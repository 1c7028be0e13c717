"""The window that shows the manual."""

from itertools import product
from pathlib import PurePosixPath

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QImage,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCursor,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTextBrowser,
    QTextEdit,
    QWidget,
)

from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import add_magnifier, hbox, icon_button, vbox
from dampfross.editor.features.help import manual
from dampfross.editor.features.help.delegate import FindingDelegate
from dampfross.engine.messages import tr

_SIZE = QSize(1040, 760)
_SIDE = 270
_ADDRESS = Qt.ItemDataRole.UserRole
_MOST_FOUND = 40


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self._history: list[str] = []
        self.field = QLineEdit(placeholderText=tr("Search the manual"), clearButtonEnabled=True)
        self.field.setAccessibleName(tr("Search the manual"))
        add_magnifier(self.field)
        self.back = icon_button("arrow-left", tr("Back"))
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setItemDelegate(FindingDelegate(self.list))
        self.list.setAccessibleName(tr("Pages"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text = _PageView()
        side = QWidget()
        side.setFixedWidth(_SIDE)
        vbox(hbox(self.back, self.field, spacing=4), self.list, on=side, margin=0)
        hbox(side, self.text, on=self, grow=self.text)
        self.field.textChanged.connect(self._list)
        self.field.returnPressed.connect(
            lambda: self.list.setCurrentRow((self.list.currentRow() + 1) % self.list.count())
        )
        self.list.currentItemChanged.connect(self._choose)
        self.text.anchorClicked.connect(self._follow)
        self.back.clicked.connect(self._go_back)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.field.setFocus)
        resize_within_screen(self, _SIZE)
        self._list()
        self.field.setFocus()

    @property
    def address(self) -> str:
        return self._history[-1]

    def go_to(self, address: str) -> None:
        """A page's name, perhaps with # and the anchor of a heading."""
        self._history += [address] * (self._history[-1:] != [address])
        self.back.setEnabled(len(self._history) > 1)
        page, _, anchor = address.partition("#")
        self.text.show_page(page, anchor, self.field.text().split())
        if not self.field.text().strip():
            with QSignalBlocker(self.list):
                self.list.setCurrentRow(manual.PAGES.index(page))

    def _list(self) -> None:
        typed = self.field.text().strip()
        rows = [(next(manual.passages(it)).heading, it) for it in manual.PAGES]
        if typed:
            titles = {page: title for title, page in rows}
            rows = []
            for it in manual.search(typed)[:_MOST_FOUND]:
                place = " ▸ ".join(dict.fromkeys([titles[it.page], it.heading]))
                rows.append((f"{place}\n{it.excerpt(typed.split()[0])}", it.address))
        with QSignalBlocker(self.list):
            self.list.clear()
        self.list.setAlternatingRowColors(bool(typed))
        self.list.setSpacing(0 if typed else 2)
        for words, address in rows or [(tr("Nothing was found. Most pages are in English."), "")]:
            QListWidgetItem(words, self.list).setData(_ADDRESS, address)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item and (address := item.data(_ADDRESS)):
            self.go_to(address)

    def _follow(self, url: QUrl) -> None:
        page = PurePosixPath(url.path()).stem or self.address.partition("#")[0]
        if url.scheme() == "https":
            QDesktopServices.openUrl(url)
        elif page in manual.PAGES:
            self.go_to(f"{page}#{url.fragment()}".rstrip("#"))

    def _go_back(self) -> None:
        self._history.pop()
        self.go_to(self.address)


class _PageView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Manual"))
        font = self.font()
        font.setPointSizeF(1.15 * font.pointSizeF())
        self.setFont(font)
        self.document().setDocumentMargin(18)

    def show_page(self, page: str, anchor: str, words: list[str]) -> None:
        # Qt would begin a table's first cell with the end of a code block before it.
        text = manual.file_of(page).read_text("utf-8").replace("```\n\n|", "```\n\n&nbsp;\n\n|")
        self.setMarkdown(text)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._rule(frame)
        for block in self._headings():
            spacing = block.blockFormat()
            spacing.setTopMargin(20)
            spacing.setBottomMargin(6)
            QTextCursor(block).setBlockFormat(spacing)
        for block in self._blocks():
            if (lines := block.blockFormat()).nonBreakableLines():
                lines.setNonBreakableLines(False)
                QTextCursor(block).setBlockFormat(lines)
        cursor.endEditBlock()
        self._mark(words)
        wanted = next(
            (it for it in self._headings() if manual.anchor_of(it.text()) == anchor), None
        )
        top = self.document().documentLayout().blockBoundingRect(wanted).top() if wanted else 0
        self.document().size()  # The scroll bar reaches only as far as is laid out.
        self.verticalScrollBar().setValue(int(top) - 10)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Only the manual's pictures, made to fit."""
        image = QImage(str(manual.FOLDER / "pictures" / QUrl(name).fileName()))
        ratio, room = self.devicePixelRatioF(), self.viewport().width() - 60
        if image.width() > room:
            image = image.scaledToWidth(
                round(room * ratio), Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(ratio)
        return image

    def _rule(self, table: QTextTable) -> None:
        """A line under each row."""
        look = table.format()
        look.setCellPadding(5)
        look.setBorder(0)
        look.setBorderCollapse(True)
        look.setMargin(6)
        table.setFormat(look)
        for row, column in product(range(table.rows()), range(table.columns())):
            cell = table.cellAt(row, column)
            line = cell.format().toTableCellFormat()
            line.setBottomBorder(1)
            line.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            line.setBottomBorderBrush(self.palette().mid())
            cell.setFormat(line)

    def _blocks(self) -> list[QTextBlock]:
        document = self.document()
        return list(map(document.findBlockByNumber, range(document.blockCount())))

    def _headings(self) -> list[QTextBlock]:
        return [it for it in self._blocks() if it.blockFormat().headingLevel()]

    def _mark(self, words: list[str]) -> None:
        marks = []
        for word in words:
            found = QTextCursor(self.document())
            while not (found := self.document().find(word, found)).isNull():
                marks.append(mark := QTextEdit.ExtraSelection())
                mark.cursor = found
                mark.format.setBackground(QColor("#80ffd43b"))
        self.setExtraSelections(marks)
