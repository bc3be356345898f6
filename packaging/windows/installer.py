"""Builds the installer, and signs it and the programs if a certificate is given."""

import os
import platform
import sys
from pathlib import Path

from environment import native_toolchain
from freeze import freeze
from project import CLI_COMMAND, COMMAND, NAME, OTHERS_FILES, OWN_FILES, VERSION
from steps import BuildError, new_package, require, run, write

from windows import version_data, wine


def build() -> None:
    certificate = os.environ.get("WINDOWS_CERTIFICATE_THUMBPRINT")
    tools = {"makensis": "nsis"} | ({"signtool": "the Windows SDK"} if certificate else {})
    if sys.platform == "win32":
        # NSIS does not put itself on the PATH.
        os.environ["PATH"] += os.pathsep + os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
        require(tools)
        toolchain = native_toolchain()
    elif sys.platform == "linux" and platform.machine() == "x86_64":
        require(tools | wine.TOOLS)
        toolchain = wine.toolchain()
    else:
        raise BuildError("the windows target builds on Windows, or on x86-64 Linux with Wine")

    frozen = freeze(toolchain)
    if certificate:
        _sign(certificate, frozen.program(COMMAND), frozen.program(CLI_COMMAND))
    write(frozen.work / "file-types.nsh", file_types())
    with new_package(f"{NAME.replace(' ', '')}-{VERSION}-setup.exe") as package:
        definitions = {
            "VERSION": VERSION,
            "VERSION_NUMBERS": ".".join(map(str, version_data.numbers())),
            "FROZEN": frozen.folder,
            "ICON": frozen.icons / f"{COMMAND}.ico",
            "NOTICES": frozen.notices,
            "FILE_TYPES": frozen.work / "file-types.nsh",
            "OUTPUT": package,
        }
        options = [f"-D{name}={value}" for name, value in definitions.items()]
        run("makensis", "-V2", "-WX", *options, Path(__file__).with_name("installer.nsi"))
        if certificate:
            _sign(certificate, package)


def file_types() -> str:
    """An NSIS macro that applies another to each extension, saying whether it is the game's own."""
    lines = [
        f'  !insertmacro ${{ACTION}} "{extension}" "{kind.name}" {int(kind is OWN_FILES)}'
        for kind in (OWN_FILES, *OTHERS_FILES)
        for extension in kind.extensions
    ]
    return "\n".join(["!macro EachFileType ACTION", *lines, "!macroend", ""])


def _sign(certificate: str, *files: Path) -> None:
    server = os.environ.get("WINDOWS_TIMESTAMP_URL")
    timestamp = ("/tr", server, "/td", "sha256") if server else ()
    run("signtool", "sign", "/sha1", certificate, "/fd", "sha256", *timestamp, *files)
