"""The progress in a backup, and merging it so that each step counts once and in its turn."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from minehunter_qt.engine.cancelling import stop_if
from minehunter_qt.engine.progress import DailyBegun, DailyEnded, Event
from minehunter_qt.storage.backup.archive import PROGRESS, damaged
from minehunter_qt.storage.backup.order import interleaved
from minehunter_qt.storage.backup.work import Work
from minehunter_qt.storage.journal import NEWER
from minehunter_qt.storage.progress import FORMAT, ProgressFile, event_of

# A line's text, and how many just like it came before.
_Key = tuple[str, int]


class Step(NamedTuple):
    """A line. One of a kind that only a later release knows has no event, and travels all the same."""

    text: str
    event: Event | None


def own_steps(file: ProgressFile, work: Work) -> tuple[bytes, list[Step]]:
    """The file's text, and its lines. Damage is first set aside, as in any reading."""
    text = file.text()
    steps, bad_lines = FORMAT.decode(text, _step, work.cancelled)
    if bad_lines and (problem := file.read(work.cancelled)[1]):
        work.tally.notes.append(problem)
    return text, steps


def encode_lines(lines: Iterable[str]) -> bytes:
    return b"\n".join([FORMAT.first_line, *map(str.encode, lines), b""])


def decode_steps(data: bytes, work: Work) -> list[Step]:
    version = FORMAT._replace(newer=NEWER).version_in(data)
    steps, bad_lines = FORMAT.decode(data, _step, work.cancelled)
    if bad_lines or not version:
        raise damaged(PROGRESS)
    return steps


def merge_progress(file: ProgressFile, steps: list[Step], dates: Mapping[str, int], work: Work) -> None:
    """`dates` tell when games were begun, and so which try at a daily board was the first."""
    offered = _by_subject(steps, dates, work)
    while True:
        text, here = own_steps(file, work)
        own = _by_subject(here, dates, work)
        keys = [key for subject in own | offered for key in interleaved(own[subject], offered[subject])]
        if len(keys) == len(here):
            return
        if file.rewrite(text, encode_lines(line for line, _ in keys)):
            work.tally.progress = len(keys) - len(here)
            return


def _step(fields: object) -> Step:
    return Step(json.dumps(fields), event_of(fields))


def _by_subject(
    steps: list[Step], dates: Mapping[str, int], work: Work
) -> dict[date | None, dict[_Key, int]]:
    """The lines and their times: by daily board, and the rest under None. No subject affects another."""
    subjects: dict[date | None, dict[_Key, int]] = defaultdict(dict)
    seen: Counter[str] = Counter()
    for text, event in steps:
        stop_if(work.cancelled)
        if isinstance(event, DailyBegun | DailyEnded):
            subjects[event.day][text, seen[text]] = dates.get(event.game, 0)
        else:
            subjects[None][text, seen[text]] = event.day.toordinal() if event and event.day else 0
        seen[text] += 1
    return subjects
