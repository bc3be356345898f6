"""What the message area says of a replay."""

from __future__ import annotations

from PySide6.QtGui import QAction

from minehunter_qt.core.text import exact_time, percent, players_text, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.hints.words import describe_advice, line_by_line
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.features.statistics.comparison import result_words
from minehunter_qt.features.tips.tips import Tips
from minehunter_qt.solver.explain.review import VerdictKind
from minehunter_qt.window.status import StatusMessage

_HEADLINES = {
    VerdictKind.SAFE: Message("ReplayRemarks", "Move {move} of {moves}: safe"),
    VerdictKind.FORCED_GUESS: Message("ReplayRemarks", "Move {move} of {moves}: a forced guess"),
    VerdictKind.NEEDLESS_RISK: Message("ReplayRemarks", "Move {move} of {moves}: a needless risk"),
    VerdictKind.PROVEN_MINE: Message("ReplayRemarks", "Move {move} of {moves}: a certain mine"),
}
_PLAIN_HEADLINE = Message("ReplayRemarks", "Move {move} of {moves}")
_AFTER_UNDO = {
    Status.WON: Message("ReplayRemarks", "with Undo, won in {time}"),
    Status.LOST: Message("ReplayRemarks", "with Undo, lost after {time}"),
}


def describe_replay(replay: Replay, analyst: Analyst, tips: Tips, practise: QAction) -> StatusMessage:
    if advice := describe_advice(analyst, tips):
        return advice
    if page := replay.page:
        return StatusMessage(translate(page.caption) if page.caption else "", [line_by_line(page.words)])
    verdict, game = replay.verdict, replay.game
    can_practise = verdict and verdict.is_mistake and not replay.is_playing
    headline = _HEADLINES.get(verdict.kind, _PLAIN_HEADLINE) if verdict else _PLAIN_HEADLINE
    reason = verdict.message if verdict else replay.review.reason
    summary = [players_text(game.header.player), *_results(replay), translate(_progress(replay))]
    return StatusMessage(
        translate(headline.format(move=min(replay.step + 1, replay.last_step), moves=replay.last_step)),
        [" · ".join(filter(None, summary)), translate(reason) if reason else ""],
        (practise,) if can_practise else (),
        times_ms=(replay.timeline.record.time_ms, game.ending.time_ms if game.ending else 0),
        headline_runs_on=replay.is_playing,
        lines_run_on=not replay.is_reviewed,
    )


def _results(replay: Replay) -> list[str]:
    """The first ending, which is the one that counts, and then any that followed Undo."""
    game, time_ms = replay.game, replay.timeline.record.time_ms
    if game.ending is None:
        return [result_words(game.status, time_ms)]
    results = [result_words(game.ending.status, game.ending.time_ms)]
    if game.has_ended_again:
        results.append(translate(_AFTER_UNDO[game.status].format(time=exact_time(time_ms))))
    return results


def _progress(replay: Replay) -> Message:
    if replay.is_reviewed:
        return Message("ReplayRemarks", "%n mistake(s)", "", len(replay.mistakes))
    done = percent(len(replay.verdicts) / replay.last_step)
    return Message("ReplayRemarks", "Reviewing: {done}").format(done=done)
