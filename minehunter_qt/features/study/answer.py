"""What the study says of a position: first what is certain, and then, more slowly, why or what to guess."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.solver.explain.diagram import Diagram, Explanation, Page, Sign
from minehunter_qt.solver.explain.findings import Findings, findings, knowledge_of
from minehunter_qt.solver.explain.hints import NothingLeftError, guess_hint, sealed_hint
from minehunter_qt.solver.explain.sealed_pages import WHY_SEALED
from minehunter_qt.solver.explain.way import easiest_way
from minehunter_qt.solver.explain.way_pages import LEGENDS, way_pages
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.conflicts import conflicts
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import ContradictionError
from minehunter_qt.solver.logic.odds import UNTOUCHED, Odds, odds_of, percent_words

_FEW_MINES = 8
_IMPOSSIBLE = Message("Study", "This position is impossible")
_CONFLICT = Message("Study", "No layout of mines fits the boxed numbers.")
_RULED_OUT = Message("Study", "No layout fits the boxed numbers with the mines that you have supposed.")
_BEYOND = Message("Study", "A question mark stands for whatever lies beyond a cut edge.")
_WRONG_FLAG = Message("Study", "A crossed flag is wrong: its square is safe.")
_COUNTING = Message("Study", "Still counting: there may be more.")
_TOO_COMPLEX = Message(
    "Study", "It is too complex to count. What is marked is certain, but there may be more."
)
_IS_CUT = Message("Study", "With a cut edge there are no odds, no best guess and no Play From Here.")
_NO_TOTAL = Message("Study", "Give the mine total to get the odds, the best guess and Play From Here.")
_UNCERTAIN = Message("Study", "Why it is not certain")
_EITHER = Message("Study", "Some layouts that fit have a mine at A, and some do not.")
_UNTOLD = Message("Study", "The position is too complex to tell what A is.")
_WHY = {True: Message("Study", "Why it is a mine"), False: Message("Study", "Why it is safe")}


class StudyAnswer(NamedTuple):
    """A headline over a diagram and its `words`. Show Why turns to the pages of `why`."""

    headline: Message
    words: tuple[Message, ...]
    diagram: Diagram
    found: Findings | None = None  # None for an impossible position
    odds: Odds | None = None
    why: Explanation = Explanation(())

    @property
    def explanation(self) -> Explanation:
        first = Page(sentences(self.headline, *self.words), self.diagram)
        return Explanation((first, *self.why.pages), self.why.title)


def unanswered(study: StudyPosition, headline: Message, *words: Message) -> StudyAnswer:
    supposed = dict.fromkeys(map(study.to_padded, study.supposed), Sign.SUPPOSED_MINE)
    return StudyAnswer(headline, words, Diagram(supposed))


def overview(study: StudyPosition, budget: Budget, *, is_quick: bool) -> StudyAnswer:
    try:
        found = findings(study, budget, is_quick=is_quick)
    except ContradictionError as error:
        numbers = conflicts(knowledge_of(study), budget)
        supposed = map(study.to_padded, study.supposed)
        conflict = (
            _RULED_OUT if any(at.distance(each) == 1 for at in supposed for each in numbers) else _CONFLICT
        )
        answer = unanswered(study, _IMPOSSIBLE, conflict if numbers else error.message)
        return answer._replace(
            diagram=Diagram({**answer.diagram.signs, **dict.fromkeys(numbers, Sign.BOXED)})
        )
    safe, mines, odds = found.safe, found.mines & ~found.flags, found.counted and odds_of(found.counted)
    marks = {Sign.SAFE: safe & ~found.flags, Sign.WRONG_FLAG: safe & found.flags, Sign.MINE: mines}
    marks[Sign.SETTLED_MINE] = behind = _left_behind(mines, found)
    signs = {square: sign for sign, mask in marks.items() for square in found.seen.grid.squares(mask)}
    words = [_WRONG_FLAG] if safe & found.flags else []
    if behind:
        words.append(LEGENDS[Sign.SETTLED_MINE])
    if found.is_too_complex:
        words.append(_COUNTING if is_quick else _TOO_COMPLEX)
    elif not study.is_whole:
        words += [_BEYOND, _IS_CUT] if study.cut else [_NO_TOTAL]
    elif odds and odds.untouched:
        words.append(UNTOUCHED.format(chance=percent_words(odds.untouched)))
    if not (safe or found.certain.unknown & found.inside):
        words = [NothingLeftError().message]
    answer = unanswered(study, _headline(safe.bit_count(), mines.bit_count()), *words)
    return answer._replace(diagram=Diagram({**signs, **answer.diagram.signs}), found=found, odds=odds)


def with_advice(answer: StudyAnswer, study: StudyPosition, budget: Budget) -> StudyAnswer:
    """With the way to the easiest safe square; or else with the best guess, and the way to a mine."""
    found = answer.found
    assert found is not None
    counted, granted = found.counted, found.granted
    if targets := found.safe & found.flags or found.safe or found.mines & granted.unknown:
        answer = answer._replace(why=_proof(found, targets, budget))
    if found.safe or not (counted and found.certain.unknown):
        return answer
    guess = guess_hint(study.position, counted, budget)
    if sealed := sealed_hint(granted.grid.place(guess.square), counted, found.flags, budget):
        # Shading hides the odds, which only a 50/50 can do without.
        guess, pages = (sealed, sealed.why[1:]) if sealed.risk == 1 / 2 else (guess, sealed.why)
        answer = answer._replace(why=Explanation(pages, WHY_SEALED))
    if not found.mines & granted.unknown:
        answer = answer._replace(headline=Message("Study", "A guess is needed"))
    words, diagram, _ = guess.why[0]
    diagram = diagram._replace(signs={**diagram.signs, **answer.diagram.signs})
    return answer._replace(words=(words, *answer.words), diagram=diagram)


def with_reason(answer: StudyAnswer, square: Square, budget: Budget) -> StudyAnswer:
    """With the reason that a covered square is what it is, or that nobody can say."""
    found = answer.found
    assert found is not None
    place = found.seen.grid.place(square)
    if not found.certain.unknown & only(place):
        return answer._replace(why=_proof(found, only(place), budget))
    if found.counted and (sealed := sealed_hint(place, found.counted, found.flags, budget)):
        return answer._replace(why=Explanation(sealed.why, WHY_SEALED))
    page = Page(_UNTOLD if found.is_too_complex else _EITHER, Diagram(letters={square: "A"}))
    return answer._replace(why=Explanation((page,), _UNCERTAIN))


def _left_behind(mines: int, found: Findings) -> int:
    """Of many unflagged mines, those that no unfinished number touches. They would crowd the board."""
    certain, grid = found.certain, found.seen.grid
    unfinished = certain.numbered & grid.touching(certain.unknown | certain.safe)
    return mines & ~grid.touching(unfinished) if mines.bit_count() > _FEW_MINES else 0


def _headline(safe: int, mines: int) -> Message:
    counts = {
        "safe": Message("Study", "%n safe square(s)", "", safe),
        "mines": Message("Study", "%n new mine(s)", "that have no flag yet", mines),
    }
    if safe and mines:
        return Message("Study", "Certain: {safe} and {mines}").format(**counts)
    if safe or mines:
        return Message("Study", "Certain: {squares}").format(squares=counts["safe" if safe else "mines"])
    return Message("Study", "Nothing new is certain")


def _proof(found: Findings, targets: int, budget: Budget) -> Explanation:
    granted = found.granted
    if not targets & granted.unknown:  # A flag that is asked about may lean on no other.
        granted = found.seen
    way = easiest_way(granted, found.certain, targets, budget)
    return Explanation(tuple(way_pages(way, found.flags)), _WHY[way[-1].is_mine])
