"""Study a Position: any position on the main board, with what is certain in it, to edit and to play on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from minehunter_qt.board.cursor import BOARD_KEYS
from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face
from minehunter_qt.storage.formats.reader import Claim, Reader
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.features.study.controller import StudyController
    from minehunter_qt.storage.formats.source import Source

_NUMBER = Message("Study", "In a study, set a square's number")
_KEYS = {
    **{Face(number): (_NUMBER, (str(number),)) for number in range(9)},
    Face.WITHHELD: (Message("Study", "In a study, set an unknown number"), ("-",)),
    Face.MINE: (Message("Study", "In a study, suppose a mine"), ("X",)),
    Face.COVERED: (Message("Study", "In a study, cover a square"), ("Delete", "Backspace")),
}


def install(context: Context) -> None:
    stage = context.stage

    def study() -> StudyController:
        from minehunter_qt.features.study.controller import StudyController

        return context.part(StudyController)

    def is_studying() -> bool:
        return stage.session.inherits("Study")  # by name, or the class would have to be loaded

    def shows_a_game() -> bool:
        return stage.session.can(Ability.ODDS) and not stage.is_hidden

    def type_face(face: Face) -> None:
        study().type_face(face)

    context.commands.add(
        Command(
            "study",
            lambda: study().study_this(),
            Message("Study", "&Study This Position"),
            ("Ctrl+T",),
            Menu.LEARN_STUDY,
            is_enabled=shows_a_game,
        ),
        Command(
            "copy_position",
            lambda: study().copy(),
            Message("Study", "Copy &Position as Text"),
            menu=Menu.PLAY_SHARE,
            is_enabled=lambda: is_studying() or (shows_a_game() and stage.session.position.opened > 0),
        ),
        Command(
            "play_from_here",
            lambda: study().play_from_here(),
            Message("Study", "Play From Here"),
            is_enabled=lambda: is_studying() and study().can_play,
        ),
        Command("study_position", lambda position: study().study_brought(position)),
        Command("close_study", stage.go_back, Message("Study", "Close Study")),
        Command("back_to_study", stage.go_back, Message("Study", "Back to the Study")),
        *(
            Command(
                f"study_{face.name.lower()}",
                partial(type_face, face),
                caption,
                keys,
                detail=keys[0] if caption is _NUMBER else "",
                is_enabled=is_studying,
                scope=BOARD_KEYS,
            )
            for face, (caption, keys) in _KEYS.items()
        ),
    )
    context.readers.append(Reader(_read))


def _read(source: Source) -> Claim | None:
    from minehunter_qt.features.study.reader import read_position

    return read_position(source)
