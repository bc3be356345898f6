"""The package builder's refusals and the metadata that it writes. Nothing here builds a package."""

import configparser
import importlib
import os
import plistlib
import re
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from xml.etree import ElementTree

import pytest
import shiboken6
from PySide6.QtGui import QImage, QImageReader

from minehunter_qt import __version__

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the target builds on Linux")


@pytest.fixture
def load(monkeypatch):
    """Import the builder's modules, and forget them afterwards: their names are common ones."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    yield importlib.import_module
    for name, module in list(sys.modules.items()):
        if Path(vars(module).get("__file__") or "").is_relative_to(ROOT / "packaging"):
            del sys.modules[name]


@pytest.fixture
def refusal(tmp_path):
    """Run a copy of build.py with no tools on the PATH, and return its one line of complaint."""
    root = tmp_path / "a checkout"
    shutil.copytree(ROOT / "packaging", root / "packaging")
    shutil.copytree(ROOT / "minehunter_qt" / "engine", root / "minehunter_qt" / "engine")
    for name in ("pyproject.toml", "minehunter_qt/__init__.py"):
        shutil.copy(ROOT / name, root / name)

    def refusal(*arguments):
        command = [sys.executable, "-S", root / "packaging" / "build.py", *arguments]
        result = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (1, "")
        assert not (root / "dist").exists() and not (root / "build").exists()
        (line,) = result.stderr.splitlines()
        return line

    return refusal


@pytest.fixture
def executable():
    return Path(shutil.which("env")).read_bytes()


@linux_only
@pytest.mark.parametrize(("target", "needed"), [("deb", ["dpkg-deb", "binutils"]), ("windows", ["Wine"])])
def test_missing_tools_are_named_together(refusal, target, needed):
    line = refusal(target).lower()
    assert all(name.lower() in line for name in needed)


@linux_only
def test_only_a_portable_build_needs_micromamba(refusal):
    assert "micromamba" in refusal("deb", "--portable")
    assert "micromamba" not in refusal("deb")


@pytest.mark.skipif(sys.platform == "darwin", reason="this is a Mac")
def test_macos_needs_a_mac(refusal):
    assert "needs a Mac" in refusal("macos")


@pytest.mark.skipif(sys.platform == "linux", reason="this is Linux")
def test_the_linux_packages_need_linux(refusal):
    assert "only on Linux" in refusal("deb")
    assert "only on Linux" in refusal("appimage", "--runtime", "runtime")


@linux_only
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: b"", "not a Linux executable"),
        (lambda whole: b"<html>Not Found</html>" * 9, "not a Linux executable"),
        (lambda whole: whole[:16] + b"\x01\x00" + whole[18:], "not a Linux executable"),
        (lambda whole: whole[:18] + b"\x02\x00" + whole[20:], "another kind of processor"),
        (lambda whole: whole[:-1], "cut short"),
        (lambda whole: whole + b"hsqs and a payload", "a whole AppImage"),
    ],
    ids=["empty", "web page", "object file", "SPARC", "cut short", "AppImage"],
)
def test_a_wrong_runtime_is_refused(refusal, executable, tmp_path, spoil, cause):
    (tmp_path / "runtime").write_bytes(spoil(executable))
    line = refusal("appimage", "--runtime", tmp_path / "runtime")
    assert cause in line
    assert "AppImage/type2-runtime" in line


@linux_only
def test_a_runtime_must_be_a_file_but_need_not_be_marked_executable(refusal, executable, tmp_path):
    assert "not a file" in refusal("appimage", "--runtime", tmp_path)
    (tmp_path / "runtime").write_bytes(executable)
    assert "squashfs-tools" in refusal("appimage", "--runtime", tmp_path / "runtime")


def test_a_failed_step_leaves_the_last_good_package_and_nothing_else(load, tmp_path):
    steps = load("steps")
    steps.DIST = tmp_path / "dist"
    with steps.new_package("game.deb") as package:
        package.write_text("whole")
    with pytest.raises(steps.BuildError, match="exit code 3"), steps.new_package("game.deb") as package:
        package.write_text("half")
        steps.run(sys.executable, "-c", "raise SystemExit(3)")
    assert [(path.name, path.read_text()) for path in steps.DIST.iterdir()] == [("game.deb", "whole")]


def test_an_environment_is_made_again_only_if_it_is_unfinished_or_its_recipe_changed(load, tmp_path):
    cached, folder, made = load("environment").cached, tmp_path / "tools", []
    with pytest.raises(ZeroDivisionError):
        cached(folder, ["old"], lambda: 1 / 0)
    for recipe in ("old", "old", "new", "new"):
        cached(folder, [recipe], lambda recipe=recipe: made.append(recipe))
    assert made == ["old", "new"]


def test_the_packages_bundle_the_oldest_pyside_allowed(load):
    """The workflow relies on this to test the oldest."""
    allowed, pinned = (line for line in load("environment").freezing_requirements() if "PySide6" in line)
    assert allowed.startswith(pinned.replace("==", ">=") + ",")


@pytest.mark.parametrize("homepage", [None, "https://example.org/?a=1&b=2"])
def test_the_desktop_metadata_agrees_with_itself_and_the_game(load, tmp_path, homepage):
    load("linux.tree").write_metadata(tmp_path, homepage)
    (metainfo,) = map(ElementTree.parse, tmp_path.glob("metainfo/*"))
    assert metainfo.find("releases/release").get("version") == __version__
    assert metainfo.findtext("url") == homepage
    desktop = configparser.ConfigParser(interpolation=None)
    desktop.read(tmp_path / "applications" / metainfo.findtext("launchable"), encoding="utf-8")
    entry = desktop["Desktop Entry"]
    assert (entry["Exec"], entry["StartupWMClass"]) == ("minehunter %f", "minehunter")
    types = ElementTree.parse(tmp_path / "mime" / "packages" / "minehunter.xml").getroot()
    assert entry["MimeType"] == "".join(f"{kind.get('type')};" for kind in types)
    assert "*.mhreplay" in [glob.get("pattern") for glob in types.iterfind(".//{*}glob")]


AWKWARD = 'Ä "b" <c> & $INSTDIR\u00a0; C:\\d\n雷'


@pytest.fixture
def translate(load, tmp_path):
    """Writes a catalogue, in a folder that takes the place of the game's."""
    folder = load("languages").CATALOGUES = tmp_path / "translations"
    folder.mkdir()

    def translate(language, *pairs):
        root = ElementTree.Element("TS")
        for message, text in pairs:
            context = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(context, "name").text = message.context
            entry = ElementTree.SubElement(context, "message")
            for tag, value in (("source", message.text), ("comment", message.note), ("translation", text)):
                ElementTree.SubElement(entry, tag).text = value
        ElementTree.ElementTree(root).write(folder / f"minehunter_{language}.ts", encoding="utf-8")

    return translate


def test_the_desktop_metadata_has_each_translation_that_exists(load, translate, tmp_path):
    words = load("words")
    translate(
        "de",
        (words.SUMMARY, AWKWARD),
        (words.GENERIC_NAME, ""),
        (words.Message("Menu", words.GENERIC_NAME.text, words.GENERIC_NAME.note), "another context"),
    )
    translate(
        "zh_CN", (words.KEYWORDS, "扫雷； 地雷"), (words.DESCRIPTION[1], "二"), (words.OWN_REPLAY, "录像")
    )
    load("linux.tree").write_metadata(tmp_path, None)

    entry = (tmp_path / "applications" / "minehunter.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in entry if "]=" in line] == [
        'Comment[de]=Ä "b" <c> & $INSTDIR\u00a0; C:\\\\d\\n雷',
        "Keywords[zh_CN]=扫雷;地雷;",
    ]
    assert "GenericName=Minesweeper" in entry

    def translated(folder):
        (file,) = tmp_path.glob(f"{folder}/*.xml")
        language = "{http://www.w3.org/XML/1998/namespace}lang"
        return [
            (each.get(language), each.text) for each in ElementTree.parse(file).iter() if each.get(language)
        ]

    assert translated("metainfo") == [("de", AWKWARD), ("zh-CN", "二")]
    assert translated("mime/packages") == [("zh_CN", "录像")]


def test_the_installer_has_every_sentence_in_every_language_and_english_first(load, translate):
    sentences = load("words").INSTALLER
    translate("de", (sentences["CloseFirst"], AWKWARD))
    translate("pt_BR")
    installer = load("windows.installer")
    script = installer.languages()
    assert re.findall(r"MUI_LANGUAGE (\w+)", script) == ["English", "German", "PortugueseBR"]
    assert 'CloseFirst ${LANG_GERMAN} "Ä $\\"b$\\" <c> & $$INSTDIR\u00a0; C:\\d$\\r$\\n雷"\n' in script
    assert f'CloseFirst ${{LANG_PORTUGUESEBR}} "{sentences["CloseFirst"]}"\n' in script
    source = (ROOT / "packaging" / "windows" / "installer.nsi").read_text(encoding="utf-8")
    used = set(re.findall(r'"\$\((.+?)\)"', source + installer.file_types()))
    for language in ("ENGLISH", "GERMAN", "PORTUGUESEBR"):
        assert set(re.findall(rf"LangString (\S+) \${{LANG_{language}}}", script)) == used


def test_the_installer_knows_each_language_of_the_game(load):
    catalogues = list((ROOT / "resources" / "translations").glob("*.qm"))
    assert load("windows.installer").languages().count("MUI_LANGUAGE") == 1 + len(catalogues) > 1


def test_a_language_that_the_installer_does_not_know_stops_the_build(load, translate):
    translate("tlh")
    with pytest.raises(load("steps").BuildError, match="language tlh"):
        load("windows.installer").languages()


def test_a_damaged_catalogue_stops_the_build(load, translate):
    languages, summary, error = load("languages"), load("words").SUMMARY, load("steps").BuildError
    translate("fr", (summary, "{champ}"))
    with pytest.raises(error, match=r"minehunter_fr\.ts.*champ"):
        languages.translations(summary)
    (languages.CATALOGUES / "minehunter_de.ts").write_text("<TS>")
    with pytest.raises(error, match=r"minehunter_de\.ts cannot be read"):
        languages.translations(summary)


def test_macos_is_told_the_languages_by_its_own_names(load, translate):
    for language in ("de", "pt_BR", "zh_CN"):
        translate(language)
    assert load("macos.bundle").info_plist()["CFBundleLocalizations"] == ["en", "de", "pt-BR", "zh-Hans"]


@pytest.mark.parametrize("missing", ["qtbase_de.qm", "minehunter_de.qm"])
def test_a_language_needs_our_compiled_catalogue_and_qts(load, translate, missing):
    translate("de")
    entries = {name: (f"translations/{name}", "", "DATA") for name in ("qtbase_de.qm", "minehunter_de.qm")}
    load("contents").check_catalogues(entries.values())
    del entries[missing]
    with pytest.raises(load("steps").BuildError, match=f"missing: {missing}$"):
        load("contents").check_catalogues(entries.values())


def test_the_control_file_holds_only_what_is_known(load, monkeypatch):
    monkeypatch.delenv("DEBEMAIL", raising=False)
    control = load("linux.deb").control("amd64", ["libc6 (>= 2.35)", "libgl1"], 5000, None)
    assert f"Version: {__version__}\n" in control
    assert "Depends: libc6 (>= 2.35), libgl1\n" in control
    assert "Homepage" not in control and "@" not in control


@pytest.fixture
def frozen_library(tmp_path):
    """Puts a real C++ library in a folder, changed to ask for the given versions of glibc and libstdc++."""
    if sys.platform != "linux" or not shutil.which("objdump"):
        pytest.skip("this needs Linux and objdump")
    (original,) = Path(shiboken6.__file__).parent.glob("libshiboken6*")

    def frozen_library(glibc=b"2.28", libstdcxx=b"3.4.25", text=b""):
        data = re.sub(rb"GLIBC_2\.\d\d\0", b"GLIBC_%s\0" % glibc, original.read_bytes())
        data = re.sub(rb"GLIBCXX_3\.4\.\d\d\0", b"GLIBCXX_%s\0" % libstdcxx, data)
        data = re.sub(rb"CXXABI_1\.3\.\d\d\0", b"CXXABI_1.3.11\0", data)
        (tmp_path / "libgame.so").write_bytes(data + text)
        return tmp_path

    return frozen_library


def test_a_portable_build_may_need_no_more_than_an_old_system_has(load, frozen_library):
    check, error = load("linux.portable").check, load("steps").BuildError
    check(frozen_library())
    with pytest.raises(error, match=r"libgame\.so needs GLIBC 2\.29"):
        check(frozen_library(glibc=b"2.29"))
    with pytest.raises(error, match=r"libgame\.so needs GLIBCXX 3\.4\.26"):
        check(frozen_library(libstdcxx=b"3.4.26"))


def test_a_portable_build_may_not_look_for_data_where_it_was_built(load, frozen_library):
    data = ROOT.resolve() / "build" / "portable-python" / "python" / "share" / "X11" / "locale"
    with pytest.raises(load("steps").BuildError, match=r"libgame\.so looks for files"):
        load("linux.portable").check(frozen_library(text=bytes(data)))


@pytest.mark.parametrize("glibc", ["2.28", "2.35"])
def test_the_deb_depends_on_the_glibc_that_its_binaries_need(load, frozen_library, glibc):
    dependencies = load("linux.libraries").debian_dependencies(frozen_library(glibc.encode()))
    assert f"libc6 (>= {glibc})" in dependencies and "libstdc++6" in dependencies


def test_finder_sends_the_files_that_the_other_systems_do_and_only_ours_by_default(load):
    plist = plistlib.loads(plistlib.dumps(load("macos.bundle").info_plist()))
    declared = {
        kind["UTTypeIdentifier"]: (source, kind["UTTypeTagSpecification"]["public.filename-extension"])
        for source in ("Exported", "Imported")
        for kind in plist[f"UT{source}TypeDeclarations"]
    }
    opened = {}
    for document in plist["CFBundleDocumentTypes"]:
        for source, extensions in map(declared.get, document["LSItemContentTypes"]):
            opened |= dict.fromkeys(extensions, (source, document["LSHandlerRank"]))
    on_windows = re.findall(r'"(\w+)" ".*" (\d)', load("windows.installer").file_types())
    claims = {"1": ("Exported", "Owner"), "0": ("Imported", "Alternate")}
    assert opened == {extension: claims[is_ours] for extension, is_ours in on_windows}
    assert opened["mhreplay"] == claims["1"] and opened["avf"] == claims["0"]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    ("complaint", "failures", "attempts", "is_made"),
    [("Resource busy", 2, 3, True), ("Resource busy", 99, 5, False), ("No space left", 1, 1, False)],
)
def test_only_a_busy_disk_image_is_tried_again(
    load, tmp_path, monkeypatch, complaint, failures, attempts, is_made
):
    log, image, hdiutil = tmp_path / "log", tmp_path / "game.dmg", tmp_path / "hdiutil"
    hdiutil.write_text(
        f"#!/bin/sh\necho >>'{log}'\n"
        f"[ $(wc -l <'{log}') -gt {failures} ] || {{ echo 'create failed - {complaint}' >&2; exit 1; }}\n"
        'for last; do :; done; touch "$last"\n'
    )
    hdiutil.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with nullcontext() if is_made else pytest.raises(load("steps").BuildError):
        load("macos.dmg").create_image(tmp_path, image)
    assert (log.read_text().count("\n"), image.exists()) == (attempts, is_made)


@pytest.fixture
def sign_with(load, tmp_path, monkeypatch):
    """Has a line of Python sign a bare Windows header, which is named as makensis names an uninstaller."""

    def sign_with(code, magic=b"\x0b\x02"):
        tool, program = tmp_path / "a #1 signer.py", tmp_path / "nst1.tmp"
        tool.write_text(f"import sys; file = open(sys.argv[-1], 'r+b'); {code}; file.close()")
        program.write_bytes((b"MZ".ljust(60, b"\0") + b"@\0\0\0PE").ljust(88, b"\0") + magic + bytes(300))
        monkeypatch.setenv("WINDOWS_SIGN_COMMAND", rf'"{sys.executable}" "{tool}" /dlib C:\a#\b.dll')
        load("windows.signing").sign(program)
        return program.read_bytes()

    return sign_with


@pytest.mark.parametrize(("magic", "table_size_at"), [(b"\x0b\x02", 236), (b"\x0b\x01", 220)])
def test_the_signing_command_gets_its_options_and_an_exe(sign_with, magic, table_size_at):
    code = (
        f"file.seek({table_size_at}); file.write(b'1'); file.read(); file.write(' '.join(sys.argv).encode())"
    )
    signed = sign_with(code, magic)
    assert rb" /dlib C:\a#\b.dll " in signed and signed.endswith(b".exe")


@pytest.mark.parametrize(("code", "cause"), [("sys.exit(4)", "exit code 4"), ("pass", "unsigned")])
def test_a_signing_command_that_does_not_sign_stops_the_build(load, sign_with, code, cause):
    with pytest.raises(load("steps").BuildError, match=cause):
        sign_with(code)


@pytest.mark.skipif(sys.platform == "darwin", reason="the target does not build on a Mac")
@pytest.mark.parametrize(("command", "cause"), [("notool sign", "notool"), ('"notool', "quotation")])
def test_a_wrong_signing_command_is_refused_before_any_work(refusal, monkeypatch, command, cause):
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", command)
    assert cause in refusal("windows")


@pytest.mark.parametrize(("name", "size"), [("side", (328, 628)), ("header", (300, 114))])
def test_the_installers_pictures_fit_their_places_and_show_the_flag(load, qapp, tmp_path, name, size):
    load("windows.pictures").draw(tmp_path)
    image = QImage(str(tmp_path / f"{name}.bmp"), "BMP")
    assert image.size().toTuple() == size
    assert any(image.pixel(x, y) == 0xFFFFD04D for x in range(size[0]) for y in range(size[1]))


@pytest.mark.parametrize(("version", "numbers"), [("1.2", (1, 2, 0, 0)), ("1.2.3rc4", (1, 2, 3, 0))])
def test_windows_gets_four_numbers(load, version, numbers):
    assert load("windows.version_data").numbers(version) == numbers


@pytest.mark.parametrize(
    ("place", "is_wanted"),
    [
        ("PySide6/Qt/plugins/platforms/libqwayland-generic.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/styles/libqmacstyle.dylib", True),
        (r"PySide6\plugins\iconengines\qsvgicon.dll", True),
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("PySide6/Qt/lib/libQt6DBus.so.6", True),
        ("PySide6/Qt/translations/qtbase_pt_BR.qm", True),
        ("minehunter_qt/resources/translations/minehunter_pt_BR.qm", True),
        (r"PySide6\translations\qtbase_zh_CN.qm", True),
        ("PySide6/Qt/translations/qtbase_zh_TW.qm", False),
        ("PySide6/Qt/translations/qt_help_pt_BR.qm", False),
        ("minehunter_qt/resources/help/pt_BR/rules.md", True),
        ("minehunter_qt/resources/translations/minehunter_pt_BR.ts", False),
        (r"minehunter_qt\resources\translations\glossary_pt_BR.md", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", False),
        ("PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick", False),
        (r"PySide6\Qt6Network.dll", False),
    ],
)
def test_only_the_parts_of_qt_that_the_game_uses_are_kept(load, place, is_wanted):
    assert load("contents").is_wanted(place, {"pt_BR", "zh_CN"}) == is_wanted


@pytest.mark.parametrize(("suffix", "sizes"), [("ico", {16, 32, 48, 256}), ("icns", {32, 128, 1024})])
def test_the_icon_files_hold_a_drawing_for_each_size(load, qapp, tmp_path, suffix, sizes):
    load("icons").draw(tmp_path)
    reader = QImageReader(str(tmp_path / f"minehunter.{suffix}"))
    images = [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert {image.width() for image in images} >= sizes
    assert all(image.pixelColor(image.rect().center()).alpha() == 255 for image in images)
