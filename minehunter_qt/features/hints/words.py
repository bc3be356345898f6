"""What the status message says of a hint, a verdict and the odds."""

from __future__ import annotations

from PySide6.QtCore import QObject

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.instructions import how_to
from minehunter_qt.core.text import paragraph, percent, translate
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.moves import Action
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.hints import HintKind
from minehunter_qt.solver.explain.verdict import VerdictKind
from minehunter_qt.solver.logic.odds import UNTOUCHED, percent_label
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn, line_by_line

SHOW_WHY = Message("Advice", "Show Why")
NEXT_STEP = Message("Lesson", "Next")
DONE = Message("Advice", "Done", "leaves a proof")
ANOTHER = Message("Advice", "Other Hint")

_HINT = Message("Advice", "Hint")
_ANSWERS = {  # A headline and what to do, for one square and for several.
    (HintKind.SAFE, False): (Message("Advice", "Hint: a safe square"), Message("Advice", "Open it.")),
    (HintKind.SAFE, True): (Message("Advice", "Hint: safe squares"), Message("Advice", "Open them.")),
    (HintKind.MINE, False): (Message("Advice", "Hint: a mine"), Message("Advice", "Flag it.")),
    (HintKind.MINE, True): (Message("Advice", "Hint: mines"), Message("Advice", "Flag them.")),
    (HintKind.WRONG_FLAG, False): (
        Message("Advice", "Hint: a wrong flag"),
        Message("Advice", "Remove the flag, in the same way as you set it."),
    ),
    (HintKind.GUESS, False): (Message("Advice", "Hint: the best guess"), None),
    (HintKind.SEALED, False): (Message("Advice", "Hint: a guess that cannot be avoided"), None),
}
_SIGNS = {HintKind.SAFE: Sign.SAFE, HintKind.MINE: Sign.MINE}
_WHERE = Message("Advice", "Hint: where to look")
_CHOOSE = Message("Advice", "Choose “{button}”, above the board, or press {key}.")
_TAP = Message("Advice", "Tap “{button}”, above the board.")
_PRESS = {
    SHOW_WHY.text: Message("Advice", "Press {key} to see why."),
    NEXT_STEP.text: Message("Advice", "Press {key} to go on."),
}
_SHORT_VERDICT = 75  # letters, in English
_FORCED = (VerdictKind.GOOD_GUESS, VerdictKind.UNAVOIDABLE)
_NEVER_FORCED = Message("Advice", "No-guess boards never force a guess.")


def turn_caption(analyst: Analyst) -> Message | None:
    """What asking for a hint would do, if not give one."""
    pages, at, hint = analyst.pages, analyst.page_number, analyst.hint.value
    if analyst.is_at_end_of_sealed:
        return ANOTHER
    if at + 1 >= len(pages):
        return DONE if pages and analyst.is_explaining else None
    return SHOW_WHY if at == 0 and (hint is None or hint.look or hint.kind is HintKind.SEALED) else NEXT_STEP


def _has_room(verdict: Message) -> bool:
    """Whether one more sentence fits above the buttons, which otherwise say what it would."""
    return len(str(verdict)) <= _SHORT_VERDICT


class AdviceWords(QObject):
    """Writes hints, verdicts and the odds into the status message."""

    def __init__(self, context: Context, analyst: Analyst) -> None:
        super().__init__(context)
        self._context, self._model, self._analyst = context, context.model, analyst
        context.status.add_editor(Turn.ADD, self._add_caution)
        context.status.add_editor(Turn.ADD, self._add_verdict)
        context.status.add_editor(Turn.REPLACE, self._give_advice)
        context.status.add_editor(Turn.FOOTNOTE, self._add_odds)
        analyst.advice_changed.connect(context.status.clear_notice)
        analyst.odds_changed.connect(context.status.refresh)
        analyst.odds_switched.connect(self._on_odds_switched)

    def _on_odds_switched(self, on: bool) -> None:
        self._context.commands.refresh()
        self._context.commands.run("announce", self.tr("Odds on.") if on else self.tr("Odds off."))
        self._context.status.refresh()

    def _add_caution(self, message: StatusMessage) -> StatusMessage:
        if not (
            message.topic is Topic.READY and self._analyst.shows_odds and self._model.game.layout is None
        ):
            return message
        caution = self.tr("The odds are on, so this game will not rank. Press {key} to turn them off.")
        caution = caution.format(key=self._context.commands.key_name("odds"))
        return message._replace(lines=(caution, *message.lines))

    def _add_verdict(self, message: StatusMessage) -> StatusMessage:
        verdict = self._analyst.verdict.value
        reason = verdict.message if verdict else self._analyst.verdict.reason
        if message.topic is not Topic.LOST or reason is None:
            return message
        modes = (self._context.settings.mode, self._model.game.header.mode)
        if verdict and verdict.kind in _FORCED and Mode.NO_GUESS not in modes:
            message = message._replace(buttons=("play_no_guess", *message.buttons), leads_with_button=True)
            reason = sentences(reason, _NEVER_FORCED) if _has_room(reason) else reason
        is_by_key = self._context.board.input_mode is InputMode.KEYBOARD
        words = translate(reason)
        lines = (
            (words, self._how_to_turn())
            if _has_room(reason)
            else (paragraph([words, self._how_to_turn() * is_by_key]),)
        )
        skill = verdict.skill if verdict and verdict.is_mistake else None
        return message._replace(lines=(*lines, *message.lines), skill=skill)

    def _give_advice(self, message: StatusMessage) -> StatusMessage:
        analyst = self._analyst
        hint, page, explanation = analyst.hint.value, analyst.page, analyst.explanation
        if self._context.stage.is_hidden or self._model.is_dealing:
            return message
        if analyst.hint.reason:
            return StatusMessage(translate(_HINT), (translate(analyst.hint.reason),))
        last_word = ""
        if hint and page:
            answers = [sign for sign in hint.why[-1].diagram.signs.values() if sign is _SIGNS.get(hint.kind)]
            headline, what_to_do = _ANSWERS[hint.kind, len(answers) > 1]
            if page is hint.look:
                headline = _WHERE
            elif what_to_do and page is hint.why[-1]:
                last_word = self._how_to_follow(hint.kind) or translate(what_to_do)
        elif explanation and explanation.title and page and analyst.is_explaining:
            headline = explanation.title
        else:
            return message
        parts = [headline, *([page.caption] if page.caption else [])]
        words = line_by_line(page.words, self._how_to_turn())
        has_earlier_step = bool(analyst.page_number > 1 or (hint and not hint.look and analyst.page_number))
        return StatusMessage(
            " · ".join(map(translate, parts)),
            (paragraph([words, last_word]),),
            ("previous_step",) * has_earlier_step,
            skill=advice.skill if (advice := hint or explanation) else None,
        )

    def _add_odds(self, message: StatusMessage) -> StatusMessage:
        analyst = self._analyst
        if analyst.odds.reason and analyst.hint.is_empty:
            line = self.tr("Odds: {reason}").format(reason=translate(analyst.odds.reason))
            return message._replace(lines=(line,), is_passing=True)
        odds, is_proving = analyst.odds.value, len(analyst.pages) > 1  # A long proof needs all the room.
        if not (odds and odds.untouched) or is_proving or self._context.stage.is_hidden:
            return message
        line = translate(UNTOUCHED.format(chance=percent(percent_label(odds.untouched) / 100)))
        return message._replace(lines=(*message.lines, line))

    def _how_to_follow(self, kind: HintKind) -> str:
        """How to make a hint's move, for a player who has never flagged, or whose click would flag."""
        board = self._context.board
        if kind is HintKind.MINE and not self._context.settings.has_flagged:
            return how_to(Action.FLAG, board)
        return how_to(Action.OPEN, board) if kind is HintKind.SAFE and board.tap_flags else ""

    def _how_to_turn(self) -> str:
        """How to turn the page, which only the first page says."""
        mode = self._context.board.input_mode
        if self._analyst.page_number or not (caption := turn_caption(self._analyst)):
            return ""
        if mode is InputMode.TOUCH:
            return translate(_TAP.format(button=caption))
        words = _PRESS[caption.text] if mode is InputMode.KEYBOARD else _CHOOSE
        return translate(words.format(button=caption, key=self._context.commands.key_name("hint")))
