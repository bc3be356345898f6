"""Run by test_mac.py, since the game makes its own application. The file's name comes on stdin."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent

from minehunter_qt import launch

moment, name = sys.argv[1], sys.stdin.readline().strip()
make_window = launch.make_window


def make_watched_window(*arguments):
    window, application = make_window(*arguments), launch.QApplication.instance()

    def send():
        for file in (name, sys.orig_argv[0]):
            application.sendEvent(application, QFileOpenEvent(file))

    def report():
        print(window.stage.session.position.level, flush=True)
        window.close()

    window.stage.board_replaced.connect(lambda: QTimer.singleShot(0, report))
    if moment == "early":
        send()
    else:
        QTimer.singleShot(600, send)
    return window


launch.make_window = make_watched_window
sys.exit(launch.run(None, None))
