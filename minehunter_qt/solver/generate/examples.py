"""A worked example for each lesson. Its pages come from the same proofs as a hint's."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from minehunter_qt.engine.messages import Message, each_sentence, sentences
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look, why
from minehunter_qt.solver.generate.marking import first_proof
from minehunter_qt.solver.generate.picks import by_the_count, by_the_ways, fifty_fifty
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from minehunter_qt.solver.logic.skills import Skill
from minehunter_qt.solver.logic.techniques import Technique

EXAMPLES = {
    Technique.ALL_MINES: ("00000 01110 01.10 01110 00000", None),
    Technique.ALL_SAFE: ("..... ..... -F1.. 111-- 00000", None),
    Technique.ONE_ONE: ("..... ..... 11-.. 00-.. 00-..", None),
    Technique.ONE_TWO: ("..... ..... -12-- 00000 00000", None),
    Technique.REDUCTION: ("..... ..... -23-- 1F100 11100", None),
    Technique.TWO_NUMBERS: ("..... ..... ..1.. --1-- 00000", None),
    Technique.THREE_NUMBERS: ("..... ..... -22.. 002.. 00-..", None),
    Technique.CHAIN: ("...--- ...20- ...20- ...31- 12.... ......", None),
    Technique.MINE_COUNT: ("1...1 ..... ----- 00000 00000", 2),
}
# No puzzle can need these, since each is two 1-2s.
_SHAPES = {
    "..... ..... -121- 00000 00000": Message(
        "Examples",
        "1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.",
    ),
    "...... ...... ...... -1221- 000000 000000": Message(
        "Examples", "1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s."
    ),
}
# Each has ten mines.
_GUESSES = (
    (
        fifty_fifty,
        ".10001F .310011 FF10000 .421011 .3F212F ....... .......",
        Message(
            "Examples",
            "Guess only when no square on the whole board is safe. The one exception is a true 50/50, which "
            "no later move can decide. This board has one.",
        ),
    ),
    (
        by_the_count,
        "....... ....... ....... ..F.... 13F4FFF 0112232 0000000",
        Message(
            "Examples",
            "When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. "
            "Unmarked, above the board, tells how many mines that leaves for all the rest.",
        ),
    ),
    (
        by_the_ways,
        "01F1011 122211F F11F111 1122211 001F22F 0023..3 001F...",
        Message(
            "Examples",
            "Beside the numbers, try each way in which the mines could lie. The square that is a mine in the "
            "fewest is the safest.",
        ),
    ),
)


class Scene(NamedTuple):
    """A page, and the position that it is about."""

    position: Position
    page: Page


def worked_example(skill: Skill, budget: Budget) -> list[Scene]:
    return _of_technique(skill, budget) if isinstance(skill, Technique) else [*_of_guessing(budget)]


def _of_guessing(budget: Budget) -> Iterator[Scene]:
    for question, text, lead in _GUESSES:
        position = Position.from_text(text.split(), 10)
        pick = question(Knowledge.of(position).given(mines=flags_of(position)), budget)
        assert pick is not None
        yield from (Scene(position, page) for page in (Page(lead, Diagram()), pick.hint.why[0]))


def _of_technique(technique: Technique, budget: Budget) -> list[Scene]:
    text, total = EXAMPLES[technique]
    puzzle = Puzzle.of(text.split(), total, budget)
    proof = first_proof(puzzle, puzzle.position, budget)
    scenes = [Scene(puzzle.position, page) for page in (where_to_look(proof), *why(proof))]
    if proof.is_mine and proof.sum and (safe := proof.sum.decided(proof.granted)[1]):
        # A hint stops at the mines, but a puzzle asks for the safe squares too.
        (page,) = why(proof._replace(place=safe[0], is_mine=False))
        *_, completes, so_safe = each_sentence(page.words)
        scenes.append(Scene(puzzle.position, page._replace(words=sentences(completes, so_safe))))
    if technique is Technique.ONE_TWO:
        scenes += [_shape(Puzzle.of(text.split(), None, budget), words) for text, words in _SHAPES.items()]
    return scenes


def _shape(puzzle: Puzzle, words: Message) -> Scene:
    position = puzzle.position
    signs = {square: Sign.CIRCLED for square in position.level.squares() if position[square] in (1, 2)}
    signs |= dict.fromkeys(puzzle.safe, Sign.SAFE) | dict.fromkeys(puzzle.mined, Sign.MINE)
    return Scene(puzzle.position, Page(words, Diagram(signs)))
