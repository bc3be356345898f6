"""The Progress window, which makes each page when it is first shown."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QVBoxLayout, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.widgets.dialog import Dialog
from minehunter_qt.widgets.screens import open_at
from minehunter_qt.widgets.tabs import Tabs
from minehunter_qt.window.context import Context, PageEntry
from minehunter_qt.window.progress import progress_keeper
from minehunter_qt.window.progress_page import ProgressPage

_LINES_WIDE, _LINES_HIGH = 62, 46


def show_progress(context: Context, page: str) -> None:
    """Open it at the page of that name, or else at the first."""

    def show() -> None:
        entries = sorted(context.progress_pages, key=lambda entry: entry.place)
        context.dialogs.show(ProgressDialog(entries, page, context.window))

    context.part(progress_keeper).when_fresh(show)


class ProgressDialog(Dialog):
    """A tab for each page."""

    def __init__(self, entries: Sequence[PageEntry], first: str, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Progress"), parent)
        self._entries = entries
        self.pages: dict[str, ProgressPage] = {}
        self.tabs = Tabs()
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        for entry in entries:
            QVBoxLayout(holder := QWidget()).setContentsMargins(0, 0, 0, 0)
            self.tabs.addTab(holder, translate(entry.caption))
        self.body.addWidget(self.tabs)
        self.tabs.setCurrentIndex(next((at for at, entry in enumerate(entries) if entry.name == first), 0))
        self.tabs.currentChanged.connect(self._show_page)
        if entries:
            self._show_page()
            (self.page.first_control or self.tabs).setFocus()
        line = self.fontMetrics().height()
        open_at(self, QSize(_LINES_WIDE * line, _LINES_HIGH * line).expandedTo(self.minimumSizeHint()))

    @property
    def page(self) -> ProgressPage:
        return self.pages[self._entries[self.tabs.currentIndex()].name]

    def done(self, result: int) -> None:
        for page in self.pages.values():
            page.stop_work()
        super().done(result)

    def _show_page(self) -> None:
        entry, layout = self._entries[self.tabs.currentIndex()], self.tabs.currentWidget().layout()
        if layout and entry.name not in self.pages:
            self.pages[entry.name] = page = entry.make()
            layout.addWidget(page)
            page.finished.connect(self.accept)
        self.page.default_button.setDefault(True)
