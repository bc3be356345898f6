"""Counts the monkey's arrivals at each screen, so that one that it never reaches shows."""

from PySide6.QtWidgets import QApplication, QFileDialog

from minehunter_qt.board.touch import TouchHandler
from minehunter_qt.engine.position import Status
from minehunter_qt.features.best_times.ranker import Ranker
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.tips import Tips
from minehunter_qt.widgets.card import Card

# Classes go by name, so that the game still has to import each when it is first asked for.
WINDOWS = {
    "AboutDialog": "About",
    "BackupDialog": "backup",
    "BestTimesDialog": "Best Times",
    "BoxDialog": "picture: Find the Board",
    "CustomDialog": "Custom",
    "DailyPage": "calendar",
    "FaceMenu": "picture: correction",
    "ImportDialog": "import",
    "KeyDialog": "Preferences: a new key",
    "LadderPage": "ladder",
    "LevelList": "level picker",
    "ManualDialog": "How to Play",
    "PreferencesDialog": "Preferences",
    "QMenu": "menu",
    "QMessageBox": "message box",
    "RemoveTimeBox": "Best Times: remove?",
    "SizeDialog": "study: size",
    "SkillsPage": "Skills",
    "StatisticsPage": "Statistics",
    "ThemeDialog": "Theme",
}
_SESSIONS = {
    "Check": "picture: in doubt",
    "Drill": "drill",
    "FewestClicks": "replay: Fewest Clicks",
    "FirstSteps": "First Steps",
    "MyMistakes": "My Mistakes",
    "PlayOn": "study: Play From Here",
    "Practice": "lesson",
    "Replay": "replay",
    "Study": "study",
}
# For a window or a session that is there, what else can be seen in it.
_STATES = {
    "BestTimesDialog": {
        "Best Times: times": lambda dialog: dialog.times.isVisible(),
        "Best Times: new time": lambda dialog: dialog.headline.isVisible(),
    },
    "Drill": {"drill: solved one": lambda drill: drill.solved},
    "FirstSteps": {"First Steps: won": lambda lesson: lesson.leads_to},
    "GameModel": {
        "daily board": lambda model: model.game.header.day,
        "daily board: won": lambda model: model.game.header.day and model.position.status is Status.WON,
        "practice board": lambda model: model.game.header.needs,
        "game: lost": lambda model: model.position.status is Status.LOST,
        "game: paused": lambda model: model.is_paused,
        "game: won": lambda model: model.position.status is Status.WON,
    },
    "ImportDialog": {
        "import: names": lambda dialog: dialog.boxes,
        "import: games added": lambda dialog: dialog.importer.added and not dialog.bar.isVisible(),
        "import: unreadable files": lambda dialog: dialog.unreadable.isVisible(),
    },
    "MyMistakes": {
        "My Mistakes: puzzle": lambda lesson: lesson.puzzle,
        "My Mistakes: solved": lambda lesson: lesson.is_solved,
    },
    "Practice": {
        "lesson: example": lambda lesson: lesson.explanation and not lesson.puzzle,
        "lesson: puzzle": lambda lesson: lesson.puzzle,
        "lesson: correction": lambda lesson: lesson.explanation and lesson.puzzle,
        "lesson: a guess": lambda lesson: hasattr(lesson.puzzle, "answers"),
        "lesson: solved": lambda lesson: lesson.is_solved,
    },
    "QFileDialog": {
        "file dialog: folder": lambda dialog: dialog.fileMode() is QFileDialog.FileMode.Directory,
        "file dialog: open": lambda dialog: dialog.fileMode() is QFileDialog.FileMode.ExistingFile,
        "file dialog: save": lambda dialog: dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave,
    },
    "Replay": {
        "replay: imported": lambda replay: replay.game.header.recorded_by,
        "replay: Mouse Path": lambda replay: replay.pointer and replay.pointer.shows_path,
        "replay: pause or click shown": lambda replay: replay.pointed_out,
    },
    "SkillsPage": {"Skills: moments": lambda page: page.moments.isVisible()},
    "StatisticsPage": {
        "Statistics: all levels": lambda dialog: dialog.figures.levels.isVisible(),
        "Statistics: one level": lambda dialog: dialog.figures.back_button.isVisible(),
        "Statistics: imported": lambda dialog: (
            dialog.figures.isVisible() and dialog.figures.places.currentIndex()
        ),
        "Statistics: no games": lambda dialog: dialog.notice.isVisible() and not dialog.is_busy,
    },
    "Study": {
        "picture: studied": lambda session: session.study.origin,
        "study: cut edge": lambda session: session.study.cut,
        "study: impossible": lambda session: session.answer.found is None and not session._job.is_busy,
    },
    "MonkeyGame": {
        "full screen": lambda game: game.window.isFullScreen(),
        "hint": lambda game: game.part(Analyst).hint.value,
        "next step": lambda game: game.status.message.suggestion,
        "odds": lambda game: game.annotations.percents,
        "replay: Where the Time Went": lambda game: game.commands.is_checked("time_study"),
        "Speed Figures": lambda game: (
            "FiguresPanel" in (type(each).__name__ for each in game.window.arrangement.panels.values())
        ),
        "tip": lambda game: game.status.message.is_tip and game.part(Tips)._due,
        "flag mode": lambda game: game.board.tap_flags,
        "touch: long press": lambda game: game.board.findChild(TouchHandler).close_up.isVisible(),
    },
}
_BUTTONS = ("calendar", "copy_result", "one_click", "play_no_guess", "practise", "retry", "undo", "watch")
_REMOVED = "Best Times: removed"
SCREENS = sorted(
    [
        *WINDOWS.values(),
        *_SESSIONS.values(),
        *(screen for states in _STATES.values() for screen in states),
        *(f"button under the board: {name}" for name in _BUTTONS),
        _REMOVED,
    ],
    key=str.lower,
)


def open_windows():
    """By the names of their classes. Progress is there as the page that it shows, and so are the keys."""
    windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    parts = [each.page if type(each).__name__ == "ProgressDialog" else each for each in windows]
    for dialog in (each for each in windows if type(each).__name__ == "PreferencesDialog"):
        parts += [
            card for card in dialog.findChildren(Card) if card.isVisible() and card.inherits("KeysSection")
        ]
    return {type(each).__name__: each for each in parts}


class Census:
    """A button counts when it is pressed, and anything else when it appears."""

    def __init__(self, game):
        self._game, self._seen, self._buttons, self._removed = game, set(), 0, None

    def look(self):
        game, names = self._game, WINDOWS | _SESSIONS
        parts = open_windows() | {type(each).__name__: each for each in (game, game.stage.session)}
        seen = {names[kind] for kind in parts if kind in names}
        for kind, part in parts.items():
            seen.update(screen for screen, is_shown in _STATES.get(kind, {}).items() if is_shown(part))
        if game.part(Ranker).keeper.has_read_file:
            removed = len(game.part(Ranker).keeper.standings.removed)
            if self._removed is not None and removed > self._removed:
                self._count(_REMOVED)
            self._removed = removed
        for screen in seen - self._seen:
            self._count(screen)
        self._seen = seen
        self._watch_new_buttons()

    def _watch_new_buttons(self):
        window = self._game.window
        for button in window.messages.buttons[self._buttons :]:
            for name in _BUTTONS:
                if button.action is window.commands[name]:
                    button.clicked.connect(
                        lambda _=False, name=name: self._count(f"button under the board: {name}")
                    )
        self._buttons = len(window.messages.buttons)

    def _count(self, screen):
        self._game.tally[f"screen: {screen}"] += 1
