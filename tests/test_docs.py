"""The manual agrees with the product."""

import doctest
import re
from pathlib import Path

import pytest

import verses
from docs import commands

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_command_reference_is_up_to_date():
    assert read(commands.PAGE) == commands.page(), "run: python -m docs.commands"


def test_the_public_names_work_as_documented():
    page = ROOT / "docs" / "architecture.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)
    assert f"from verses import {', '.join(verses.__all__)}\n" in read(page)


def test_the_readme_links_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read(PAGES[0])] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", read(target) if anchor else "", flags=re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
