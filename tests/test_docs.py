"""The manual's examples work, its links lead somewhere, and what it names exists."""

import doctest
import pkgutil
import re
import shlex
from pathlib import Path

import pytest

from gloobz.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PACKAGES = "gloobz|popmonsters|tools"
PUBLIC_MODULES = (
    "gloobz.api",
    "gloobz.games",
    "gloobz.language",
    "gloobz.engine.sound",
    "gloobz.engine.maps.reader",
    "gloobz.engine.maps.painter",
    "gloobz.storage.schema",
    "popmonsters.effects",
)


def label(page):
    return page.relative_to(ROOT).as_posix()


each_page = pytest.mark.parametrize("page", PAGES, ids=label)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(*languages):
    found = [page for page in PAGES if any(blocks(page, language) for language in languages)]
    return pytest.mark.parametrize("page", found, ids=label)


@pages_with("console", "pycon")
def test_commands_and_python_print_what_the_page_shows(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "console"):
        for example in block.split("$ gloobz ")[1:]:
            command, _newline, output = example.partition("\n")
            assert (main(shlex.split(command)), capsys.readouterr().out) == (0, output)
    python = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(python).failed == 0


@pages_with("toml")
def test_whole_files_shown_pass_the_check(page, tmp_path):
    for block in blocks(page, "toml"):
        (tmp_path / "example.toml").write_text(block, encoding="utf-8")
        assert main(["check", str(tmp_path / "example.toml")]) == 0


@each_page
def test_links_lead_to_files_and_headings(page):
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [label(page) for page in PAGES[1:] if f"({label(page)})" not in readme] == []


def importable(name):
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def runnable(module):
    """Judged by its source, since some tools need extras that the checks don't install."""
    path = ROOT.joinpath(*module.split("."))
    script = path.with_suffix(".py")
    return (path / "__main__.py").exists() or (script.exists() and '"__main__"' in script.read_text(encoding="utf-8"))


def missing(text):
    """The `python -m` commands, dotted names and source paths in a text that the project doesn't have."""
    commands = re.findall(rf"python -m ((?:{PACKAGES})[\w.]*)", text)
    names = re.findall(rf"(?<![\w./-])(?:{PACKAGES})(?!\.md)(?:\.\w+)+", text)
    # A path ends before any placeholder in capitals, as in assets/levels/WORLD.
    paths = re.findall(rf"(?<![\w./\\-])(?:{PACKAGES}|assets|tests|docs|\.ci|\.github)/[a-z0-9_./-]*", text)
    return [
        *(module for module in commands if not runnable(module)),
        *(name for name in names if name not in commands and not importable(name)),
        *(path for path in paths if not (ROOT / path.rstrip(".")).exists()),
    ]


@each_page
def test_the_commands_modules_and_paths_named_exist(page):
    assert missing(page.read_text(encoding="utf-8")) == []


def test_what_doesnt_exist_is_noticed():
    text = "`python -m tools.driver`, `gloobz.engine.maps.reader.find_maps`, `gloobz.menus` and `gloobz/menus/app.py`"
    assert missing(text) == [
        "tools.driver",
        "gloobz.engine.maps.reader.find_maps",
        "gloobz.menus",
        "gloobz/menus/app.py",
    ]


def test_the_api_page_names_every_public_module():
    page = (ROOT / "docs/make/python.md").read_text(encoding="utf-8")
    assert [name for name in PUBLIC_MODULES if f"`{name}`" not in page] == []


def test_pages_that_the_code_points_to_exist():
    sources = [*ROOT.glob(".github/workflows/*"), *ROOT.glob("gloobz/**/*.py"), *ROOT.glob("tools/**/*.py")]
    named = {page for path in sources for page in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))}
    assert named
    assert named <= set(map(label, PAGES))
