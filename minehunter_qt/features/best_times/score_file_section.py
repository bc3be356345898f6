"""The section of Preferences that chooses the score file."""

from __future__ import annotations

from PySide6.QtCore import QDir, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QHBoxLayout

from minehunter_qt.core.job import Job
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.text import players_text, translate
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.features.best_times.keeper import ScoreKeeper, damage_in, no_answer_from
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.format import Contents
from minehunter_qt.storage.scores.path import DEFAULT_NAME, resolve, tidy
from minehunter_qt.storage.scores.standings import Standings
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.controls import CheckBox, Field
from minehunter_qt.widgets.labels import label_for, letter_width, plain_label
from minehunter_qt.widgets.theme_switch import uses_portal
from minehunter_qt.window.preference_section import PreferenceSection

# Short enough to feel immediate, long enough that a stalled share is not asked at every key.
TYPING_PAUSE_MS = 120


class ScoreFileSection(PreferenceSection):
    """The score file's path, which is checked as it is typed."""

    def __init__(self, settings: Settings, keeper: ScoreKeeper) -> None:
        super().__init__(self.tr("Best times"))
        self._keeper = keeper
        self._path = keeper.path or keeper.home / DEFAULT_NAME
        # A path that is in doubt is not offered, or OK would seem to choose it.
        self._old_text = settings.score_file if len(settings.score_files) == 1 else ""
        self._is_usable: bool | None = None  # None while the file is being checked.
        self._games_there: set[str] = set()
        self._lay_out()
        self._checker = Job(self)
        self._checker.stalled.connect(self._stalled)
        self._typing = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._start_check)
        self.path_field.textChanged.connect(self._path_edited)
        keeper.changed.connect(self._update_controls)
        keeper.refresh()
        self._path_edited()

    @property
    def is_valid(self) -> bool | None:
        """Whether a new path can be used. An untouched one must not hold up the other preferences."""
        return self._is_usable if self._is_edited else True

    @property
    def _is_edited(self) -> bool:
        return tidy(self.path_field.text()) != tidy(self._old_text)

    def apply(self) -> None:
        if self._is_edited:
            carry_over = self.carry_over.isChecked() and self._path != self._keeper.path
            self._keeper.use_file(tidy(self.path_field.text()), carry_over=carry_over)

    def _lay_out(self) -> None:
        self.path_field = Field(self._old_text)
        self.path_field.setMinimumWidth(30 * letter_width(self))
        self.path_field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        label = label_for(self.path_field, self.tr("Score &file:"))
        self.browse_button = Button(self.tr("&Browse…"))
        self.browse_button.setAutoDefault(False)
        self.browse_button.clicked.connect(self._browse)
        self.verdict = plain_label()
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop)
        # A long path must wrap rather than widen the dialog.
        self.verdict.setMinimumWidth(1)
        self.verdict.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.carry_over = CheckBox(self.tr("&Carry the current times over to this file"), is_checked=True)
        self.removals = plain_label()

        row = QHBoxLayout()
        row.addWidget(label)
        row.addWidget(self.path_field, 1)
        row.addWidget(self.browse_button)
        self.rows.addLayout(row)
        for part in (self.verdict, self.carry_over, self.removals):
            self.rows.addWidget(part)

    def _browse(self) -> None:
        # The file dialog reads its folder on the GUI thread, so start only in one that has just answered.
        folder = self._path.parent if self._is_usable else self._keeper.home
        browser = QFileDialog(self, self.tr("Choose a Score File"), str(folder))
        # The desktop's portal would always warn that the file is to be overwritten, which it is not.
        browser.setOption(QFileDialog.Option.DontUseNativeDialog, uses_portal())
        browser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        browser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        browser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        browser.setLabelText(QFileDialog.DialogLabel.Accept, self.tr("Choose"))
        browser.setFilter(browser.filter() | QDir.Filter.Hidden)
        browser.selectFile(self._path.name)
        browser.fileSelected.connect(self._browsed)
        browser.open()

    def _browsed(self, path: str) -> None:
        self.path_field.setText(QDir.toNativeSeparators(path))

    def _path_edited(self) -> None:
        self._typing.stop()
        self._checker.cancel()
        self._games_there = set()
        try:
            self._path = resolve(self.path_field.text(), self._keeper.home)
        except ExplainedError as error:
            self._show_verdict(False, translate(error.message))
            return
        self._show_verdict(None, players_text(str(self._path)), self.tr("Checking…"))
        self._typing.start()

    def _start_check(self) -> None:
        file = ScoreFile(self._path, self._keeper.home)
        self._checker.start(lambda _: file.check(), self._on_usable, self._on_unusable)

    def _stalled(self) -> None:
        self._on_unusable(no_answer_from(self._path))

    def _on_unusable(self, reason: Message) -> None:
        self._show_verdict(False, translate(reason))

    def _on_usable(self, found: Contents | None) -> None:
        path = players_text(str(self._path))
        if found is None:
            self._show_verdict(True, path, self.tr("This file will be created."))
        else:
            self._games_there = {score.id for score in Standings(found.entries).scores()}
            count = len(self._games_there)
            holds = Message("ScoreFileSection", "This file holds %n best time(s).", "", count)
            notes = filter(None, [holds, damage_in(self._path, found)])
            self._show_verdict(True, path, *map(translate, notes))

    def _show_verdict(self, is_usable: bool | None, *lines: str) -> None:
        self._is_usable = is_usable
        text = "\n".join(lines)
        self.verdict.setText(text)
        font = self.font()
        font.setBold(is_usable is False)
        self.verdict.setFont(font)
        self.path_field.setAccessibleDescription(text)
        self._update_controls()

    def _update_controls(self) -> None:
        is_another = self._is_usable is not False and self._path != self._keeper.path
        standings = self._keeper.standings
        # They may be other players' times, so they must not go unannounced.
        lost = len(self._games_there & standings.removed) if is_another else 0
        warning = Message(
            "ScoreFileSection", "That also takes out %n time(s) removed from the current file.", "", lost
        )
        self.carry_over.setVisible(is_another and bool(standings.scores() or lost))
        self.carry_over.setAccessibleDescription(translate(warning) if lost else "")
        self.removals.setText(self.carry_over.accessibleDescription())
        self.removals.setVisible(lost > 0)
        self.changed.emit()
