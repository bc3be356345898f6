"""The Linux packages' choice of Qt's platform theme, on a private bus with a stand-in for the portal."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="this needs Linux and dbus-daemon"
)

HOOK = Path(__file__).parents[2] / "packaging" / "linux" / "portal_hook.py"
# With no folder of services, so that it cannot start this machine's own portal.
BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
PORTAL = """
import signal, sys
from PySide6.QtCore import ClassInfo, QCoreApplication, Property, QObject, Slot
from PySide6.QtDBus import QDBusAbstractAdaptor, QDBusConnection

@ClassInfo({"D-Bus Interface": "org.freedesktop.portal.Settings"})
class Settings(QObject):
    @Slot("QStringList")
    def ReadAll(self, groups):
        if sys.argv[1] == "stuck":
            signal.pause()

@ClassInfo({"D-Bus Interface": "org.freedesktop.portal.FileChooser"})
class FileChooser(QDBusAbstractAdaptor):
    version = Property("uint", lambda self: 2 if sys.argv[1] == "old" else 3)

application, settings, bus = QCoreApplication(), Settings(), QDBusConnection.sessionBus()
chooser = sys.argv[1] == "no chooser" or FileChooser(settings)
parts = bus.RegisterOption.ExportAllSlots | bus.RegisterOption.ExportAdaptors
bus.registerObject("/org/freedesktop/portal/desktop", settings, parts)
print(bus.registerService("org.freedesktop.portal.Desktop"), flush=True)
application.exec()
"""
GNOME = {"XDG_CURRENT_DESKTOP": "GNOME"}


@pytest.mark.parametrize(
    ("portal", "session", "theme"),
    [
        ("working", GNOME, "xdgdesktopportal"),
        ("working", GNOME | {"QT_QPA_PLATFORMTHEME": "qt6ct"}, "qt6ct"),
        ("working", {"XDG_CURRENT_DESKTOP": "KDE"}, "None"),
        ("working", {}, "None"),
        ("old", GNOME, "None"),
        ("no chooser", GNOME, "None"),
        ("stuck", GNOME, "None"),
        (None, GNOME, "None"),
        (None, GNOME | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}, "None"),
    ],
    ids=[
        "GNOME",
        "own choice",
        "KDE",
        "no desktop",
        "old",
        "no chooser",
        "stuck",
        "no portal",
        "no bus",
    ],
)
def test_the_portal_is_used_only_where_it_serves(tmp_path, monkeypatch, portal, session, theme):
    for name in ("XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORMTHEME"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "bus.conf").write_text(BUS)
    with ExitStack() as stack:

        def first_line_of(*command):
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            stack.callback(process.terminate)
            return process.stdout.readline().strip()

        address = first_line_of("dbus-daemon", "--print-address", "--config-file", tmp_path / "bus.conf")
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        if portal:
            assert first_line_of(sys.executable, "-c", PORTAL, portal) == "True"
        code = f"import os, runpy; runpy.run_path({str(HOOK)!r}); print(os.getenv('QT_QPA_PLATFORMTHEME'))"
        # Less time than the 25 seconds that Qt would wait.
        result = subprocess.run(
            [sys.executable, "-c", code], env=os.environ | session, capture_output=True, text=True, timeout=20
        )
    assert (result.stdout.strip(), result.stderr) == (theme, "")
