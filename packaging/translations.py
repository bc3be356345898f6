"""Extract the game's text for translators, and compile their work. Run it with the game's Python."""

from __future__ import annotations

import argparse
import ast
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))


def run_tool(name: str, *arguments: str | Path) -> None:
    """PySide6 brings Qt's tools, but puts them on the PATH only of an activated environment."""
    launcher = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    if subprocess.call([sys.executable, "-c", launcher, *arguments]):
        sys.exit(f"{name} failed.")


def extract(folder: Path, languages: list[str]) -> None:
    from PySide6.QtCore import QLocale

    for language in languages:
        is_code = re.fullmatch(r"[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2})?", language)
        if not is_code or QLocale(language).language() is QLocale.Language.C:
            sys.exit(f"{language} is not a language code such as de or pt_BR.")
    files = [folder / f"minehunter_{language}.ts" for language in languages] or catalogues(folder)
    folder.mkdir(parents=True, exist_ok=True)
    options = ["-tr-function-alias", "translate+=Message", "-locations", "none", "-no-obsolete"]
    with TemporaryDirectory() as copies:
        copy_sources(Path(copies))
        for file in files:
            # Left to guess from the file's name, lupdate may miss the language, and with it the plural forms.
            target = ["-target-language", file.stem.removeprefix("minehunter_")]
            run_tool("lupdate", *options, *target, "-extensions", "py", copies, "-ts", file)


def sources() -> list[Path]:
    """The command line speaks only English."""
    package = ROOT / "minehunter_qt"
    files = [file for file in sorted(package.rglob("*.py")) if file.parent != package / "cli"]
    return [*files, ROOT / "packaging" / "words.py"]


def copy_sources(folder: Path) -> None:
    """With a literal for each Message's count: the lupdate of Qt 6.9 sees a plural in nothing else."""
    for index, source in enumerate(sources()):
        tree = ast.parse(source.read_bytes())
        for node in ast.walk(tree):
            match node:
                case ast.Call(func=ast.Name(id="Message"), args=[_, _, _, _]):
                    node.args[3] = ast.Constant(1)
        (folder / f"{index:03}_{source.name}").write_text(ast.unparse(tree) + "\n", encoding="utf-8")


def compile_all(folder: Path) -> None:
    faults = []
    for file in catalogues(folder):
        faults += faults_in(file)
        run_tool("lrelease", file, "-qm", file.with_suffix(".qm"))
    if faults:
        sys.exit("\n".join(["These will be shown in English, since their {fields} differ:", *faults]))


def catalogues(folder: Path) -> list[Path]:
    return sorted(folder.glob("minehunter_*.ts")) or sys.exit(
        f"{folder} has no translation. To begin one: translations.py extract LANG"
    )


def faults_in(file: Path) -> list[str]:
    from minehunter_qt.widgets.language import keeps_fields

    try:
        messages = ElementTree.parse(file).iter("message")
    except (OSError, ElementTree.ParseError) as error:
        sys.exit(f"{file} cannot be read: {error}")
    return [
        f"  {file.name}: “{form.text}” for “{message.findtext('source')}”"
        for message in messages
        for form in message.findall("translation/numerusform") or message.findall("translation")
        if form.text and not keeps_fields(message.findtext("source", ""), form.text)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "resources" / "translations", help="where the catalogues are"
    )
    commands = parser.add_subparsers(dest="command", required=True)
    extracting = commands.add_parser("extract", help="create or update minehunter_LANG.ts")
    extracting.add_argument("languages", nargs="*", metavar="LANG", help="by default, all that exist")
    commands.add_parser("compile", help="check each .ts file, and write the .qm that the game loads")
    options = parser.parse_args()
    if options.command == "extract":
        extract(options.folder, options.languages)
    else:
        compile_all(options.folder)


if __name__ == "__main__":
    main()
