"""What the status message says of a replay."""

from __future__ import annotations

from minehunter_qt.core.text import exact_time, percent, players_text, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.solver.explain.review import VerdictKind
from minehunter_qt.window.status import StatusMessage, line_by_line

_HEADLINES = {
    VerdictKind.SAFE: Message("ReplayWords", "Move {move} of {moves}: safe"),
    VerdictKind.FORCED_GUESS: Message("ReplayWords", "Move {move} of {moves}: a forced guess"),
    VerdictKind.NEEDLESS_RISK: Message("ReplayWords", "Move {move} of {moves}: a needless risk"),
    VerdictKind.PROVEN_MINE: Message("ReplayWords", "Move {move} of {moves}: a certain mine"),
}
_PLAIN_HEADLINE = Message("ReplayWords", "Move {move} of {moves}")
_RESULTS = {
    Status.WON: Message("ReplayWords", "Won in {time}"),
    Status.LOST: Message("ReplayWords", "Lost after {time}"),
}
_UNFINISHED = Message("ReplayWords", "Unfinished after {time}")
_AFTER_UNDO = {
    Status.WON: Message("ReplayWords", "with Undo, won in {time}"),
    Status.LOST: Message("ReplayWords", "with Undo, lost after {time}"),
}


def describe_replay(replay: Replay) -> StatusMessage:
    if page := replay.page:
        return StatusMessage(translate(page.caption) if page.caption else "", (line_by_line(page.words),))
    verdict, game = replay.review.value, replay.game
    can_practise = verdict and verdict.is_mistake and not replay.is_playing
    headline = _HEADLINES.get(verdict.kind, _PLAIN_HEADLINE) if verdict else _PLAIN_HEADLINE
    reason = verdict.message if verdict else replay.review.reason
    summary = [players_text(game.header.player), *_results(replay), translate(_progress(replay))]
    return StatusMessage(
        translate(headline.format(move=min(replay.step + 1, replay.last_step), moves=replay.last_step)),
        (" · ".join(filter(None, summary)), translate(reason) if reason else ""),
        ("practise",) if can_practise else (),
        times_ms=(replay.timeline.record.time_ms, game.ending.time_ms if game.ending else 0),
        headline_runs_on=replay.is_playing,
        lines_run_on=not replay.is_reviewed,
    )


def _results(replay: Replay) -> list[str]:
    """The first ending, which is the one that counts, and then any that followed Undo."""
    game, time_ms = replay.game, replay.timeline.record.time_ms
    if game.ending is None:
        return [_result(game.status, time_ms)]
    results = [_result(game.ending.status, game.ending.time_ms)]
    if game.has_ended_again:
        results.append(translate(_AFTER_UNDO[game.status].format(time=exact_time(time_ms))))
    return results


def _result(status: Status, time_ms: int) -> str:
    return translate(_RESULTS.get(status, _UNFINISHED).format(time=exact_time(time_ms)))


def _progress(replay: Replay) -> Message:
    if replay.is_reviewed:
        return Message("ReplayWords", "%n mistake(s)", "", len(replay.mistakes))
    done = percent(len(replay.verdicts) / replay.last_step)
    return Message("ReplayWords", "Reviewing: {done}").format(done=done)
