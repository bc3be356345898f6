"""Deductions in a beginner's words.

The window outlines the clues and marks the square, so no sentence needs coordinates. Of two clues, the
"near" one touches that square and the "far" one does not.
"""

from __future__ import annotations

from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.odds import percent_words


def first_square() -> Message:
    return Message(
        "Hint", "Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out."
    )


def satisfied(number: int) -> Message:
    if number == 0:
        return Message("Hint", "The outlined blank touches no mines, so this square is safe.")
    return Message(
        "Hint", "The outlined %n already touches %n proven mine(s), so this square is safe.", "", number
    )


def no_room(number: int) -> Message:
    if number == 1:
        return Message(
            "Hint", "The outlined 1 touches only one covered square, so this is its mine. Flag it."
        )
    return Message(
        "Hint",
        "The outlined {number} touches only {number} covered squares, so they are all mines. Flag this one.",
    ).format(number=number)


def pattern(name: str | None, reduced: bool, reason: Message) -> Message:
    """A reason, after the name of its pattern. `reduced` means that proven mines were taken away first."""
    if name is None:
        opening = Message("Hint", "Compare the two outlined numbers.")
    elif reduced:
        opening = Message("Hint", "Minus their proven mines, the outlined numbers are a {name}.")
    else:
        opening = Message("Hint", "The outlined numbers make a {name} pattern.")
    both = Message("Hint", "{pattern} {reason}", "two whole sentences")
    return both.format(pattern=opening.format(name=name), reason=reason)


def pair_safe(near: int, far: int, shared: int, reduced: bool) -> Message:
    if reduced:
        message = Message(
            "Hint",
            "The far {far} needs %n more mine(s) in the squares they share, which completes the near {near}, "
            "so this square is safe.",
            "",
            shared,
        )
    else:
        message = Message(
            "Hint",
            "The far {far} needs %n mine(s) in the squares they share, which completes the near {near}, "
            "so this square is safe.",
            "",
            shared,
        )
    return message.format(near=near, far=far)


def pair_mine(near: int, far: int, shared: int, reduced: bool) -> Message:
    if reduced:
        message = Message(
            "Hint",
            "The far {far} allows only %n more mine(s) in the squares they share, so the near {near} needs a "
            "mine here: flag it.",
            "",
            shared,
        )
    else:
        message = Message(
            "Hint",
            "The far {far} allows only %n mine(s) in the squares they share, so the near {near} needs a "
            "mine here: flag it.",
            "",
            shared,
        )
    return message.format(near=near, far=far)


def one_two_one() -> Message:
    return Message(
        "Hint",
        "A mine here would complete both ends and leave the middle number short, so this square is safe.",
    )


def one_two_two_one() -> Message:
    return Message(
        "Hint",
        "Each end allows only one mine, which forces a mine beside each middle number: flag this one.",
    )


def chain(is_mine: bool) -> Message:
    if is_mine:
        return Message(
            "Hint",
            "Suppose this square were safe: the outlined numbers could not all get the right number of "
            "mines. So it is a mine: flag it.",
        )
    return Message(
        "Hint",
        "Suppose this square were a mine: the outlined numbers could not all get the right number of "
        "mines. So it is safe.",
    )


def count(is_mine: bool, clues: int, beside_clue: bool) -> Message:
    """A deduction from the mine total. `beside_clue` is whether the square touches one of its clues."""
    if clues == 0 and is_mine:
        return Message(
            "Hint", "Count the mines: there are as many as covered squares, so this is one. Flag it."
        )
    if clues == 0:
        return Message("Hint", "Count the mines: all of them are already proven, so this square is safe.")
    if is_mine:
        return Message(
            "Hint",
            "Count the mines that are left: they fit the outlined number(s) only if one is here. Flag it.",
            "",
            clues,
        )
    if beside_clue:
        return Message(
            "Hint",
            "Count the mines that are left: they fit the outlined number(s) only if none is here. "
            "So this square is safe.",
            "",
            clues,
        )
    return Message(
        "Hint",
        "Count the mines that are left: it takes them all to complete the outlined number(s). "
        "So this square is safe.",
        "",
        clues,
    )


def wrong_flag(numbers: list[int], counts_mines: bool) -> Message:
    """`numbers` are those of the clues that prove it."""
    if counts_mines:
        return Message(
            "Hint",
            "This flag is wrong: with a mine here, the mines would not add up to the total. Remove it.",
        )
    if numbers == [0]:
        return Message("Hint", "This flag is wrong: the outlined blank touches no mines. Remove it.")
    if len(numbers) == 1:
        return Message(
            "Hint",
            "This flag is wrong: the outlined %n already touches %n proven mine(s). Remove it.",
            "",
            numbers[0],
        )
    return Message(
        "Hint",
        "This flag is wrong: with a mine here, the outlined numbers could not all get the right number of "
        "mines. Remove it.",
    )


def guess(risk: float, lowest_risk: float, flagged: bool) -> Message:
    if flagged:
        message = Message(
            "Hint",
            "No square is certainly safe, and this flag is unproven. "
            "Its square is the best guess, with a risk of {risk}.",
        )
    elif percent_words(risk) == percent_words(lowest_risk):
        message = Message(
            "Hint", "No square is certainly safe. This is the best guess: its risk of a mine is {risk}."
        )
    else:
        message = Message(
            "Hint",
            "No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square "
            "({lowest}) is likely to tell you less.",
        )
    return message.format(risk=percent_words(risk), lowest=percent_words(lowest_risk))
