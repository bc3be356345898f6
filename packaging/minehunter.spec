# The game, its speaker and its command-line tool in one folder, for every system. Run through build.py.
# One folder, not one file: it starts faster, and Qt's libraries stay replaceable, as the LGPL asks.
import os
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import icons
import notices
import signatures
from linux import libraries
from macos import bundle, dmg
from project import APP_ID, CLI_COMMAND, COMMAND, NAME, NOTICES, PACKAGING, ROOT, SPEAKER_COMMAND, VERSION
from windows import pictures, version_data

WINDOWS, MACOS, LINUX = (sys.platform == name for name in ("win32", "darwin", "linux"))
work = Path(DISTPATH).parent
icons.draw(work / "icons")
if WINDOWS:
    pictures.draw(work / "icons")


def analyse(script, excludes=(), **options):
    analysis = Analysis(
        [str(script)],
        pathex=[str(ROOT)],
        excludes=[*contents.UNUSED_MODULES, *excludes],
        # Loose bytecode loads faster than an archive. Elsewhere, each file that is opened may be scanned.
        noarchive=LINUX,
        **options,
    )
    return analysis, contents.trim(analysis.binaries + analysis.datas)


def executable(analysis, name, description, console):
    return EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        # Not the usual "_internal": the installer deletes this folder, so it must be ours alone.
        contents_directory=f"{COMMAND}-files",
        upx=False,
        icon=str(work / "icons" / f"{COMMAND}.ico") if WINDOWS else None,
        version=version_data.write(work, name, description) if WINDOWS else None,
        codesign_identity=os.environ.get(dmg.IDENTITY) or None,
    )


# The game imports its dialogs and file readers on demand, so name them all.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "minehunter_qt").rglob("*.py")
]
hooks = {"win32": ["windows/wine_hook.py"], "linux": ["linux/portal_hook.py"]}
without_qt = ("minehunter_qt.engine", "minehunter_qt.solver", "minehunter_qt.storage")
game, game_files = analyse(
    ROOT / "minehunter_qt" / "__main__.py",
    hiddenimports=modules,
    excludes=["miniaudio"],
    datas=[(str(ROOT / "resources"), "minehunter_qt/resources")],
    runtime_hooks=[str(PACKAGING / hook) for hook in ("start_hook.py", *hooks.get(sys.platform, []))],
)
cli, cli_files = analyse(
    PACKAGING / "cli_entry.py",
    hiddenimports=[module for module in modules if module.startswith(without_qt)],
    excludes=["PySide6"],
)
speaker, speaker_files = analyse(
    ROOT / "minehunter_qt" / "speaker" / "__main__.py",
    hiddenimports=["_cffi_backend"],  # Only miniaudio's compiled part imports it.
    excludes=["numpy"],
)

files = game_files + cli_files + speaker_files + signatures.compiled(work)
contents.check_catalogues(files)
if LINUX:
    files = libraries.trim(files)
(work / NOTICES).write_text(notices.gather(files + game.pure + cli.pure + speaker.pure), "utf-8")
files.append((NOTICES, str(work / NOTICES), "DATA"))
files.append(contents.write_parts_list(files, work))
if LINUX:
    files = libraries.stripped(files, work / "stripped")

folder = COLLECT(
    executable(game, COMMAND, NAME, console=False),
    executable(cli, CLI_COMMAND, f"{NAME} command-line tool", console=True),
    executable(speaker, SPEAKER_COMMAND, f"{NAME} sound", console=True),
    files,
    name=COMMAND,
    upx=False,
)
if MACOS:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(work / "icons" / f"{COMMAND}.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=bundle.info_plist(),
    )
