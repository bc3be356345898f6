"""Makes a backup."""

from __future__ import annotations

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.backup import archive
from minehunter_qt.storage.backup.games import endings_in, own_saves, read_replay
from minehunter_qt.storage.backup.history import check_game_count, copy_history, dates_of
from minehunter_qt.storage.backup.progress import encode_lines, own_steps
from minehunter_qt.storage.backup.scores import count_entries, of_one_player, own_entries
from minehunter_qt.storage.backup.work import Home, Work, note_part, work_folder
from minehunter_qt.storage.disk import writing_chosen_file
from minehunter_qt.storage.endings import Endings
from minehunter_qt.storage.formats import record as record_format
from minehunter_qt.storage.history.games import Entry
from minehunter_qt.storage.paths import SAVE_EXTENSION, Folders
from minehunter_qt.storage.progress import ProgressFile
from minehunter_qt.storage.saves import Saves
from minehunter_qt.storage.scores import format as score_format
from minehunter_qt.storage.scores.outbox import Outbox
from minehunter_qt.storage.scores.path import DEFAULT_NAME
from minehunter_qt.storage.scores.standings import Standings
from minehunter_qt.storage.unsaved import Unsaved

_TIMES_MISSING = Message("Backup", "The score file’s times are not in this backup. {cause}")
_WHICH_FILE = Message("Backup", "Choose a score file in Preferences.")


def back_up(home: Home, settings: Mapping[str, str], player: str, path: Path, work: Work) -> None:
    """After ExplainedError or CancelledError, `path` is as it was.

    A game goes from its save to the endings, and then to the history. They are read in that order, so none
    that ends meanwhile is missed.
    """
    folders, tally = home.folders, work.tally
    with work_folder(folders) as folder:
        marks = Unsaved(folders.data, folders.config).names()
        saves, unread = own_saves(Saves(folders.saves), work)
        files = {}
        for place, record in enumerate(save.record for save in saves if save.is_unfinished):
            header = record.header.as_retried() if record.header.id in marks else record.header
            text = record_format.encode_unclosed(replace(record, header=header))
            files[f"{archive.SAVES}{place + 1}{SAVE_EXTENSION}"] = text
        tally.saves = len(files)
        files |= _dailies(folders, unread, work)
        if unread:
            left_out = Message("Backup", "Left out %n saved game(s) that could not be read.", "", len(unread))
            tally.notes.append(left_out)

        _, steps = own_steps(ProgressFile(folders.data), work)
        files[archive.PROGRESS], tally.progress = encode_lines(step.text for step in steps), len(steps)
        files[archive.ENDINGS] = Endings(folders.data).text()

        work.count(0)
        copy = copy_history(home.history, folder, work)
        copy.add_all([Entry.of(save.record, player) for save in reversed(saves) if not save.is_unfinished])
        games = dates_of(copy, work).keys()
        check_game_count(len(games))
        tally.games = len(games)
        files[archive.SCORES] = _scores(home, games | endings_in(files[archive.ENDINGS]).keys(), player, work)

        now = datetime.now(UTC).replace(microsecond=0)
        manifest = archive.Manifest(
            now, [*files, archive.HISTORY], home.settings_version, settings, _days_among(marks)
        )
        with writing_chosen_file(path) as target:
            note_part(folder, target.name)
            archive.write_archive(target, manifest, files, copy.file.path, work)


def _dailies(folders: Folders, unread: list[Path], work: Work) -> dict[str, bytes]:
    paths, files = sorted(folders.dailies.glob(f"????-??-??{record_format.EXTENSION}")), {}
    work.count(len(paths))
    for path in paths:
        try:
            day = read_replay(data := path.read_bytes(), work).header.day
        except (OSError, ExplainedError):
            day = None
        if day:
            files[archive.DAILIES + path.name] = data
        else:
            unread.append(path)
        work.advance()
    work.tally.dailies = len(files)
    return files


def _scores(home: Home, own_games: Container[str], player: str, work: Work) -> bytes:
    file, notes = home.score_file, work.tally.notes
    entries, failure = own_entries(file, Outbox(home.folders.data))
    if failure or file is None:
        notes.append(_TIMES_MISSING.format(cause=failure or _WHICH_FILE))
    elif file.path != home.folders.home / DEFAULT_NAME:  # Other people may share it.
        shown = {score.id for score in Standings(entries).scores()}
        entries = of_one_player(entries, own_games, player)
        if others := len(shown - {entry.id for entry in entries}):
            notes.append(Message("Backup", "Left out %n time(s) by other players.", "", others))
    count_entries(entries, work.tally)
    return score_format.encode_file(entries)


def _days_among(marks: set[str]) -> list[date]:
    days = []
    for name in sorted(marks):
        with suppress(ValueError):
            days.append(date.fromisoformat(name))
    return days
