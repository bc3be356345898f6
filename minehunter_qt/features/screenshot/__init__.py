"""Screenshots: a picture of any Minesweeper becomes a position to study."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.formats.reader import Claim, Reader
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.features.screenshot.controller import Screenshots
    from minehunter_qt.storage.formats.source import Source


EXTENSIONS = (".png", ".jpg", ".jpeg")
MOST_BYTES = 64 * 2**20


def install(context: Context) -> None:
    def screenshots() -> Screenshots:
        from minehunter_qt.features.screenshot.controller import Screenshots

        return context.part(Screenshots)

    def has_picture() -> bool:
        study = context.stage.session.study
        return study is not None and study.origin is not None and screenshots().reading is not None

    context.commands.add(
        Command(
            "study_screenshot",
            lambda: screenshots().choose(),
            Message("Screenshot", "Study a Sc&reenshot…"),
            menu=Menu.LEARN_STUDY,
        ),
        Command("paste_picture", lambda data: screenshots().paste(data)),
        Command("show_picture", lambda found: screenshots().show(found)),
        Command("accept_reading", lambda: screenshots().accept(), Message("Screenshot", "Show the Answer")),
    )
    # It is added now, to stand above the study's own panel.
    context.window.add_panel(lambda: screenshots().make_panel(), has_picture)
    context.readers.append(Reader(_read, EXTENSIONS, MOST_BYTES))


def _read(source: Source) -> Claim | None:
    from minehunter_qt.features.screenshot.signatures import is_picture

    if not (source.extension in EXTENSIONS or is_picture(source.data)):
        return None
    from minehunter_qt.features.screenshot.picture import found_in

    return Claim("show_picture", found_in(source.data, source.cancelled))
