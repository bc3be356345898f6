"""What the message area says of a hint, or of the proof behind a verdict, one page at a time."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message
from minehunter_qt.model.analyst import Analyst
from minehunter_qt.solver.hints import HintKind
from minehunter_qt.ui.board.cursor import Hand
from minehunter_qt.ui.text import say
from minehunter_qt.ui.window.commentary import Remark
from minehunter_qt.ui.window.tips import Tips

SHOW_WHY = Message("Advice", "Show Why")
NEXT_STEP = Message("Advice", "Next Step")
BACK = Message("Advice", "Back", "from a proof, to the verdict")

_HINT = Message("Advice", "Hint")
_HEADLINES = {
    HintKind.SAFE: Message("Advice", "Hint: a safe square"),
    HintKind.MINE: Message("Advice", "Hint: a mine"),
    HintKind.WRONG_FLAG: Message("Advice", "Hint: a wrong flag"),
    HintKind.GUESS: Message("Advice", "Hint: the best guess"),
}
_WHERE = Message("Advice", "Hint: where to look")
_WHY = {True: Message("Advice", "Why it was a mine"), False: Message("Advice", "Why it was safe")}
_CHOOSE = Message("Advice", "Choose {button}, above the board, or press H.")
_TAP = Message("Advice", "Tap {button}, above the board.")
_PRESS = Message("Advice", "Press H for {button}.")


def turn_caption(analyst: Analyst) -> Message | None:
    """What asking for a hint would do, if not give one."""
    pages, at, hint = analyst.pages, analyst.page_number, analyst.hint.value
    if at + 1 >= len(pages):
        return BACK if analyst.is_explaining_verdict else None
    return SHOW_WHY if at == 0 and (hint is None or hint.look) else NEXT_STEP


def how_to_turn(analyst: Analyst, hand: Hand) -> str:
    """Only for the first time that there is a page to turn."""
    if analyst.page_number or not (caption := turn_caption(analyst)):
        return ""
    return say({Hand.KEYBOARD: _PRESS, Hand.FINGER: _TAP}.get(hand, _CHOOSE).format(button=caption))


def describe_advice(analyst: Analyst, tips: Tips) -> Remark | None:
    hint, page, verdict = analyst.hint.value, analyst.page, analyst.verdict_on_show
    if analyst.hint.reason:
        return Remark(say(_HINT), [say(analyst.hint.reason)])
    if hint and page:
        headline, last_word = _WHERE if page is hint.look else _HEADLINES[hint.kind], ""
        if page is hint.why[-1] and hint.kind is HintKind.MINE:
            last_word = tips.how_to_flag()
    elif verdict and verdict.proof and page and analyst.is_explaining_verdict:
        headline, last_word = _WHY[verdict.proof.is_mine], ""
    else:
        return None
    parts = [headline, *([page.caption] if page.caption else [])]
    return Remark(" · ".join(map(say, parts)), [say(page.words), last_word, how_to_turn(analyst, tips.hand)])
