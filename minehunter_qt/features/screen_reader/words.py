"""Squares and signs, in words."""

from __future__ import annotations

from minehunter_qt.core.text import listed, number, percent, translate
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.window.context import Context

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
    Face.WITHHELD: Message("Square", "dash", "an open square whose number is hidden"),
}
_FRAMED = Message("Square", "framed")
_FATAL = Message("Square", "losing move")
_SIGNS = {
    Sign.CIRCLED: Message("Square", "circled"),
    Sign.BOXED: Message("Square", "boxed"),
    Sign.SHADED: Message("Square", "shaded"),
    Sign.SAFE: Message("Square", "ticked as safe"),
    Sign.MINE: Message("Square", "marked as a mine"),
    Sign.WRONG_FLAG: Message("Square", "crossed as wrong"),
    Sign.SETTLED_SAFE: Message("Square", "pale tick"),
    Sign.SETTLED_MINE: Message("Square", "pale flag"),
    Sign.SUPPOSED_SAFE: Message("Square", "pretended safe"),
    Sign.SUPPOSED_MINE: Message("Square", "pretend mine"),
    Sign.START: Message("Square", "start sign"),
    Sign.GUESS: Message("Square", "best guess"),
    Sign.GOAL: Message("Square", "goal of the proof"),
    Sign.NEXT_MOVE: Message("Square", "next move"),
}
# In the order that they are read: the answer first.
_SIGN_PLACES = {
    Sign.SAFE: Message("Square", "Safe: {places}."),
    Sign.MINE: Message("Square", "Mine: {places}."),
    Sign.WRONG_FLAG: Message("Square", "Wrong flag: {places}."),
    Sign.START: Message("Square", "The start sign is at {places}."),
    Sign.GUESS: Message("Square", "The best guess is at {places}."),
    Sign.GOAL: Message("Square", "The proof leads to {places}."),
    Sign.NEXT_MOVE: Message("Square", "The next move is at {places}."),
    Sign.CIRCLED: Message("Square", "Circled: {places}."),
    Sign.BOXED: Message("Square", "Boxed: {places}."),
    Sign.SHADED: Message("Square", "Shaded: {places}."),
    Sign.SUPPOSED_MINE: Message("Square", "Pretend mine: {places}."),
    Sign.SUPPOSED_SAFE: Message("Square", "Pretended safe: {places}."),
    Sign.SETTLED_MINE: Message("Square", "Pale flags: {places}."),
    Sign.SETTLED_SAFE: Message("Square", "Pale ticks: {places}."),
}
_FRAMED_PLACE = Message("Square", "The framed square is at {place}.")
_FATAL_PLACE = Message("Square", "The losing move is at {place}.")
_LETTER = Message("Square", "Square {letter} is at {place}.")
_CLUE = Message("Square", "{face} at {place}", "as in: 2 at row 3, column 4")
_MOST_PLACES_READ = 8


def place_name(square: Square) -> str:
    return translate(
        Message("Square", "row {row}, column {column}").format(row=square.row + 1, column=square.column + 1)
    )


def face_name(face: Face) -> str:
    return translate(_FACES[face]) if face in _FACES else number(face)


def square_name(context: Context, square: Square) -> str:
    """All that the square shows to the eye, and no more."""
    if context.stage.is_hidden:
        return listed([place_name(square), translate(_HIDDEN)])
    notes = context.annotations
    parts = [place_name(square), face_name(context.stage.session.position[square])]
    if square in notes.finished:
        parts.append(translate(_FINISHED))
    if (risk := notes.diagram.risks.get(square, notes.percents.get(square))) is not None:
        parts.append(percent(risk / 100))
    if sign := notes.sign_on(square):
        parts.append(translate(_SIGNS[sign]))
    if square in notes.diagram.needs:
        parts.append(_tag(notes.diagram.needs[square]))
    if square in notes.diagram.letters:
        parts.append(notes.diagram.letters[square])
    if square == notes.diagram.framed:
        parts.append(translate(_FRAMED))
    if square == notes.diagram.fatal:
        parts.append(translate(_FATAL))
    return listed(parts)


def signs_in_words(context: Context) -> str:
    """Where a hint, a verdict or a replay points, which the eye gets from the board."""
    diagram = context.annotations.diagram
    frames = ((_FATAL_PLACE, diagram.fatal), (_FRAMED_PLACE, diagram.framed))
    sentences = [words.format(place=place_name(square)) for words, square in frames if square]
    sentences += [_LETTER.format(letter=name, place=place_name(at)) for at, name in diagram.letters.items()]
    for sign, sentence in _SIGN_PLACES.items():
        if squares := sorted(square for square, its_sign in diagram.signs.items() if its_sign is sign):
            sentences.append(sentence.format(places=_places(context, squares)))
    return " ".join(map(translate, sentences))


def _places(context: Context, squares: list[Square]) -> str:
    places = [_number_and_place(context, square) for square in squares[:_MOST_PLACES_READ]]
    if rest := len(squares) - len(places):
        places.append(translate(Message("Square", "and %n more", "squares", rest)))
    return translate(Message("Square", "; ", "between squares")).join(places)


def _number_and_place(context: Context, square: Square) -> str:
    diagram, face = context.annotations.diagram, context.stage.session.position[square]
    if diagram.signs[square] not in (Sign.CIRCLED, Sign.BOXED):
        return place_name(square)
    name = translate(_CLUE.format(face=face_name(face), place=place_name(square)))
    return listed([name, _tag(diagram.needs[square])]) if square in diagram.needs else name


def _tag(need: int) -> str:
    return translate(Message("Square", "needs %n", "mines", need))


def as_sentence(text: str) -> str:
    """The text with a full stop, if it lacks one. A screen reader pauses only at punctuation."""
    is_open = text[-1].isalnum() or text[-1] == "%"
    return (
        translate(Message("Announcer", "{words}.", "ends a sentence").format(words=text)) if is_open else text
    )
