from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from minehunter_qt.core import job as job_module
from minehunter_qt.core.job import Job, frame_lock
from minehunter_qt.engine.cancelling import stop_if
from minehunter_qt.engine.messages import ExplainedError, Message

REASON = Message("Test", "It cannot be done.")


@pytest.fixture
def owner(qapp):
    return QObject()


@pytest.fixture
def job(owner):
    return Job(owner)


@pytest.fixture
def gate():
    """Work that waits for this event is slow for as long as the test likes."""
    gate = Event()
    yield gate
    gate.set()


def refuse(_):
    raise ExplainedError(REASON)


def until_cancelled(stopped):
    def work(cancelled):
        try:
            while True:
                stop_if(cancelled)
        finally:
            stopped.set()

    return work


def test_work_runs_on_a_daemon_thread_and_answers_on_this_one(job, qtbot):
    answers = []
    job.start(lambda _: current_thread(), lambda worker: answers.append((worker, current_thread())))
    qtbot.waitUntil(lambda: not job.is_busy)
    [(worker, receiver)] = answers
    assert worker.daemon and worker is not main_thread()
    assert receiver is main_thread()


@pytest.mark.parametrize("holds_frame", [False, True])
@pytest.mark.parametrize("is_quick", [False, True])
def test_the_answer_follows_the_callers_own_signals_however_quick(owner, qtbot, gate, holds_frame, is_quick):
    job, order = Job(owner, holds_frame=holds_frame), []
    if is_quick:
        gate.set()
    job.start(lambda _: gate.wait(), lambda _: order.append("answer"))
    order.append("caller")
    assert job.is_busy
    if not is_quick:
        qtbot.wait(30)
        gate.set()
    qtbot.waitUntil(lambda: not job.is_busy)
    assert order == ["caller", "answer"]


def test_a_quick_answer_is_part_of_the_frame_that_it_holds(qtbot, monkeypatch):
    monkeypatch.setattr(job_module, "FRAME_WAIT_SECONDS", 30)
    order = []

    class Painted(QWidget):
        def paintEvent(self, _):
            order.append("paint")

    widget = Painted()
    qtbot.addWidget(widget)
    with qtbot.waitExposed(widget):
        widget.show()
    QApplication.processEvents()
    order.clear()
    widget.update()
    Job(widget, holds_frame=True).start(lambda _: Event().wait(0.05), lambda _: order.append("answer"))
    qtbot.waitUntil(lambda: len(order) == 2)
    assert order == ["answer", "paint"]


def test_new_work_stops_the_old_and_drops_its_answer(job, qtbot):
    stopped, answers = Event(), []
    job.start(until_cancelled(stopped), answers.append, answers.append)
    job.start(lambda _: stopped.wait(30) and "new", answers.append)
    qtbot.waitUntil(lambda: not job.is_busy)
    assert answers == ["new"]


def test_an_answer_that_is_ready_but_cancelled_never_comes(job, qtbot):
    ready, answers = Event(), []
    job.start(lambda _: ready.set(), answers.append)
    assert ready.wait(30)
    job.cancel()
    qtbot.wait(20)
    assert (answers, job.is_busy) == ([], False)


def test_work_that_is_asked_to_stop_still_answers(job, qtbot, gate):
    answers = []
    job.start(lambda cancelled: gate.wait() and cancelled(), answers.append)
    job.ask_to_stop()
    gate.set()
    qtbot.waitUntil(lambda: answers == [True])


def test_an_explained_error_becomes_its_message(job, qtbot):
    answers, reasons = [], []
    job.start(refuse, answers.append, reasons.append)
    qtbot.waitUntil(lambda: not job.is_busy)
    assert (answers, reasons) == ([], [REASON])


@pytest.mark.parametrize(
    ("work", "failed", "kind"), [(lambda _: 1 / 0, print, ZeroDivisionError), (refuse, None, ExplainedError)]
)
def test_an_error_that_nobody_expects_is_raised_on_this_thread(job, qtbot, work, failed, kind):
    with qtbot.captureExceptions() as raised:
        job.start(work, print, failed)
        qtbot.waitUntil(lambda: not job.is_busy)
    assert [each for each, _, _ in raised] == [kind]


def test_a_stall_is_told_once_and_the_work_goes_on(job, qtbot, gate, monkeypatch):
    monkeypatch.setattr(job_module, "STALL_MS", 1)
    told = []
    job.stalled.connect(lambda: told.append("stalled"))
    job.start(lambda _: gate.wait() and "answer", told.append)
    qtbot.waitUntil(lambda: bool(told))
    qtbot.wait(30)
    gate.set()
    qtbot.waitUntil(lambda: not job.is_busy)
    assert told == ["stalled", "answer"]


def test_finishing_waits_for_the_work_that_an_answer_starts(job):
    answers = []
    job.start(lambda _: 1, lambda one: job.start(lambda _: one + 1, answers.append))
    job.finish(30)
    assert answers == [2]


def test_finishing_gives_up_on_stalled_work(job, gate):
    answers = []
    job.start(lambda _: gate.wait(), answers.append)
    job.finish(0.01)
    assert (answers, job.is_busy) == ([], True)


def test_no_answer_reaches_an_owner_that_is_gone(owner, job, qtbot, gate):
    answers = []
    job.start(lambda _: gate.wait(), answers.append)
    owner.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gate.set()
    qtbot.wait(20)
    assert answers == []


def test_a_job_waits_while_a_frame_is_painted(qtbot):
    job, checks, answers = Job(owner := QObject()), [], []
    with frame_lock:
        job.start(lambda cancelled: checks.append(cancelled()), answers.append)
        qtbot.wait(30)
        assert checks == []
    qtbot.waitUntil(lambda: bool(answers))
    assert checks == [False] and job.parent() is owner
