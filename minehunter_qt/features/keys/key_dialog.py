"""Asks for a key, and settles a clash."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QEvent, QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from minehunter_qt.core.commands import key_names
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.features.keys.spelling import MODIFIERS, usable_key
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, TallDialog, add_button, announce
from minehunter_qt.widgets.labels import as_heading, plain_label, quiet_label

# Letters of other alphabets. One that nothing takes comes again as the key in its place on a US keyboard.
_NOT_LATIN = range(0x370, Qt.Key.Key_Escape)


class KeyDialog(TallDialog):
    """Closes at the first key that is free. One that is taken needs a yes. Either is then its `key`."""

    ems_wide = 28

    def __init__(
        self, title: str, owners_of: Callable[[str], str], takes_escape: bool, parent: QWidget
    ) -> None:
        super().__init__(title, parent)
        self.key, self._owners_of, self._takes_escape = "", owners_of, takes_escape
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._question = self.tr("Press the new key for “{command}”.").format(command=title)
        self.prompt = as_heading(plain_label(self._question))
        self.note = quiet_label(self.tr("You can hold other keys with it, such as Shift."))
        self.body.addWidget(self.prompt)
        self.body.addWidget(self.note)
        self.take_button = add_button(self.buttons, self.tr("Use It Here"), ACCEPT)
        self.take_button.hide()
        self.cancel_button = add_button(self.buttons, CANCEL)
        self.setFocus()  # A button would take Space and Enter.

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:  # A Mac's menus would take theirs.
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers()
        if key == Qt.Key.Key_Escape and not (held or self._takes_escape):
            super().keyPressEvent(event)
        elif key in MODIFIERS or key in _NOT_LATIN:
            event.ignore()
        else:
            if Qt.Key.Key_Space < key < Qt.Key.Key_Escape and not chr(key).isalpha():
                held &= ~Qt.KeyboardModifier.ShiftModifier  # It has only typed the sign.
            self._offer(QKeyCombination(held, Qt.Key(key)))

    def _offer(self, keys: QKeyCombination) -> None:
        try:
            self.key = usable_key(keys)
        except ExplainedError as error:
            self.take_button.hide()
            self.prompt.setText(self._question)
            self.note.setText(translate(error.message))
            self.setFocus()
            announce(self, self.note.text())
            self.fit_height(may_shrink=False)
            return
        if not (owners := self._owners_of(self.key)):
            self.accept()
            return
        clash = Message("KeyDialog", "{key} is already the key for “{command}”.")
        self.prompt.setText(translate(clash.format(key=key_names([self.key]), command=owners)))
        self.note.setText(self.tr("If you use it here, that command loses it."))
        self.take_button.setAccessibleDescription(f"{self.prompt.text()} {self.note.text()}")
        self.take_button.show()
        self.take_button.setDefault(True)
        self.take_button.setFocus()
        self.fit_height(may_shrink=False)
