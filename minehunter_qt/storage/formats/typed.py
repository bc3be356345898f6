"""Tells apart the ways in which a board is typed or pasted."""

from __future__ import annotations

from dataclasses import replace

from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.storage.formats import board_file, json_board, mbf, pttacg, text_board
from minehunter_qt.storage.formats.opened import Opened, board, check_length


def typed_board(text: str, cancelled: Cancelled) -> Opened | None:
    """The board that a text holds, or None if it does not even look like one."""
    if mbf.looks_like_hex(text) and "*" not in text:  # A row of numbers can begin as hex does.
        check_length(text)
        return board(mbf.layout_from_hex(text))
    text = "\n".join(text.replace("\N{NO-BREAK SPACE}", " ").splitlines())
    if board_file.looks_like_one(text):
        return board(board_file.layout_in(text))
    if pttacg.looks_like_link(text):
        return pttacg.board_in(text)
    if json_board.looks_like_json(text):
        read = json_board.boards_in
    elif text_board.looks_like_rows(text):
        read = text_board.boards_in
    else:
        return None
    boards = []
    for each in read(text):
        stop_if(cancelled)
        boards.append(each)
    return replace(boards[0], others=tuple(boards[1:]))
