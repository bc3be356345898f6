"""Translating, tried with made-up catalogues, and the game at large sizes."""

import ast
import re
from xml.etree import ElementTree

import pytest

from minehunter_qt.core.text import without_mnemonic
from tests.app.abroad import ROOT, clipped, run, system_locale, tool, tour

KEPT = re.compile(r"(\{\w*\}|%L?n|&|\(key:[\w,]+\)|```.*?```)", re.DOTALL)
LETTERS = {ord("a") + index: 0x5D0 + index for index in range(26)}
DIGITS = {ord("0") + index: 0x660 + index for index in range(10)}
# Arabic is written from the right, and has digits of its own and six plural forms: one mark for each.
FORM_MARKS = "αβγδεζ"


def pseudo(text):
    """Hebrew letters for Latin ones, and about two fifths more of them."""

    def lengthen(word):
        return word[0] + word[0][: round(len(word[0]) * 0.45)]

    parts = KEPT.split(text.replace("(s)", ""))
    parts[::2] = [re.sub("[a-z]+", lengthen, part.lower()).translate(LETTERS | DIGITS) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extracted")
    result = tool(folder, "extract", "ar", "de")
    assert result.returncode == 0, result.stderr
    return folder


def translate(extracted, folder, language, into):
    """Fill a catalogue with `into(source, plural form or None)`, and compile it."""
    name = f"minehunter_{language}.ts"
    tree = ElementTree.parse(extracted / name)
    for message in tree.iter("message"):
        translation, source = message.find("translation"), message.findtext("source")
        translation.attrib.clear()
        for form, element in list(enumerate(translation)) or [(None, translation)]:
            element.text = into(source, form)
    (folder / "translations").mkdir()
    tree.write(folder / "translations" / name, encoding="utf-8")
    return tool(folder / "translations", "compile")


def test_lupdate_finds_every_text_in_its_context(extracted):
    found = {
        (context.findtext("name"), message.findtext("source"), message.get("numerus") == "yes")
        for context in ElementTree.parse(extracted / "minehunter_de.ts").iter("context")
        for message in context.iter("message")
    }
    written = set()
    for file in {*ROOT.glob("minehunter_qt/**/*.py")} - {*ROOT.glob("minehunter_qt/cli/*")}:
        for definition in ast.parse(file.read_bytes()).body:
            for call in (node for node in ast.walk(definition) if isinstance(node, ast.Call)):
                if ast.unparse(call.func) == "self.tr":
                    written.add((definition.name, ast.literal_eval(call.args[0]), False))
                elif ast.unparse(call.func) == "Message":
                    written.add((*map(ast.literal_eval, call.args[:2]), len(call.args) == 4))
    assert len(written) > 800
    assert {text for _, text, _ in written - found} == set()


def test_no_article_stands_before_a_value_that_might_need_another():
    """As in "a 18% risk". The programs that are named all begin with a consonant."""
    article = re.compile(r"\b[Aa]n? [“(]?(\{(?!program\})|%)")
    texts = (
        ast.unparse(node)
        for file in ROOT.glob("minehunter_qt/**/*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant | ast.JoinedStr)
    )
    assert [text for text in texts if article.search(text)] == []


@system_locale
def test_a_long_right_to_left_language_reaches_everywhere_and_fits(extracted, tmp_path, folders):
    result = translate(extracted, tmp_path, "ar", lambda source, _: pseudo(source))
    assert result.returncode == 0, result.stderr
    (pages := tmp_path / "help" / "ar").mkdir(parents=True)
    for page in (ROOT / "resources" / "help").glob("*.md"):
        (pages / page.name).write_text(pseudo(page.read_text(encoding="utf-8")), encoding="utf-8")

    report = tour(tmp_path, "ar_EG", 10)
    assert all(stop["right_to_left"] for stop in report.values())
    # Paths, extensions, versions, and the names of keys are the same in every language.
    alike = re.compile(rf"{re.escape(str(folders.home))}|\d+\.\d+\.\d+|Ctrl\+\w|\.evf", re.ASCII)
    key = r"Up|Down|Left|Right|Home|End|PgUp|PgDown|Space|Return|Enter|Esc|Pause|Del|Backspace"
    key += r"|F\d*|[A-Z0-8]|(Ctrl|Shift)\+[^\s)\u2069]+"
    row = rf"({key})(, ({key}))*"
    # In the help's table, in a tooltip's brackets, and as a value in a sentence.
    keys = re.compile(rf"(?<=\n){row}(?=\n)|(?<=\(){row}(?=\)$)|(?<=\u2068){row}(?=\u2069)")
    # Only the page of keys has a text that is nothing else. Elsewhere "Pause" would be a caption.
    report["keys"]["texts"] = [text for text in report["keys"]["texts"] if not re.fullmatch(row, text)]
    texts = {alike.sub("", keys.sub("", text)) for stop in report.values() for text in stop["texts"]}
    # Preferences names English, and tells of a change to it, in English.
    latin = {text.splitlines()[-1] for text in texts if re.search("[A-Za-z0-9]", text)}
    assert latin == {"English", "The language changes when you next start Mine Hunter."}
    assert clipped(report) == {}
    assert not report["largest"]["board_scrolls"]


@system_locale
def test_large_letters_fit_a_laptop_and_figures_follow_a_locale_that_has_no_catalogue(tmp_path):
    report = tour(tmp_path, "nl_NL", 18)
    assert clipped(report) == {}
    assert "You won in 20:34,500" in report["won"]["texts"]
    assert "1.200" in report["largest"]["texts"]
    assert any(re.fullmatch(r"\d\d-\d\d-\d{4}", text) for text in report["best_times"]["texts"])


SAY = """
import json, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.help.about import AboutDialog
from minehunter_qt.widgets import language
from minehunter_qt.core.text import translate
application, language.resource = QApplication(), Path
language.install_language("")
opened = [translate(Message("Announcer", "Opened %n square(s).", "", n)) for n in (0, 1, 2, 3, 11, 1200)]
print(json.dumps([opened, AboutDialog().windowTitle(), AboutDialog().text()]))
"""


@system_locale
def test_plurals_follow_the_first_of_the_players_languages_that_we_have(extracted, tmp_path):
    translate(
        extracted, tmp_path, "ar", lambda source, form: source if form is None else f"{FORM_MARKS[form]}%n"
    )
    assert run(tmp_path, "ar_EG", "-c", SAY)[0] == ["α٠", "β١", "γ٢", "δ٣", "ε١١", "ζ١٬٢٠٠"]
    assert run(tmp_path, "de_DE", "-c", SAY, LANGUAGE="de:ar")[0][-1] == "ζ1.200"
    english = run(tmp_path, "de_DE", "-c", SAY, LANGUAGE="en:ar")[0]
    assert (english[1], english[-1]) == ("Opened 1 square.", "Opened 1.200 squares.")


@system_locale
def test_a_broken_translation_is_named_and_falls_back_on_the_english(extracted, tmp_path):
    texts = {
        "About Mine Hunter": "Über Mine Hunter",
        "Mine Hunter {version}": "Minenjäger {Version}",
        "Built with Qt {version} and PySide6, which are under the GNU LGPL.": "Mit Qt {version:d} gebaut.",
        "Opened %n square(s).": "%n Felder { geöffnet.",
    }
    result = translate(extracted, tmp_path, "de", lambda source, _: texts.get(source))
    assert result.returncode == 1 and "Minenjäger {Version}" in result.stderr
    opened, title, about = run(tmp_path, "de_AT", "-c", SAY)
    assert (opened[2], title) == ("Opened 2 squares.", "Über Mine Hunter")
    assert about.startswith("## Mine Hunter ") and "Built with Qt" in about

    (tmp_path / "translations" / "minehunter_de.qm").write_text("no catalogue")
    assert run(tmp_path, "de_AT", "-c", SAY)[1] == "About Mine Hunter"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [(["extract", "German"], "not a language code"), (["compile"], "has no translation")],
)
def test_the_tool_says_what_it_cannot_do(tmp_path, arguments, reason):
    result = tool(tmp_path / "translations", *arguments)
    assert (result.returncode, reason in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("caption", "plain"), [("&New", "New"), ("新規(&N)", "新規"), ("開く (&O)…", "開く…")]
)
def test_a_button_drops_its_mnemonic(caption, plain):
    assert without_mnemonic(caption) == plain
