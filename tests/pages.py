"""A page of Progress in its window, without the rest of the game."""

from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import Progress
from minehunter_qt.features.progress.dialog import ProgressDialog
from minehunter_qt.window.context import PageEntry


def window_for(page):
    return ProgressDialog([PageEntry("page", 0, Message("Test", "Page"), lambda: page)], "page")


def shown(qtbot, page):
    page.dialog = window_for(page)
    qtbot.addWidget(page.dialog)
    with qtbot.waitActive(page.dialog):
        page.dialog.show()
    return page


def keeper_of(folders, events):
    keeper = ProgressKeeper(folders.data, None)
    keeper.progress = Progress(events)
    return keeper
