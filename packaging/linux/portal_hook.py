"""Runs before the frozen game, and has Qt take dark mode and the file dialog from the desktop's portal.

Outside a sandbox Qt 6.9 gets those only through GTK, which is not bundled. The variable stays set, since
the game starts no other program.
"""

import os

_THEME = "QT_QPA_PLATFORMTHEME"
_PATIENCE_MS = 1000
# An older portal offers files where Qt asks it for a folder. It knows no dark mode either.
_LEAST_FILE_CHOOSER = 3


def _portal_serves() -> bool:
    """Ask before Qt does, since it would wait 25 seconds for a portal that is stuck."""
    try:
        from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage
    except ImportError:
        return False  # The game will say which library is missing.
    # Not Qt's shared connection, which must be made after the application.
    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, "portal-check")

    def ask(interface: str, method: str, *arguments: object) -> QDBusMessage | None:
        question = QDBusMessage.createMethodCall(
            "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface, method
        )
        question.setArguments(list(arguments))
        answer = bus.call(question, QDBus.CallMode.Block, _PATIENCE_MS)
        return answer if answer.type() is QDBusMessage.MessageType.ReplyMessage else None

    version = ask("org.freedesktop.portal.Settings", "ReadAll", ["org.freedesktop.appearance"]) and ask(
        "org.freedesktop.DBus.Properties", "Get", "org.freedesktop.portal.FileChooser", "version"
    )
    QDBusConnection.disconnectFromBus(bus.name())
    return version is not None and int(version.arguments()[0].variant()) >= _LEAST_FILE_CHOOSER


# Qt reads KDE's colours itself. With no desktop, as under ssh -X, the dialog would open on another screen.
_desktop = os.environ.get("XDG_CURRENT_DESKTOP", "")
if _THEME not in os.environ and _desktop not in ("", "KDE") and _portal_serves():
    os.environ[_THEME] = "xdgdesktopportal"
