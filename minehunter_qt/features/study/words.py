"""What the status message says of a study, and of play from it."""

from __future__ import annotations

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.features.study.model import StudyModel
from minehunter_qt.features.study.play_on import PlayOn
from minehunter_qt.features.study.session import Study
from minehunter_qt.window.status import StatusMessage, line_by_line

_FILL = Message("Study", "Fill in the position")
_BY_BRUSH = Message("Study", "Choose a number at the side, and then each square that shows it.")
_BY_KEY = Message(
    "Study", "Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers."
)
_OR_PASTE = Message("Study", "You can also paste a position, as text or as a screenshot.")
_EARLIER = Message("Study", "Undo brings back the position that you studied before.")
_ASK = Message("Study", "Pick a covered square to see why.")
_MINES = {
    True: Message("Study", "The mines are those of the real game."),
    False: Message("Study", "The mines were drawn at random, from all the layouts that fit."),
}
_HEADLINES = {
    Status.PLAYING: Message("Study", "Playing from the studied position"),
    Status.WON: Message("Study", "You cleared it"),
    Status.LOST: Message("GameStatus", "You hit a mine"),
}


def describe_study(session: Study, model: StudyModel, board: BoardView) -> StatusMessage:
    answer, study = session.answer, session.study
    if not (study.position.opened or study.position.flags or (study.total is not None and not answer.found)):
        key = board.commands.key_name
        by_key = _BY_KEY.format(flag=key("flag"), mine=key("study_mine"), cover=key("study_covered"))
        how = by_key if board.input_mode is InputMode.KEYBOARD else _BY_BRUSH
        return StatusMessage(translate(_FILL), (line_by_line(how, _OR_PASTE, *[_EARLIER] * model.can_undo),))
    can_ask = model.brush is None and answer.found is not None and answer.found.safe
    return StatusMessage(translate(answer.headline), (line_by_line(*answer.words, *[_ASK] * bool(can_ask)),))


def describe_play(session: PlayOn) -> StatusMessage:
    words = session.verdict.message if session.verdict else _MINES[session.is_real]
    status = session.position.status
    buttons = ("undo", "back_to_study") if status is Status.LOST else ("back_to_study",)
    return StatusMessage(
        translate(_HEADLINES[status]), (translate(words),), buttons, leads_with_button=status.is_over
    )
