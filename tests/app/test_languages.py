"""The languages that ship: whole, current, and fitting. test_translation.py tests the mechanism."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator

from minehunter_qt.storage.paths import resource
from minehunter_qt.widgets.language import keeps_fields, languages, system_language
from tests.app.abroad import LAPTOP, LAPTOP_AT_150, clipped, run, system_locale, tool, tour

SHIPPED = ["de", "es", "fr", "ja", "pl", "pt_BR", "ru", "zh_CN"]
# A count for each of a language's plural forms, in Qt's order.
COUNTS = {"ja": [1], "zh_CN": [1], "pl": [1, 2, 5], "ru": [1, 2, 5]}
LETTER = re.compile(r"&(?!&)(.)")
BOARD = re.compile(r"```board\n.*?```", re.DOTALL)

each_language = pytest.mark.parametrize("code", SHIPPED)


def texts_in(folder, code):
    """Each text's forms, by its context, its English and its note. An unfinished one has none."""
    texts = {}
    for context in ElementTree.parse(folder / f"minehunter_{code}.ts").iter("context"):
        for message in context.iter("message"):
            key = (context.findtext("name"), message.findtext("source"), message.findtext("comment", ""))
            translation = message.find("translation")
            forms = [form.text for form in list(translation) or [translation]]
            texts[*key, message.get("numerus") == "yes"] = [] if translation.get("type") else forms
    return texts


def shipped(code):
    """The texts that are translated. One test alone fails for those that are not."""
    texts = texts_in(resource("translations"), code)
    return {key: forms for key, forms in texts.items() if forms and all(forms)}


def test_these_languages_are_offered():
    assert languages() == ["en", *SHIPPED]


def test_no_text_is_missing_and_none_is_left_over(tmp_path):
    shutil.copy(resource("translations", "minehunter_de.ts"), tmp_path)
    assert tool(tmp_path, "extract").returncode == 0
    in_the_code = texts_in(tmp_path, "de").keys()
    assert len(in_the_code) > 800
    for code in SHIPPED:
        wrong = sorted(source for _, source, *_ in shipped(code).keys() ^ in_the_code)
        assert not wrong, f"Missing or left over in {code}: {wrong}. See resources/translations/README.md"


@each_language
def test_each_text_keeps_its_fields_its_count_and_its_letter(code):
    faults = []
    for (_, source, _, is_plural), forms in shipped(code).items():
        assert len(forms) == (len(COUNTS.get(code, [1, 2])) if is_plural else 1), source
        for form in forms:
            if not keeps_fields(source, form) or "(s)" in form:
                faults.append(("fields", source, form))
            if len(LETTER.findall(form)) != len(LETTER.findall(source)):
                faults.append(("letter", source, form))
        # A singular may spell its number out. In Russian it cannot, since it also serves 21.
        counted = forms if code == "ru" else forms[-1:]
        if ("%n" in source and not all("%n" in form for form in counted)) or (
            not is_plural and "%n" in forms[0]
        ):
            faults.append(("count", source, forms))
    assert faults == []


@each_language
def test_the_compiled_catalogue_is_current_and_qt_has_its_own(code):
    compiled = QTranslator()
    assert compiled.load(str(resource("translations", f"minehunter_{code}.qm")))
    for (context, source, note, is_plural), forms in shipped(code).items():
        counts = COUNTS.get(code, [1, 2]) if is_plural else [-1]
        assert [compiled.translate(context, source, note, count) for count in counts] == forms
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    assert QTranslator().load(QLocale(code), "qtbase", "_", qts)


def shape_of(page):
    """Its pictures, and the kind of each heading, item and row. Wrapped prose has no shape."""
    text = page.read_text(encoding="utf-8")
    return BOARD.findall(text), re.findall(r"^(#+ |- |\|)", text, re.MULTILINE), text.count("\n\n")


@each_language
def test_the_manual_has_each_page_with_all_its_parts(code):
    english = {page.name: shape_of(page) for page in resource("help").glob("*.md")}
    assert english
    assert {page.name: shape_of(page) for page in resource("help", code).glob("*.md")} == english


@system_locale
@pytest.mark.parametrize("code", ["en", *SHIPPED])
@pytest.mark.parametrize("screens", [(LAPTOP,), (LAPTOP_AT_150, LAPTOP | {"x": 1366})], ids=["100%", "150%"])
def test_every_window_is_translated_and_fits_and_no_letters_clash(tmp_path, code, screens):
    report = tour(tmp_path, QLocale(code).name(), 10, screens)
    assert clipped(report) == {}
    assert {name: stop["clashes"] for name, stop in report.items() if stop["clashes"]} == {}
    assert {name: stop["scale"] for name, stop in report.items() if stop["scale"] < 0.75} == {}
    assert not report["largest"]["board_scrolls"]
    assert report["new"]["board_share"] > 0.8  # Long captions would leave the first board adrift.
    if code == "en":
        return
    texts = {text for stop in report.values() for text in stop["texts"]}
    alike = {form for forms in shipped(code).values() for form in forms}
    assert texts & {source for _, source, *_ in shipped(code)} - alike == {"English"}
    assert not [text for text in texts if "**" in text]  # Markdown's bold fails beside some CJK signs.


@pytest.mark.parametrize(
    ("system", "code"),
    [
        ("de_AT", "de"),
        ("es_MX", "es"),
        ("pt_PT", "pt_BR"),
        ("zh_SG", "zh_CN"),
        ("zh_TW", "en"),
        ("sv_SE", "en"),
        ("en_GB", "en"),
        ("C", "en"),
    ],
)
def test_the_systems_language_is_followed_from_any_country(system, code):
    assert system_language(QLocale(system)) == code


@system_locale
@pytest.mark.parametrize(
    ("listed", "code"),
    [
        *((listed, "en") for listed in ("zh_TW:zh", "zh_HK:zh_TW:zh", "zh_MO:zh", "zh-Hant:zh")),
        ("zh_TW:zh:ja", "ja"),
        ("zh_TW:zh_CN:zh", "zh_CN"),
        ("zh:de", "zh_CN"),
        ("zh_SG:zh_TW", "zh_CN"),
        ("sv:pt_PT:en", "pt_BR"),
    ],
)
def test_a_list_of_languages_leads_to_simplified_chinese_only_if_it_asks_for_that(tmp_path, listed, code):
    ask = "from minehunter_qt.widgets.language import *; print(f'\"{system_language(QLocale())}\"')"
    assert run(tmp_path, "en_US", "-c", ask, LANGUAGE=listed) == code


CHOOSE = """
import json, sys
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog, QPushButton
from minehunter_qt.app import assemble
from minehunter_qt.launch import make_application, make_window
from minehunter_qt.storage.paths import Folders
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.features.preferences.language_choice import LanguageChoice
application, folders = make_application(), Folders.of_player()
game = assemble(folders, make_window(folders))
game.commands.run("preferences")
dialog = game.window.findChild(PreferencesDialog)
box, browser = dialog.findChild(LanguageChoice).box, QFileDialog()
seen = {
    "title": dialog.windowTitle(),
    "month": QLocale().standaloneMonthName(1),
    "qts": [button.text() for button in browser.findChildren(QPushButton)],
    "listed": [box.itemText(index) for index in range(1, box.count())],
}
box.setCurrentIndex(box.findData(sys.argv[1]))
seen["note"] = dialog.findChild(LanguageChoice).note.text().splitlines()
dialog.accept()
game.window.close()
print(json.dumps(seen))
"""


@system_locale
def test_preferences_chooses_another_language_for_the_next_start(tmp_path):
    german = run(tmp_path, "de_DE", "-c", CHOOSE, "pl")
    assert (german["title"], german["month"], len(set(german["note"]))) == ("Einstellungen", "Januar", 2)
    assert german["listed"] == [
        *("Deutsch", "English", "Español", "Français", "Polski", "Português (Brasil)", "Русский"),
        *("日本語", "简体中文"),
    ]
    polish = run(tmp_path, "de_DE", "-c", CHOOSE, "en")
    assert (polish["month"], polish["note"][0]) == ("styczeń", german["note"][1])
    assert "Anuluj" in [caption.replace("&", "") for caption in polish["qts"]]
    english = run(tmp_path, "de_DE", "-c", CHOOSE, "")
    assert (english["title"], english["month"]) == ("Preferences", "January")
    again = run(tmp_path, "de_DE", "-c", CHOOSE, "de")
    assert (again["title"], again["note"]) == ("Einstellungen", [])


@system_locale
def test_a_language_that_this_copy_lacks_follows_the_system(tmp_path, folders):
    folders.config.mkdir()
    folders.settings_file.write_text("[General]\nlanguage=../tlh\n")
    assert run(tmp_path, "de_DE", "-c", CHOOSE, "")["title"] == "Einstellungen"


def test_the_command_line_stays_in_english(tmp_path, folders):
    folders.config.mkdir()
    folders.settings_file.write_text("[General]\nlanguage=de\n")
    (tmp_path / "position").write_text("1.\n11\n")
    solve = ("-m", "minehunter_qt.cli", "solve", "position", "--mines", "1", "--json")
    assert "only one covered square" in run(tmp_path, "de_DE", *solve)["hint"]["message"]
