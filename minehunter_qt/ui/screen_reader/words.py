"""Squares and signs, in words."""

from __future__ import annotations

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face
from minehunter_qt.ui.board.item import BoardItem
from minehunter_qt.ui.board.signs import Sign
from minehunter_qt.ui.text import listed, number, percent, say

_HIDDEN = Message("Square", "hidden")
_FINISHED = Message("Square", "finished", "a number with nothing left to open or flag")
_FACES = {
    Face.BLANK: Message("Square", "blank"),
    Face.COVERED: Message("Square", "covered"),
    Face.QUESTION: Message("Square", "question mark"),
    Face.FLAG: Message("Square", "flag"),
    Face.MINE: Message("Square", "mine"),
    Face.BLAST: Message("Square", "exploded mine"),
    Face.WRONG_FLAG: Message("Square", "wrong flag"),
}
_SIGNS = {
    Sign.CLUE: Message("Square", "outlined"),
    Sign.SAFE: Message("Square", "marked as safe"),
    Sign.MINE: Message("Square", "marked as a mine"),
    Sign.WRONG_FLAG: Message("Square", "marked as wrong"),
    Sign.BLAME: Message("Square", "framed"),
    Sign.AIM: Message("Square", "marked"),
    Sign.POINTER: Message("Square", "marked"),
}
_SIGN_PLACES = {
    Sign.SAFE: Message("Square", "The safe square is at {place}."),
    Sign.MINE: Message("Square", "The mine is at {place}."),
    Sign.WRONG_FLAG: Message("Square", "The wrong flag is at {place}."),
    Sign.BLAME: Message("Square", "The framed flag is at {place}."),
    Sign.AIM: Message("Square", "The marked square is at {place}."),
    Sign.POINTER: Message("Square", "The marked square is at {place}."),
}
_CLUE = Message("Square", "{face} at {place}", "as in: 2 at row 3, column 4")
_MOST_CLUES_READ = 6


def place_name(square: Square) -> str:
    return say(
        Message("Square", "row {row}, column {column}").format(row=square.row + 1, column=square.column + 1)
    )


def face_name(face: Face) -> str:
    return say(_FACES[face]) if face in _FACES else number(face)


def square_name(item: BoardItem, square: Square) -> str:
    """All that the square shows to the eye, and no more."""
    if item.is_paused:
        return listed([place_name(square), say(_HIDDEN)])
    parts = [place_name(square), face_name(item.position[square])]
    if square in item.finished:
        parts.append(say(_FINISHED))
    if square in item.percents:
        parts.append(percent(item.percents[square] / 100))
    if square in item.signs:
        parts.append(say(_SIGNS[item.signs[square]]))
    return listed(parts)


def signs_in_words(item: BoardItem) -> str:
    """Where a hint, a verdict or a replay points, which the eye gets from the board."""
    sentences = [
        say(_SIGN_PLACES[sign].format(place=place_name(square)))
        for square, sign in item.signs.items()
        if sign is not Sign.CLUE
    ]
    clues = [
        say(_CLUE.format(face=face_name(item.position[square]), place=place_name(square)))
        for square, sign in item.signs.items()
        if sign is Sign.CLUE
    ]
    if len(clues) > _MOST_CLUES_READ:
        rest = len(clues) - _MOST_CLUES_READ
        clues[_MOST_CLUES_READ:] = [say(Message("Square", "and %n more", "outlined squares", rest))]
    if clues:
        separator = say(Message("Square", "; ", "between the outlined squares"))
        sentences.append(say(Message("Square", "Outlined: {list}.").format(list=separator.join(clues))))
    return " ".join(sentences)


def as_sentence(text: str) -> str:
    """A reader pauses only at punctuation, which a headline or a row of figures lacks."""
    is_open = text[-1].isalnum() or text[-1] == "%"
    return say(Message("Announcer", "{words}.", "ends a sentence").format(words=text)) if is_open else text
