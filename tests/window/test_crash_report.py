import sys
import threading

import pytest
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from minehunter_qt.window import crash_report

pytestmark = [
    pytest.mark.qt_no_exception_capture,
    pytest.mark.qt_log_ignore("This plugin does not support", extend=True),
]


def run_events():
    # A real loop: under processEvents, PySide6 6.9 hands an event handler's exception to the caller.
    loop = QEventLoop()
    QTimer.singleShot(0, loop.quit)
    loop.exec()


def boxes():
    run_events()
    windows = QApplication.topLevelWidgets()
    return [window for window in windows if isinstance(window, QMessageBox) and window.isVisible()]


@pytest.fixture
def log(qapp, folders, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    crash_report.install(folders.log)
    yield folders.log / crash_report.LOG_NAME
    for box in boxes():
        box.close()


def fail(error):
    raise error


def fail_in_a_slot(error):
    timer = QTimer(singleShot=True)
    timer.timeout.connect(lambda: fail(error))
    timer.start(0)
    while timer.isActive():
        run_events()


def test_nothing_is_written_until_something_goes_wrong(log):
    assert not log.parent.exists()


def test_an_exception_in_a_slot_is_logged_and_shown_as_plain_text(log):
    fail_in_a_slot(ValueError("<b>boom</b> {path}"))
    [box] = boxes()
    assert "ValueError: <b>boom</b> {path}" in box.text()
    assert str(log) in box.text()
    assert box.textFormat() == Qt.TextFormat.PlainText
    assert not box.isModal()
    assert "in fail\n" in log.read_text(encoding="utf-8")


def test_an_exception_in_a_thread_is_shown_by_the_gui_thread(log, qapp):
    thread = threading.Thread(target=fail, args=[OSError("share gone")])
    thread.start()
    thread.join()
    [box] = boxes()
    assert box.thread() is qapp.thread()
    assert "share gone" in log.read_text(encoding="utf-8")


def test_a_fault_in_every_paint_event_is_reported_once(log, qtbot):
    class Faulty(QWidget):
        paints = 0

        def paintEvent(self, event):
            self.paints += 1
            raise ValueError(f"frame {self.paints}")

    widget = Faulty()
    qtbot.addWidget(widget)
    widget.show()
    qtbot.waitUntil(lambda: len(boxes()) == 1)
    boxes()[0].close()
    paints = widget.paints
    widget.update()
    qtbot.waitUntil(lambda: widget.paints > paints)
    assert boxes() == []
    assert log.read_text(encoding="utf-8").count("Traceback") == 1
    widget.hide()


def test_different_faults_are_all_logged_but_open_one_box_at_a_time(log):
    fail_in_a_slot(ValueError("first"))
    fail_in_a_slot(KeyError("second"))
    [box] = boxes()
    assert "second" in log.read_text(encoding="utf-8")
    box.close()
    fail_in_a_slot(TypeError("third"))
    [box] = boxes()
    assert "third" in box.text()


def test_the_box_can_be_used_above_a_modal_dialog(log, qtbot):
    dialog = QDialog(modal=True)
    qtbot.addWidget(dialog)
    dialog.show()
    fail_in_a_slot(ValueError("boom"))
    assert boxes() == [QApplication.activeModalWidget()]


def test_a_log_that_cannot_be_written_leaves_the_details_in_the_box(log):
    log.parent.write_text("a file where the folder should be")
    fail_in_a_slot(ValueError("boom"))
    [box] = boxes()
    assert "could not be written" in box.text()
    assert "Traceback" in box.detailedText()


def test_it_works_without_stderr(log, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    fail_in_a_slot(ValueError("boom"))
    assert len(boxes()) == 1
    assert log.exists()


def test_the_log_stays_small(log):
    log.parent.mkdir()
    log.write_bytes(b"x" * crash_report.LOG_LIMIT)
    fail_in_a_slot(ValueError("\udcff" * 1_000_000))
    assert "ValueError" in log.read_text(encoding="utf-8")
    assert [path.stat().st_size <= crash_report.LOG_LIMIT for path in log.parent.iterdir()] == [True, True]
    assert len(boxes()[0].text()) < 3000


def test_ctrl_c_ends_the_game_with_no_report(log, monkeypatch):
    codes = []
    monkeypatch.setattr(crash_report.QCoreApplication, "exit", codes.append)
    sys.excepthook(KeyboardInterrupt, KeyboardInterrupt(), None)
    assert codes == [130]
    assert boxes() == []
    assert not log.exists()
