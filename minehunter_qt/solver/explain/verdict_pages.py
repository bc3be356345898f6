"""The words and pictures of each verdict."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.explain.diagram import Diagram, Explanation, Page, Sign
from minehunter_qt.solver.explain.sealed_pages import WHY_SEALED, sealed_pages, shaded
from minehunter_qt.solver.explain.way import Way
from minehunter_qt.solver.explain.way_pages import way_pages
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.endgame import Endgame
from minehunter_qt.solver.logic.grid import NEAR, only
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.odds import percent_label, percent_words

_WHY = {True: Message("Review", "Why it was a mine"), False: Message("Review", "Why it was safe")}
_COUNT_FIRST = Message("Review", "Clearing the rest first would have shown how many mines this area holds.")


class Choice(NamedTuple):
    """A square to guess, and the chance of clearing its sealed group from there, if it is in one."""

    square: Square
    risk: float
    clears: float = 0.0


def _said(words: Message) -> Explanation:
    return Explanation((Page(words, Diagram()),))


SAFE = _said(Message("Review", "This move was certain to be safe."))
IMPOSSIBLE_FLAGS = _said(
    Message("Review", "The board showed that this Examine's flags could not all be right.")
)


def first_click(is_mine: bool) -> Explanation:
    return _said(
        Message(
            "Review",
            "This board's mines were laid before the first click, and nothing showed where they were.",
        )
        if is_mine
        else Message("Review", "This was the opening move.")
    )


def fishing(risk: float) -> Explanation:
    words = Message(
        "Review", "A click in the first second, to find a start, is no mistake. Its risk was {risk}."
    )
    return _said(words.format(risk=percent_words(risk)))


def good_guess(risk: float, least: float) -> Explanation:
    if percent_label(risk) == percent_label(least):
        words = Message(
            "Review", "A guess was forced. This square's risk was {risk}, the lowest on the board."
        )
    else:
        words = Message(
            "Review",
            "A guess was forced. This square's risk was {risk}; the lowest on the board was {lowest}.",
        )
    return _said(words.format(risk=percent_words(risk), lowest=percent_words(least)))


def unavoidable(group: Endgame, place: int, certain: Knowledge, flags: int, risk: float) -> Explanation:
    if len(group.layouts) == 2:
        lead = Message("Review", "This was a 50/50, and no mistake.")
    else:
        lead = Message("Review", "A guess was unavoidable, and none there was better (risk: {risk}).")
    return Explanation(
        sealed_pages(lead.format(risk=percent_words(risk)), group, place, certain, flags), WHY_SEALED
    )


def poor_guess(made: Choice, better: Choice) -> Explanation:
    words = Message("Review", "A guess was forced, but this one risked {risk}, and square A only {better}.")
    return _compared(words, made, better, Diagram())


def poor_start(group: Endgame, certain: Knowledge, made: Choice, better: Choice) -> Explanation:
    words = Message(
        "Review",
        "The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} "
        "of the time; from square A (risk: {better}), {best}.",
    )
    return _compared(words, made, better, shaded(group, certain))


def _compared(words: Message, made: Choice, better: Choice, diagram: Diagram) -> Explanation:
    shares = {"risk": made.risk, "better": better.risk, "clears": made.clears, "best": better.clears}
    words = words.format(**{name: percent_words(share) for name, share in shares.items()})
    risks = {choice.square: percent_label(choice.risk) for choice in (better, made)}
    return Explanation((Page(words, diagram._replace(letters={better.square: "A"}, risks=risks)),))


def certain_mine(way: Way, flags: int) -> Explanation:
    return with_proof(Message("Review", "The board showed that this square was a mine."), way, flags)


def needless_risk(way: Way, flags: int, played: Square, risk: float) -> Explanation:
    safe, words = way[-1].square, Message("Review", "There was no need to guess (risk: {risk}).")
    if (distance := safe.distance(played)) > NEAR:
        words = Message(
            "Review",
            "This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.",
            "three or more",
            distance,
        )
    words = words.format(risk=percent_words(risk))
    if _is_walled_off(played, way):
        words = sentences(words, _COUNT_FIRST)
    told = with_proof(words, way, flags)
    if len(told.pages) == 1:
        return told
    sign, instead = (
        (Sign.WRONG_FLAG, Message("Review", "The square under the crossed flag was certain to be safe."))
        if flags & only(way[-1].place)
        else (Sign.SAFE, Message("Review", "The ticked square was certain to be safe."))
    )
    first, *rest = told.pages
    page = Page(sentences(first.words, instead), Diagram({**first.diagram.signs, safe: sign}))
    return replace(told, pages=(page, *rest))


def _is_walled_off(played: Square, way: Way) -> bool:
    """Whether only the mine count links the played square's part of the board to the way's."""
    known, grid = way[-1].granted.settled(Budget()), way[-1].granted.grid
    open_to_play, part, last = known.covered & ~known.mines, grid.mask_of([played]), 0
    while part != last:
        beside = grid.touching(part)
        part, last = (beside | grid.touching(beside & known.numbered)) & open_to_play, part
    return not part & only(way[-1].place) and not part & known.safe


def with_proof(judgement: Message, way: Way, flags: int) -> Explanation:
    """A judgement and its proof. That of one number is short enough to share the judgement's page."""
    pages, title = way_pages(way, flags), _WHY[way[-1].is_mine]
    if len(way) == 1 and way[0].is_of_one_number:
        return Explanation((Page(sentences(judgement, pages[0].words), pages[0].diagram),), title)
    return Explanation((Page(judgement, Diagram(dict.fromkeys(way[-1].clues, Sign.CIRCLED))), *pages), title)


def after_examine(told: Explanation) -> Explanation:
    first, *rest = told.pages
    words = sentences(Message("Review", "This Examine trusted an unproven flag."), first.words)
    return replace(told, pages=(first._replace(words=words), *rest))
