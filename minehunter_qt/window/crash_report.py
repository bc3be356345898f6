"""An unexpected exception is logged and shown, and the game goes on."""

from __future__ import annotations

import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from minehunter_qt import __version__
from minehunter_qt.core.text import players_text

LOG_NAME = "errors.log"
LOG_LIMIT = 256 * 1024  # Bytes. A full log replaces the one before it.
_REPORT_LIMIT = 16_000  # Characters.
_SUMMARY_LIMIT = 300


def install(log_folder: Path) -> None:
    """Take over the exceptions that nothing caught, in any thread. The QApplication must exist."""
    reporter = CrashReporter(log_folder / LOG_NAME, QCoreApplication.instance())
    sys.excepthook = reporter.report
    threading.excepthook = lambda failure: reporter.report(
        failure.exc_type, failure.exc_value, failure.exc_traceback
    )


class CrashReporter(QObject):
    """Reports each fault once, however often it recurs: one in a paint event does so at every frame."""

    _reported = Signal(str, str, bool)

    def __init__(self, log: Path, parent: QObject | None) -> None:
        super().__init__(parent)
        self._log = log
        self._lock = threading.RLock()
        self._seen: set[object] = set()
        self._box: QMessageBox | None = None
        # Queued, because a box cannot open in another thread or in the middle of a paint event.
        self._reported.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if issubclass(kind, SystemExit):
            return
        if issubclass(kind, KeyboardInterrupt):
            QCoreApplication.exit(130)
            return
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)]
        fault = (kind, *places[-1:])
        with self._lock:
            if fault in self._seen:
                return
            self._seen.add(fault)
            details = _shorten("".join(traceback.format_exception(kind, error, trace)), _REPORT_LIMIT)
            is_logged = self._write(details)
        if sys.stderr:  # A windowed program has none on Windows.
            with suppress(OSError, ValueError):
                print(details, end="", file=sys.stderr, flush=True)
        summary = _shorten("".join(traceback.format_exception_only(kind, error)).strip(), _SUMMARY_LIMIT)
        with suppress(RuntimeError):  # At exit, Qt's half of this object is already gone.
            self._reported.emit(summary, details, is_logged)

    def _write(self, details: str) -> bool:
        moment = time.strftime("%Y-%m-%d %H:%M:%S")
        heading = f"{moment}  Mine Hunter {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
        entry = f"{heading}\n{details}\n".encode()
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            # Not logging's rotating handler, which would load a megabyte of sockets and pickling.
            with suppress(FileNotFoundError):
                if self._log.stat().st_size + len(entry) > LOG_LIMIT:
                    self._log.replace(f"{self._log}.1")
            with self._log.open("ab") as log:
                log.write(entry)
        except OSError:
            return False
        return True

    def _show(self, summary: str, details: str, is_logged: bool) -> None:
        if self._box and self._box.isVisible():
            return
        if is_logged:
            where = self.tr("The details are in {path}")
        else:
            where = self.tr("The details could not be written to {path}")
        apology = self.tr("Mine Hunter ran into an unexpected error. You can go on playing.")
        # No parent: the active window may be a dialog that is about to be deleted.
        self._box = box = QMessageBox()
        box.setIcon(QMessageBox.Icon.Warning)
        box.setWindowTitle(self.tr("Unexpected Error"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText("\n\n".join([apology, summary, where.format(path=players_text(str(self._log)))]))
        box.setDetailedText(details)
        box.setStandardButtons(QMessageBox.StandardButton.Close)
        box.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        # A modal dialog would block every box but another modal one.
        box.setModal(QApplication.activeModalWidget() is not None)
        box.show()


def _shorten(text: str, limit: int) -> str:
    """Both ends of a long text, with no lone surrogate (from a file name, say) left to break an encoder."""
    if len(text) > limit:
        text = f"{text[: limit // 2]} … {text[-limit // 2 :]}"
    return text.encode(errors="backslashreplace").decode()
