"""The version and the credits."""

from __future__ import annotations

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from minehunter_qt import __version__
from minehunter_qt.widgets.dialog import CLOSE, add_button


class AboutDialog(QMessageBox):
    """The version, and the credits."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About Mine Hunter"))
        self.setIconPixmap(QApplication.windowIcon().pixmap(80))
        self.setTextFormat(Qt.TextFormat.MarkdownText)
        paragraphs = [
            "## " + self.tr("Mine Hunter {version}").format(version=__version__),
            self.tr(
                "Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and "
                "Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used."
            ),
            self.tr("Built with Qt {version} and PySide6, which are under the GNU LGPL.").format(
                version=qVersion()
            ),
            self.tr(
                "The translations were made by a language model, and no native speaker has reviewed them. "
                "To correct one, follow resources/translations/README.md in the game's source code."
            ),
        ]
        self.setText("\n\n".join(paragraphs))
        add_button(self, CLOSE)
