"""What the message area says of a hint, or of the proof behind a verdict, one page at a time."""

from __future__ import annotations

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.core.text import paragraph, translate
from minehunter_qt.engine.messages import Message, each_sentence
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.tips.tips import Tips
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.hints import HintKind
from minehunter_qt.widgets.labels import SOFT_BREAK
from minehunter_qt.window.status import StatusMessage

SHOW_WHY = Message("Advice", "Show Why")
NEXT_STEP = Message("Advice", "Next Step")
BACK = Message("Advice", "Back", "from a proof, to the verdict")

_HINT = Message("Advice", "Hint")
_ANSWERS = {  # A headline and what to do, for one square and for several.
    (HintKind.SAFE, False): (Message("Advice", "Hint: a safe square"), Message("Advice", "Open it.")),
    (HintKind.SAFE, True): (Message("Advice", "Hint: safe squares"), Message("Advice", "Open them.")),
    (HintKind.MINE, False): (Message("Advice", "Hint: a mine"), Message("Advice", "Flag it.")),
    (HintKind.MINE, True): (Message("Advice", "Hint: mines"), Message("Advice", "Flag them.")),
    (HintKind.WRONG_FLAG, False): (
        Message("Advice", "Hint: a wrong flag"),
        Message("Advice", "Remove the flag."),
    ),
    (HintKind.GUESS, False): (Message("Advice", "Hint: the best guess"), None),
}
_SIGNS = {HintKind.SAFE: Sign.SAFE, HintKind.MINE: Sign.MINE}
_WHERE = Message("Advice", "Hint: where to look")
_WHY = {True: Message("Advice", "Why it was a mine"), False: Message("Advice", "Why it was safe")}
_CHOOSE = Message("Advice", "Choose “{button}”, above the board, or press H.")
_TAP = Message("Advice", "Tap “{button}”, above the board.")
_PRESS = {
    SHOW_WHY.text: Message("Advice", "Press H to see why."),
    NEXT_STEP.text: Message("Advice", "Press H for the next step."),
}


def turn_caption(analyst: Analyst) -> Message | None:
    """What asking for a hint would do, if not give one."""
    pages, at, hint = analyst.pages, analyst.page_number, analyst.hint.value
    if at + 1 >= len(pages):
        return BACK if analyst.is_explaining_verdict else None
    return SHOW_WHY if at == 0 and (hint is None or hint.look) else NEXT_STEP


def how_to_turn(analyst: Analyst, mode: InputMode) -> str:
    """Only for the first time that there is a page to turn."""
    if analyst.page_number or not (caption := turn_caption(analyst)):
        return ""
    if mode is InputMode.KEYBOARD:
        return translate(_PRESS[caption.text])
    return translate((_TAP if mode is InputMode.TOUCH else _CHOOSE).format(button=caption))


def line_by_line(*words: Message | str) -> str:
    """A sentence to a line, where there is room."""
    parts = [
        part
        for each in words
        for part in ([each] if isinstance(each, str) else map(translate, each_sentence(each)))
    ]
    return SOFT_BREAK.join(filter(None, parts))


def describe_advice(analyst: Analyst, tips: Tips) -> StatusMessage | None:
    hint, page, verdict = analyst.hint.value, analyst.page, analyst.verdict_on_show
    if analyst.hint.reason:
        return StatusMessage(translate(_HINT), [translate(analyst.hint.reason)])
    last_word = ""
    if hint and page:
        answers = [sign for sign in hint.why[-1].diagram.signs.values() if sign is _SIGNS.get(hint.kind)]
        headline, what_to_do = _ANSWERS[hint.kind, len(answers) > 1]
        if page is hint.look:
            headline = _WHERE
        elif what_to_do and page is hint.why[-1]:
            last_word = (hint.kind is HintKind.MINE and tips.how_to_flag()) or translate(what_to_do)
    elif verdict and verdict.proof and page and analyst.is_explaining_verdict:
        headline = _WHY[verdict.proof.is_mine]
    else:
        return None
    parts = [headline, *([page.caption] if page.caption else [])]
    words = line_by_line(page.words, how_to_turn(analyst, tips.input_mode))
    return StatusMessage(" · ".join(map(translate, parts)), [paragraph([words, last_word])])
