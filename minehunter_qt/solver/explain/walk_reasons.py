"""A walk as a beginner meets it: a page for each step, with what is only pretended drawn in dashes.

The square to be proved is A, and each that is tried both ways has the next letter.
"""

from __future__ import annotations

from string import ascii_uppercase

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.explain.arithmetic import total_of
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.proof import Proof
from minehunter_qt.solver.explain.reasons import TAGS
from minehunter_qt.solver.explain.walk import MISCOUNTS, Step, StepKind
from minehunter_qt.solver.logic.grid import only

STEP_OF = Message("Walk", "Step {step} of {steps}")

_DASHED = Message("Walk", "Squares with a dashed edge are only pretend: do not play them.")
_BOTH_WAYS = Message("Walk", "Now try square {letter} both ways.")
_CHOICES = {
    (StepKind.SUPPOSE, True): (
        Message("Walk", "Pretend that square {letter} is a mine, and see what goes wrong."),
        _DASHED,
    ),
    (StepKind.SUPPOSE, False): (
        Message("Walk", "Pretend that square {letter} is safe, and see what goes wrong."),
        _DASHED,
    ),
    (StepKind.TRY, True): (_BOTH_WAYS, Message("Walk", "First pretend that {letter} is a mine.")),
    (StepKind.TRY, False): (_BOTH_WAYS, Message("Walk", "First pretend that {letter} is safe.")),
    (StepKind.OTHERWISE, True): (
        Message("Walk", "It failed with {letter} safe, so go back and pretend that it is a mine."),
    ),
    (StepKind.OTHERWISE, False): (
        Message("Walk", "It failed with a mine at {letter}, so go back and pretend that it is safe."),
    ),
}
_IMPOSSIBLE = Message("Walk", "That is impossible.")
_FAILURES = {
    (True, False): Message("Walk", "Pretending that A was safe led to something impossible."),
    (False, False): Message("Walk", "Pretending that A was a mine led to something impossible."),
    (True, True): Message("Walk", "With A safe, every possible way went wrong."),
    (False, True): Message("Walk", "With a mine at A, every possible way went wrong."),
}
_TOO_TANGLED = {
    True: Message("Walk", "There are too many cases to show, but every layout that fits has a mine at A."),
    False: Message("Walk", "There are too many cases to show, but no layout that fits has a mine at A."),
}
_OUTCOMES = {
    Sign.MINE: Message("Walk", "So A is really a mine."),
    Sign.SAFE: Message("Walk", "So A is really safe."),
    Sign.WRONG_FLAG: Message("Walk", "So A is really safe, and its flag is wrong."),
}


def walk_pages(proof: Proof, is_flagged: bool) -> list[Page]:
    """A page for each step. `is_flagged` means that the proof's square is safe, and has a flag."""
    sign = Sign.MINE if proof.is_mine else Sign.WRONG_FLAG if is_flagged else Sign.SAFE
    last = Diagram({proof.square: sign}, letters={proof.square: "A"})
    if not proof.walk:
        return [Page(sentences(_TOO_TANGLED[proof.is_mine], _OUTCOMES[sign]), last, proof.technique.title)]
    told = []
    letters: dict[int, str] = {}
    for step in proof.walk:
        if step.kind in (StepKind.SUPPOSE, StepKind.TRY, StepKind.OTHERWISE):
            (place,) = step.squares
            earlier = [each for each in letters if each in step.supposed and each != place]
            letters = dict(zip([*earlier, place], ascii_uppercase, strict=False))
            words = [each.format(letter=letters[place]) for each in _CHOICES[step.kind, step.supposed[place]]]
        else:
            words = _miscount(proof, step) if step.kind in MISCOUNTS else _consequence(proof, step)
        told.append((sentences(*words), _diagram(proof, step, letters)))
    has_trials = any(step.kind is StepKind.TRY for step in proof.walk)
    told.append((sentences(_FAILURES[proof.is_mine, has_trials], _OUTCOMES[sign]), last))
    return [Page(*each, STEP_OF.format(step=step, steps=len(told))) for step, each in enumerate(told, 1)]


def _diagram(proof: Proof, step: Step, letters: dict[int, str]) -> Diagram:
    granted, square = proof.granted, proof.granted.grid.square
    signs = {
        at: Sign.SUPPOSED_MINE if is_mine else Sign.SUPPOSED_SAFE for at, is_mine in step.supposed.items()
    }
    signs |= {clue.place: Sign.CIRCLED for clue in step.clues}
    groups = {clue.place: clue.squares for clue in step.clues}
    if step.kind in MISCOUNTS:
        signs |= {place: Sign.SHADED for clue in step.clues for place in clue.squares}
    elif step.kind in (StepKind.OVERFULL, StepKind.SHORT):  # The words count its mines.
        ((place, _, squares),) = step.clues
        mines = granted.mines | granted.grid.mask(at for at, is_mine in step.supposed.items() if is_mine)
        groups[place] = granted.grid.places(mines & granted.grid.touching(only(place)))
        groups[place] += squares if step.kind is StepKind.SHORT else []
    return Diagram(
        {square(place): sign for place, sign in signs.items()},
        {square(place): [square(each) for each in group] for place, group in groups.items()},
        {square(clue.place): clue.need for clue in step.clues if _has_tags(proof, step)},
        {square(place): letter for place, letter in letters.items()},
    )


def _has_tags(proof: Proof, step: Step) -> bool:
    return step.kind in MISCOUNTS and any(
        clue.need != proof.granted.number_at(clue.place) for clue in step.clues
    )


def _consequence(proof: Proof, step: Step) -> list[Message]:
    ((place, need, squares),) = step.clues
    number = proof.granted.number_at(place)
    most = number - need + len(squares)
    if step.kind is StepKind.ALL_SAFE:
        text = Message(
            "Walk",
            "Then the circled {number} would have all its mines, so its other square(s) would be safe.",
            "",
            len(squares),
        )
    elif step.kind is StepKind.ALL_MINES and need == 1:
        text = Message(
            "Walk", "Then the circled {number} would need 1 more, with only one square left: a mine."
        )
    elif step.kind is StepKind.ALL_MINES:
        text = Message(
            "Walk",
            "Then the circled {number} would need %n more, with only %n square(s) left: all mines.",
            "two or more",
            need,
        )
    elif step.kind is StepKind.OVERFULL:
        text = Message("Walk", "But then the circled {number} would touch %n mine(s).", "", number - need)
    elif most:
        text = Message("Walk", "But then the circled {number} could touch at most %n mine(s).", "", most)
    else:
        text = Message("Walk", "But then the circled {number} would touch no mine at all.")
    return [text.format(number=number), *([] if step.squares else [_IMPOSSIBLE])]


def _miscount(proof: Proof, step: Step) -> list[Message]:
    granted, needs = proof.granted, [clue.need for clue in step.clues]
    words, parts = [], []
    if pretend := sum(step.supposed.values()):
        words.append(Message("Walk", "That is %n pretend mine(s) so far.", "", pretend))
        parts.append(pretend)
    if needs:
        words += [*[TAGS] * _has_tags(proof, step), _would_put(needs)]
        parts.append(sum(needs))
    left = granted.mines_left
    if step.kind is StepKind.TOO_FEW_LEFT:
        verdict = Message(
            "Walk",
            "That makes {sum}, but the board has only %n mine(s) left to find.",
            "sum: 4, or 1 + 3 = 4",
            left,
        )
    else:
        verdict = Message(
            "Walk",
            "That makes at most {sum}, but the board has %n mine(s) left to find.",
            "sum: 4, or 1 + 3 = 4",
            left,
        )
        rest = (
            granted.unknown.bit_count() - len(step.supposed) - sum(len(clue.squares) for clue in step.clues)
        )
        if rest:
            words.append(Message("Walk", "The %n other covered square(s) could hold %n mine(s).", "", rest))
            parts.append(rest)
        else:
            words.append(Message("Walk", "No other covered square is left."))
    return [*words, verdict.format(sum=total_of(parts or [0])), _IMPOSSIBLE]


def _would_put(needs: list[int]) -> Message:
    total = sum(needs)
    if len(needs) == 1:
        return Message(
            "Walk", "The circled number would put %n more mine(s) in the shaded squares.", "", total
        )
    text = Message(
        "Walk",
        "The circled numbers would put {sum} more mine(s) in the shaded squares.",
        "sum: 1 + 2 = %n",
        total,
    )
    return text.format(sum=total_of(needs))
