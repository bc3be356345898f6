"""How to Play: the pages of `resources/help`, with their boards drawn as pictures."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QPainter, QPixmap, QTextBlockFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QTextBrowser, QWidget

from minehunter_qt.board.signs import sign_picture
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.core.commands import Commands
from minehunter_qt.engine.position import FACE_OF, Face
from minehunter_qt.features.help.key_table import with_keys
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.storage.paths import resource
from minehunter_qt.widgets.card import TABLE_PADDING, Card
from minehunter_qt.widgets.cell import Cell
from minehunter_qt.widgets.dialog import CLOSE, Dialog, add_button
from minehunter_qt.widgets.language import language_in_use
from minehunter_qt.widgets.screens import open_at
from minehunter_qt.widgets.table import Column, Table
from minehunter_qt.widgets.theme import Theme

_BOARD = re.compile(r"```board\n(.*?)```", re.DOTALL)
_FACES = FACE_OF | {"S": Face.COVERED}  # It is drawn with a tick.
_SQUARE_SIDE = 32


def page_names(platform: str) -> list[str]:
    controls = "controls-macos" if platform == "darwin" else "controls"
    return [
        "rules",
        controls,
        "patterns",
        "hints",
        "learn",
        "coach",
        "scores",
        "history",
        "replays",
        "study",
        "screen-readers",
    ]


def page_file(name: str) -> Path:
    """The page in the player's language, if it has been translated."""
    translated = resource("help", language_in_use(), f"{name}.md")
    return translated if translated.is_file() else resource("help", f"{name}.md")


class ManualDialog(Dialog):
    """The help pages, listed at the side: tabs would not hold their titles in every language."""

    def __init__(self, theme: Theme, commands: Commands, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("How to Play"), parent)
        self.titles, self.pages = Table(lines_a_row=2), QStackedWidget()
        self.titles.setAccessibleName(self.tr("Pages"))
        line, titles = self.fontMetrics().height(), []
        for name in page_names(sys.platform):
            heading, _, body = page_file(name).read_text(encoding="utf-8").partition("\n")
            title = heading.removeprefix("# ")
            titles.append(title)
            self.pages.addWidget(_Page(title, with_keys(body, commands), theme))
        self.titles.fill([Column("", Cell)], titles, samples=titles)
        self.titles.select(0)
        self.titles.row_changed.connect(lambda: self.pages.setCurrentIndex(self.titles.row))
        self.body.addLayout(row := QHBoxLayout())
        row.addWidget(side := Card(self.titles, padding=TABLE_PADDING))
        row.addWidget(Card(self.pages, padding=TABLE_PADDING), 1)
        side.rows.addStretch()
        commands.keys_changed.connect(self.close)  # It would name the old ones.
        add_button(self.buttons, CLOSE)
        wanted = QSize(42 * line + self.titles.sizeHint().width(), 42 * line)
        open_at(self, wanted.boundedTo(self.screen().availableSize() * 0.9))


class _Page(QTextBrowser):
    def __init__(self, title: str, markdown: str, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.setTextInteractionFlags(
            self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self._tiles = Tiles(theme, round(_SQUARE_SIDE * self.devicePixelRatioF()))
        self._pictures: list[QPixmap] = []
        document = self.document()
        document.setMarkdown(_BOARD.sub(self._picture_link, markdown))
        for index, picture in enumerate(self._pictures):
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"board:{index}"), picture)
        self._space_out_paragraphs()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _picture_link(self, block: re.Match[str]) -> str:
        rows = [line.split() for line in block[1].splitlines()]
        side = self._tiles.side
        # The window's colour around the squares sets the open ones off from the page.
        margin = side // 6
        picture = QPixmap(side * len(rows[0]) + 2 * margin, side * len(rows) + 2 * margin)
        picture.fill(self._tiles.theme.window)
        with QPainter(picture) as painter:
            painter.translate(margin, margin)
            for row, symbols in enumerate(rows):
                for column, symbol in enumerate(symbols):
                    painter.drawPixmap(column * side, row * side, self._tiles[_FACES[symbol]])
                    if symbol == "S":
                        painter.drawPixmap(column * side, row * side, sign_picture(self._tiles, Sign.SAFE))
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self._pictures.append(picture)
        return f"![board](board:{len(self._pictures) - 1})"

    def _space_out_paragraphs(self) -> None:
        """Add margins. Qt sets Markdown very tight, and a style sheet does not reach it."""
        document, line = self.document(), self.fontMetrics().height()
        document.setDocumentMargin(line)
        block = document.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), QTextBlockFormat()
            if cursor.currentTable() is None:
                spacing.setTopMargin(line * 1.2 if block.blockFormat().headingLevel() else 0)
                spacing.setBottomMargin(line * (0.35 if block.textList() else 0.6))
                cursor.mergeBlockFormat(spacing)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setCellPadding(line / 3)
                style.setBorderCollapse(True)
                style.setTopMargin(line * 0.6)
                style.setBottomMargin(line * 0.6)
                table.setFormat(style)
