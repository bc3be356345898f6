"""Runs before the frozen game. Wine 8 cannot tell the desktop's colours, and Qt aborts when it asks."""

import os

if os.environ.get("MINEHUNTER_UNDER_WINE"):
    from PySide6.QtGui import QGuiApplication, QStyleHints

    QGuiApplication.setDesktopSettingsAware(False)
    # These ask regardless. The themes work without them, since the game sets its own palette too.
    for name in ("setColorScheme", "unsetColorScheme"):
        setattr(QStyleHints, name, lambda *arguments: None)
