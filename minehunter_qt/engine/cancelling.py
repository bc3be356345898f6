"""How slow work is told to stop: it is handed a function to ask, and raises once the answer is yes."""

from collections.abc import Callable

Cancelled = Callable[[], bool]


class CancelledError(Exception):
    """The work was asked to stop, and has changed nothing."""


def never() -> bool:
    return False


def stop_if(cancelled: Cancelled) -> None:
    if cancelled():
        raise CancelledError
