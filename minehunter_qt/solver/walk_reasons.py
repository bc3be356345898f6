"""A walk as a beginner meets it: a page for each step, with what is only supposed drawn in pencil."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.arithmetic import total_of
from minehunter_qt.solver.figure import Figure, Page, Sign
from minehunter_qt.solver.proof import Proof
from minehunter_qt.solver.walk import Step, Turn

_CHOICES = {
    (Turn.SUPPOSE, True): Message(
        "Walk",
        "The framed square is safe. To see why, suppose that it held a mine. Dashed squares are supposed.",
    ),
    (Turn.SUPPOSE, False): Message(
        "Walk",
        "The framed square is a mine. To see why, suppose that it were safe. Dashed squares are supposed.",
    ),
    (Turn.TRY, True): Message(
        "Walk",
        "Nothing more follows yet, so try the newly framed square both ways. First suppose a mine there.",
    ),
    (Turn.TRY, False): Message(
        "Walk",
        "Nothing more follows yet, so try the newly framed square both ways. First suppose that it is safe.",
    ),
    (Turn.OTHERWISE, True): Message(
        "Walk", "That way failed, so go back: the framed square would be a mine."
    ),
    (Turn.OTHERWISE, False): Message("Walk", "That way failed, so go back: the framed square would be safe."),
}
_IMPOSSIBLE = Message("Walk", "That cannot be.")


def walk_pages(proof: Proof, is_flagged: bool) -> list[Page]:
    """`is_flagged` means that the proof's square is safe, and has a flag."""
    told = [(_words(proof, step), _figure(proof, step)) for step in proof.walk]
    sign = Sign.MINE if proof.is_mine else Sign.WRONG_FLAG if is_flagged else Sign.SAFE
    last = Figure({proof.square: sign})
    if not told:
        return [Page(sentences(_too_tangled(proof.is_mine), _outcome(sign)), last, proof.technique.title)]
    told.append((sentences(_failure(proof.is_mine), _outcome(sign)), last))
    caption = Message("Walk", "Step {step} of {steps}")
    return [Page(*each, caption.format(step=step, steps=len(told))) for step, each in enumerate(told, 1)]


def _figure(proof: Proof, step: Step) -> Figure:
    square = proof.granted.grid.square
    signs = {
        place: Sign.SUPPOSED_MINE if is_mine else Sign.SUPPOSED_SAFE
        for place, is_mine in step.supposed.items()
    }
    signs |= {clue.place: Sign.CIRCLED for clue in step.clues}
    needs = {}
    if step.turn in (Turn.TOO_FEW_LEFT, Turn.TOO_MANY_LEFT):
        signs |= {place: Sign.SHADED for clue in step.clues for place in clue.squares}
        needs = {
            square(clue.place): clue.need for clue in step.clues if clue.need != _number(proof, clue.place)
        }
    return Figure(
        {square(place): sign for place, sign in signs.items()},
        {square(clue.place): [square(place) for place in clue.squares] for clue in step.clues},
        needs,
        None if step.clues or not step.squares else square(step.squares[0]),
    )


def _words(proof: Proof, step: Step) -> Message:
    if step.turn in (Turn.SUPPOSE, Turn.TRY, Turn.OTHERWISE):
        return _CHOICES[step.turn, step.supposed[step.squares[0]]]
    if step.turn in (Turn.TOO_FEW_LEFT, Turn.TOO_MANY_LEFT):
        return sentences(*_miscount(proof, step), _IMPOSSIBLE)
    ((place, need, squares),) = step.clues
    number = _number(proof, place)
    if step.turn is Turn.ALL_SAFE:
        text = Message(
            "Walk",
            "Then the circled {number} would have all its mines, so its other square(s) would be safe.",
            "",
            len(squares),
        )
    elif step.turn is Turn.ALL_MINES and need == 1:
        text = Message(
            "Walk",
            "Then the circled {number} would need 1 more, with only one square left. That would be a mine.",
        )
    elif step.turn is Turn.ALL_MINES:
        text = Message(
            "Walk",
            "Then the circled {number} would need %n more, with only %n square(s) left: all mines.",
            "two or more",
            need,
        )
    elif step.turn is Turn.OVERFULL:
        text = Message("Walk", "But then the circled {number} would touch %n mine(s).", "", number - need)
    elif need == number and not squares:
        text = Message("Walk", "But then the circled {number} would touch no mine at all.")
    else:
        text = Message(
            "Walk",
            "But then the circled {number} could touch at most %n mine(s).",
            "",
            number - need + len(squares),
        )
    text = text.format(number=number)
    return text if step.squares else sentences(text, _IMPOSSIBLE)


def _miscount(proof: Proof, step: Step) -> list[Message]:
    granted, supposed = proof.granted, sum(step.supposed.values())
    needs = [clue.need for clue in step.clues]
    left = Message("Walk", "Mines left to find: {count}.").format(count=granted.mines_left)
    dashed = [Message("Walk", "The dashed squares take {count}.").format(count=supposed)] if supposed else []
    parts = [supposed] if supposed else []
    if needs:
        shaded = Message(
            "Walk", "The circled number(s) would put {sum} in the shaded squares.", "", len(needs)
        )
        dashed.append(shaded.format(sum=total_of(needs)))
        parts.append(sum(needs))
    if step.turn is Turn.TOO_FEW_LEFT:
        verdict = Message("Walk", "That makes {sum}, which is too many.")
    else:
        rest = (
            granted.unknown.bit_count() - len(step.supposed) - sum(len(clue.squares) for clue in step.clues)
        )
        if rest:
            dashed.append(Message("Walk", "The %n other covered square(s) can hold only %n.", "", rest))
        parts += [rest] if rest or not parts else []
        verdict = Message("Walk", "That makes {sum}, which is too few.")
    return [left, *dashed, verdict.format(sum=total_of(parts))]


def _failure(is_mine: bool) -> Message:
    if is_mine:
        return Message("Walk", "Supposing that this square was safe led to something impossible.")
    return Message("Walk", "Supposing a mine on this square led to something impossible.")


def _too_tangled(is_mine: bool) -> Message:
    if is_mine:
        return Message(
            "Walk", "There are too many cases to show, but every layout that fits has a mine here."
        )
    return Message("Walk", "There are too many cases to show, but no layout that fits has a mine here.")


def _outcome(sign: Sign) -> Message:
    if sign is Sign.MINE:
        return Message("Walk", "So it is a mine.")
    if sign is Sign.SAFE:
        return Message("Walk", "So it is safe.")
    return Message("Walk", "So the crossed flag is wrong.")


def _number(proof: Proof, place: int) -> int:
    return proof.granted.numbers >> 8 * place & 0xFF
