"""What makes the standalone build fail for want of a licence."""

from importlib import metadata

import pytest

from tools.standalone import licences
from tools.standalone.licences import NATIVE, NOTICES, has_text, libraries, unlicensed


def test_every_native_file_of_the_installed_libraries_has_a_licence():
    names = {file.name for library in libraries() for file in library.files}
    assert any("SDL2" in name for name in names)
    assert unlicensed(names, modules=names) == []


def test_every_text_that_is_named_is_there():
    assert all((NOTICES / f"{text}.txt").stat().st_size > 500 for text in NATIVE.values())


@pytest.mark.parametrize("name", ["libzstd.so.1", "libopusenc.0.dylib", "SDL2_net.DLL", "_imaging.abi3.so", "odd.pyd"])
def test_a_stranger_is_found_on_any_system(name):
    known = ["libz.so.1", "libSDL2-2.0.0.dylib", "VCRUNTIME140.dll", "python311.dll", "_sqlite3.pyd", "notes.txt"]
    assert unlicensed([*known, name], modules=set()) == [name]


@pytest.mark.parametrize(
    ("expression", "held"), [("Unlicense OR MIT", True), ("(MIT OR Zlib) AND MPL-2.0", False), ("", False)]
)
def test_a_linked_in_library_needs_a_text_for_each_of_its_terms(expression, held):
    assert has_text(expression) is held


def test_a_build_gets_the_texts_and_names_what_has_none(tmp_path, monkeypatch):
    # PyInstaller is no part of the checks' environment.
    find = metadata.distribution
    monkeypatch.setattr(metadata, "distribution", lambda name: find(name.replace("pyinstaller", "pytest")))
    (tmp_path / "_internal").mkdir()
    for name in ("libogg.so.0", "libstrange.so.1"):
        (tmp_path / "_internal" / name).touch()
    assert licences.add_licences(tmp_path) == ["libstrange.so.1"]
    assert "Xiph" in (tmp_path / "licences/native/ogg.txt").read_text(encoding="utf-8")
    assert "tiny-skia" in (tmp_path / "licences/native/linked-in.txt").read_text(encoding="utf-8")
