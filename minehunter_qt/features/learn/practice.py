"""The lesson of one skill: a worked example, and then as many puzzles as the player likes."""

from __future__ import annotations

from random import Random

from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import TO_LEARN, PuzzleSolved
from minehunter_qt.features.learn.lesson import NEXT
from minehunter_qt.features.learn.puzzles import DASHES, Puzzles, has_dashes
from minehunter_qt.features.learn.supply import Supply
from minehunter_qt.solver.explain.diagram import Page
from minehunter_qt.solver.generate.examples import Scene, worked_example
from minehunter_qt.solver.generate.picks import Pick
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.skills import Habit, Skill, next_lesson
from minehunter_qt.solver.logic.techniques import Technique


class Practice(Puzzles):
    """One skill's example and puzzles."""

    def __init__(self, skill: Skill, keeper: ProgressKeeper, random: Random) -> None:
        super().__init__()
        self.skill, self._keeper = skill, keeper
        self._is_waiting = False
        self._example = worked_example(skill, Budget())  # the scenes that are still to be read
        self._read: list[Scene] = []
        self._position, self._first_page = self._example[0]
        self.supply = Supply(self, lambda: skill, random, ahead=1, place=keeper.progress.unaided(skill.value))
        self.supply.made.connect(self._on_made)

    @property
    def title(self) -> Message:
        return self.skill.title

    @property
    def badge(self) -> Message:
        done = self._keeper.progress.unaided(self.skill.value)
        badge = (
            Message("Practice", "{lesson} · learned")
            if done >= TO_LEARN
            else Message("Practice", "{lesson} · {done} of %n flawless", "", TO_LEARN)
        )
        return badge.format(lesson=self.title, done=done)

    @property
    def _total_is_given(self) -> bool:
        return self.skill in (Technique.MINE_COUNT, Habit.GUESSING)

    @property
    def explanation(self) -> Page | None:
        if self.is_solved and isinstance(self.puzzle, Pick):  # It may have been luck, so the reason is shown.
            return self.puzzle.hint.why[0]
        return self._example[0].page if self._example else super().explanation

    @property
    def headline(self) -> Message:
        if self._is_waiting:
            return Message("Practice", "Making a puzzle…")
        return Message("Practice", "An example") if self._example else super().headline

    @property
    def words(self) -> list[Message]:
        if self._example:
            is_new = self._example[0].page is self._first_page and has_dashes(self._position)
            return [self._example[0].page.words, *[DASHES] * is_new]
        if not self.is_solved:
            return super().words
        return [*([self.explanation.words] if self.explanation else []), self._standing()]

    @property
    def button(self) -> Message | None:
        if self._is_waiting:
            return None
        if self._example:
            return NEXT if len(self._example) > 1 else Message("Practice", "Try One")
        return super().button

    @property
    def leads_to(self) -> Skill | None:
        progress = self._keeper.progress
        if not (self.is_solved and progress.has_learned(self.skill.value)):
            return None
        return next_lesson(progress.has_learned)

    @property
    def can_step_back(self) -> bool:
        return bool(self._read) and not self._is_waiting if self._example else super().can_step_back

    def step_back(self) -> None:
        if not self._example:
            super().step_back()
        elif self.can_step_back:
            self._example.insert(0, self._read.pop())
            self._show_scene()

    def close(self) -> None:
        super().close()
        self.supply.close()

    def _standing(self) -> Message:
        missing = TO_LEARN - self._keeper.progress.unaided(self.skill.value)
        if missing > 0 and not self.is_unaided:
            return Message("Practice", "Only a puzzle without a mistake or a hint counts for the lesson.")
        if missing > 0:
            return Message("Practice", "%n more like that, and this lesson is learned.", "", missing)
        if following := self.leads_to:
            text = Message(
                "Practice", "You have learned this. Keep practising, or take the next lesson: {lesson}."
            )
            return text.format(lesson=following.title)
        return Message("Lessons", "You have learned every lesson. Practise any of them again.")

    def _next_puzzle(self) -> None:
        if len(self._example) > 1:
            self._read.append(self._example.pop(0))
            self._show_scene()
        elif made := self.supply.take():
            self._example, self._is_waiting, puzzle = [], False, made[1]
            self._show(puzzle.position, puzzle)
        else:
            self._is_waiting = True
            self._tell()

    def _show_scene(self) -> None:
        if (position := self._example[0].position) is self._position:
            self._tell()
        else:
            self._show(position)

    def _on_made(self) -> None:
        if self._is_waiting:
            self._next_puzzle()

    def _on_solved(self) -> None:
        self._keeper.note(PuzzleSolved(self.skill.value, self.is_unaided, self._keeper.today()))
