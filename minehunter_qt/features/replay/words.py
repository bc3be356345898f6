"""What the status message says of a replay."""

from __future__ import annotations

from minehunter_qt.core.text import exact_time, percent, players_text, translate
from minehunter_qt.engine.clicks import count_clicks
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.solver.explain.verdict import Verdict
from minehunter_qt.window.status import StatusMessage, line_by_line

_HEADLINE = Message("ReplayWords", "Move {move} of {moves}: {verdict}")
_PLAIN_HEADLINE = Message("ReplayWords", "Move {move} of {moves}")
_RESULTS = {
    Status.WON: Message("ReplayWords", "Won in {time}"),
    Status.LOST: Message("ReplayWords", "Lost after {time}"),
}
_WHOLE_GAME = Message("ReplayWords", "Whole game: {summary}", "its mistakes and its guesses")
_UNFINISHED = Message("ReplayWords", "Unfinished after {time}")
_AFTER_UNDO = {
    Status.WON: Message("ReplayWords", "with Undo, won in {time}"),
    Status.LOST: Message("ReplayWords", "with Undo, lost after {time}"),
}
_CLICKS = {
    Action.OPEN: Message("ReplayWords", "Click {move} of {moves}: open"),
    Action.FLAG: Message("ReplayWords", "Click {move} of {moves}: flag"),
    Action.EXAMINE: Message("ReplayWords", "Click {move} of {moves}: Examine"),
}
_ABOUT_ZINI = Message("ReplayWords", "It flags a mine only where Examine then saves clicks.")


def describe_replay(replay: Replay) -> StatusMessage:
    if replay.pointed_out:
        words, _, caption = replay.pointed_out.pages[0]
        return StatusMessage(translate(caption) if caption else "", (line_by_line(words),))
    judged, game = replay.judged, replay.game
    verdict = judged if isinstance(judged, Verdict) else None
    headline = (_HEADLINE if verdict else _PLAIN_HEADLINE).format(
        **_place(replay), verdict=verdict and verdict.name
    )
    reason = judged.message if isinstance(judged, Verdict) else judged
    summary = [players_text(game.header.player), *_results(replay), translate(_progress(replay))]
    lines = [" · ".join(filter(None, summary)), translate(reason) if reason else ""]
    if verdict and verdict.risk:  # Its words come first, and need the room.
        lines = [lines[-1], translate(_WHOLE_GAME.format(summary=_progress(replay)))]
    return StatusMessage(
        translate(headline),
        tuple(lines),
        ("practise",) if verdict and verdict.way and not replay.is_playing else (),
        leads_with_button=True,
        times_ms=(replay.timeline.record.time_ms, game.ending.time_ms if game.ending else 0),
        headline_runs_on=replay.is_playing,
        skill=verdict.skill if verdict and verdict.is_mistake and not replay.is_playing else None,
        lines_run_on=not replay.is_reviewed,
    )


def describe_fewest_clicks(way: Replay, played: Timeline) -> StatusMessage:
    place, ending = _place(way), played.game.ending
    clicks = sum(count_clicks(played.record.until(ending).moves))
    zini = Message(
        "ReplayWords",
        "ZiNi, a method that knows the mines, clears this board in %n click(s).",
        "",
        way.last_step,
    )
    player = (
        Message("ReplayWords", "The player took %n click(s).", "", clicks)
        if ending and ending.status is Status.WON
        else Message("ReplayWords", "The player made %n click(s), and did not clear it.", "", clicks)
    )
    headline = _CLICKS[way.timeline.moves[place["move"] - 1].action].format(**place)
    lines = (line_by_line(zini, _ABOUT_ZINI, player),)
    return StatusMessage(translate(headline), lines, headline_runs_on=way.is_playing)


def _place(replay: Replay) -> dict[str, int]:
    return {"move": min(replay.step + 1, replay.last_step), "moves": replay.last_step}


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
        return replay.review.summary
    done = percent(len(replay.review.moves) / replay.last_step)
    return Message("ReplayWords", "Reviewing: {done}").format(done=done)
