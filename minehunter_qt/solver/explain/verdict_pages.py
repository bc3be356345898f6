"""The words and pictures of each verdict."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import dist
from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.explain.diagram import Diagram, Explanation, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look
from minehunter_qt.solver.explain.sealed_pages import WHY_SEALED, sealed_pages, shaded
from minehunter_qt.solver.explain.way import Way, hardest_step
from minehunter_qt.solver.explain.way_pages import way_pages
from minehunter_qt.solver.logic.endgame import Endgame
from minehunter_qt.solver.logic.grid import NEAR, only
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.odds import percent_label, percent_words

_WHY_SAFE = Message("Review", "Why another square was safe")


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
        else Message("Review", "This was the first move.")
    )


def fishing(risk: float) -> Explanation:
    words = Message(
        "Review", "A click in the first second, to find a start, is not a mistake. Its risk was {risk}."
    )
    return _said(words.format(risk=percent_words(risk)))


def good_guess(risk: float, least: float) -> Explanation:
    if percent_label(risk) == percent_label(least):
        words = Message("Review", "Nothing was safe. This square's risk was {risk}, the lowest on the board.")
    else:
        words = Message(
            "Review",
            "Nothing was safe. This square's risk was {risk}; the lowest on the board was {lowest}.",
        )
    return _said(words.format(risk=percent_words(risk), lowest=percent_words(least)))


def unavoidable(group: Endgame, place: int, certain: Knowledge, flags: int, risk: float) -> Explanation:
    if len(group.layouts) == 2:
        lead = Message("Review", "This 50/50 was not a mistake: no move could have told.")
    else:
        lead = Message("Review", "A guess was unavoidable, and none there was better (risk: {risk}).")
    first = Page(lead.format(risk=percent_words(risk)), shaded(group, certain))
    return Explanation((first, *sealed_pages(None, group, place, certain, flags)), WHY_SEALED)


def poor_guess(made: Choice, better: Choice) -> Explanation:
    words = Message("Review", "Nothing was safe, but this guess risked {risk}, and square A only {better}.")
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
    words = Message("Review", "The board showed that this square was a mine.")
    return with_proof(words, way, flags, Message("Review", "Why it was a mine"))


def needless_risk(way: Way, flags: int, made: Choice, opened: Collection[Square]) -> Explanation:
    """`opened` has all the squares of the move, which may include the safe one."""
    safe, words = way[-1].square, Message("Review", "There was no need to guess (risk: {risk}).")
    if (distance := safe.distance(made.square)) > NEAR:
        words = Message(
            "Review",
            "This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.",
            "three or more",
            distance,
        )
    words = words.format(risk=percent_words(made.risk))
    if len(opened) == 1 and dist(safe, made.square) == 1 and hardest_step(way).is_of_one_number:
        words = sentences(words, Message("Review", "Perhaps the click slipped."))
    told = with_proof(words, way, flags, _WHY_SAFE)
    if len(told.pages) == 1:
        return told
    sign, instead = Sign.SAFE, Message("Review", "The ticked square was certain to be safe.")
    if safe in opened:
        instead = Message("Review", "Opening only the ticked square would have been safe.")
    elif flags & only(way[-1].place):
        sign, instead = (
            Sign.WRONG_FLAG,
            Message("Review", "The square under the crossed flag was certain to be safe."),
        )
    first, *rest = told.pages
    is_told = distance > NEAR and sign is Sign.SAFE
    page = Page(
        first.words if is_told else sentences(first.words, instead),
        Diagram({**first.diagram.signs, safe: sign}),
    )
    return replace(told, pages=(page, *rest))


def early_guess(way: Way, flags: int, risk: float, pocket: Collection[Square]) -> Explanation:
    """A needless risk in a pocket that no number links to any safe square."""
    words = Message(
        "Review",
        "Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left "
        "for last.",
    )
    why = Message(
        "Review", "The count may not have settled it, but waiting was free: the ticked square was safe."
    )
    diagram = Diagram({**dict.fromkeys(pocket, Sign.SHADED), way[-1].square: Sign.SAFE})
    pages = (
        Page(words.format(risk=percent_words(risk)), diagram),
        Page(why, diagram),
        *way_pages(way, flags),
    )
    return Explanation(pages, _WHY_SAFE)


def with_proof(judgement: Message, way: Way, flags: int, title: Message) -> Explanation:
    """A judgement and its proof. That of one number is short enough to share the judgement's page."""
    pages = way_pages(way, flags)
    if len(way) == 1 and way[0].is_of_one_number:
        return Explanation((Page(sentences(judgement, pages[0].words), pages[0].diagram),))
    # After earlier steps, the last one's numbers would prove nothing by themselves.
    diagram = where_to_look(way[-1]).diagram if len(way) == 1 else Diagram()
    return Explanation((Page(judgement, diagram), *pages), title)


def after_examine(told: Explanation, chances: Mapping[Square, float]) -> Explanation:
    """With the chance of a mine under each unproven flag, and in each square that they put at risk."""
    (words, diagram, _), *rest = told.pages
    lead = Message("Review", "This Examine trusted a flag that was not proven.")
    risks = {square: percent_label(chance) for square, chance in chances.items()}
    first = Page(sentences(lead, words), diagram._replace(risks={**risks, **diagram.risks}))
    return replace(told, pages=(first, *rest))
