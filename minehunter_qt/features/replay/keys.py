"""The commands that steer a replay. They are enabled only while one is on the stage."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from minehunter_qt.core.commands import Command
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.features.replay.session import Replay

SLIDER_KEYS = "replay slider"  # Elsewhere Space presses the button that has the focus.


def replay_commands(context: Context, switch_fewest_clicks: Callable[[], None]) -> list[Command]:
    stage = context.stage

    def is_replay() -> bool:
        return stage.session.inherits("Replay")  # by name, or the class would have to be loaded

    def is_fewest_clicks() -> bool:
        return stage.session.inherits("FewestClicks")

    def replay() -> Replay:
        return cast("Replay", stage.session)

    def switch_time_study() -> None:
        replay().shows_time_study = not replay().shows_time_study
        context.window.update_panels()

    def close() -> None:
        if is_fewest_clicks():
            stage.go_back()
        stage.go_back()

    def jump(name: str, caption: Message, key: str, find: Callable[[], int | None]) -> Command:
        def can_jump() -> bool:
            return is_replay() and find() is not None

        return Command(
            name, lambda: replay().seek(find() or 0), caption, (key,), is_enabled=can_jump, repeats=True
        )

    row = partial(Command, is_enabled=is_replay)
    return [
        row(
            "play_or_pause",
            lambda: replay().go_on(),
            Message("Replay", "Play or Pause a Replay"),
            ("Space",),
            scope=SLIDER_KEYS,
        ),
        jump("step_back", Message("Replay", "Step Back"), ",", lambda: replay().step - 1),
        jump("step_forward", Message("Replay", "Step Forward"), ".", lambda: replay().step + 1),
        jump(
            "previous_mistake", Message("Replay", "Previous Mistake"), "[", lambda: replay().mistake_before()
        )._replace(button_caption=Message("Replay", "‹ Mistake", "goes to the previous one")),
        jump(
            "next_mistake", Message("Replay", "Next Mistake"), "]", lambda: replay().mistake_after()
        )._replace(button_caption=Message("Replay", "Mistake ›", "goes to the next one")),
        row(
            "mouse_path",
            lambda: replay().switch_path(),
            Message("Replay", "Mouse Path"),
            ("M",),
            is_checked=lambda: is_replay() and replay().shows_path,
        ),
        row(
            "time_study",
            switch_time_study,
            Message("Replay", "Where the Time Went"),
            ("W",),
            is_checked=lambda: is_replay() and replay().shows_time_study,
            is_enabled=lambda: is_replay() and not is_fewest_clicks(),
        ),
        row(
            "fewest_clicks",
            switch_fewest_clicks,
            Message("Replay", "Fewest Clicks"),
            ("Z",),
            is_checked=is_fewest_clicks,
        ),
        row("close_replay", close, Message("Replay", "Close Replay")),
    ]
