"""Builds the installer, and signs it and all its programs if a signing command is given."""

import os
import platform
import sys
from pathlib import Path

import words
from environment import native_toolchain
from freeze import freeze
from languages import shipped, translations
from project import CLI_COMMAND, COMMAND, NAME, OTHERS_FILES, OWN_FILES, PACKAGING, SPEAKER_COMMAND, VERSION
from steps import BuildError, new_package, require, run, write

from windows import signing, version_data, wine

# The name of NSIS's language file for each of our catalogues.
_NSIS_LANGUAGES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "ja": "Japanese",
    "pl": "Polish",
    "pt_BR": "PortugueseBR",
    "ru": "Russian",
    "zh_CN": "SimpChinese",
}
_ESCAPES = str.maketrans({"$": "$$", '"': '$\\"', "\n": r"$\r$\n", "\r": "", "\t": r"$\t"})


def build() -> None:
    signer = signing.command()
    tools = {"makensis": "nsis"} | ({signer[0]: f"the tool that {signing.VARIABLE} names"} if signer else {})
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

    sentences = languages()  # Before the slow part, since it can fail.
    frozen = freeze(toolchain)
    if signer:
        for name in (COMMAND, CLI_COMMAND, SPEAKER_COMMAND):
            signing.sign(frozen.program(name))
    write(frozen.work / "file-types.nsh", file_types())
    write(frozen.work / "languages.nsh", sentences)
    with new_package(f"{NAME.replace(' ', '')}-{VERSION}-setup.exe") as package:
        definitions = {
            "VERSION": VERSION,
            "VERSION_NUMBERS": ".".join(map(str, version_data.numbers())),
            "FROZEN": frozen.folder,
            "ICON": frozen.icons / f"{COMMAND}.ico",
            "SIDE_PICTURE": frozen.icons / "side.bmp",
            "HEADER_PICTURE": frozen.icons / "header.bmp",
            "NOTICES": frozen.notices,
            "FILE_TYPES": frozen.work / "file-types.nsh",
            "LANGUAGES": frozen.work / "languages.nsh",
            "OUTPUT": package,
        }
        if signer:
            definitions["SIGNING_PYTHON"] = sys.executable
        options = [f"-D{name}={value}" for name, value in definitions.items()]
        script = Path(__file__).with_name("installer.nsi")
        # -NOCD lets the signing command's relative paths mean the same for the uninstaller.
        run(
            "makensis",
            "-V2",
            "-WX",
            "-NOCD",
            *options,
            script,
            env=os.environ | {"PYTHONPATH": str(PACKAGING)},
        )
        if signer:
            signing.sign(package)


def languages() -> str:
    """NSIS's own pages and our sentences in each language. English is first, which makes it the fallback."""
    sentences = words.INSTALLER | {kind.mime: kind.name for kind in (OWN_FILES, *OTHERS_FILES)}
    lines = []
    for code in ("en", *shipped()):
        if not (language := _NSIS_LANGUAGES.get(code)):
            raise BuildError(f"add NSIS's name for the language {code} to {Path(__file__)}")
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        for name, message in sentences.items():
            text = translations(message).get(code, str(message)).translate(_ESCAPES)
            lines.append(f'LangString {name} ${{LANG_{language.upper()}}} "{text}"')
    return "\n".join([*lines, ""])


def file_types() -> str:
    """An NSIS macro that applies another to each extension, saying whether it is the game's own."""
    lines = [
        f'  !insertmacro ${{ACTION}} "{extension}" "$({kind.mime})" {int(kind is OWN_FILES)}'
        for kind in (OWN_FILES, *OTHERS_FILES)
        for extension in kind.extensions
    ]
    return "\n".join(["!macro EachFileType ACTION", *lines, "!macroend", ""])
