"""A worked example for each lesson. Its pages come from the same proofs as a hint's."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.engine.messages import Message, each_sentence, sentences
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.pages import where_to_look, why
from minehunter_qt.solver.generate.marking import first_proof
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.budget import Budget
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


class Scene(NamedTuple):
    """A page, and the puzzle that it is about."""

    puzzle: Puzzle
    page: Page


def worked_example(technique: Technique, budget: Budget) -> list[Scene]:
    text, total = EXAMPLES[technique]
    puzzle = Puzzle.of(text.split(), total, budget)
    proof = first_proof(puzzle, puzzle.position, budget)
    scenes = [Scene(puzzle, page) for page in (where_to_look(proof), *why(proof))]
    if proof.is_mine and proof.sum and (safe := proof.sum.decided(proof.granted)[1]):
        # A hint stops at the mines, but a puzzle asks for the safe squares too.
        (page,) = why(proof._replace(place=safe[0], is_mine=False))
        *_, completes, so_safe = each_sentence(page.words)
        scenes.append(Scene(puzzle, page._replace(words=sentences(completes, so_safe))))
    if technique is Technique.ONE_TWO:
        scenes += [_shape(Puzzle.of(text.split(), None, budget), words) for text, words in _SHAPES.items()]
    return scenes


def _shape(puzzle: Puzzle, words: Message) -> Scene:
    position = puzzle.position
    signs = {square: Sign.CIRCLED for square in position.level.squares() if position[square] in (1, 2)}
    signs |= dict.fromkeys(puzzle.safe, Sign.SAFE) | dict.fromkeys(puzzle.mined, Sign.MINE)
    return Scene(puzzle, Page(words, Diagram(signs)))
