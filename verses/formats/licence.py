"""The page of copyright and licence that comes in each of eBible.org's zips."""

from html.parser import HTMLParser

from verses.controls import one_line
from verses.editions.edition import Edition

LICENCE_FILE = "copr.htm"
_LONGEST = 50_000  # characters of HTML; a usual one has 3,000
_NEW_LINE = {"p", "br", "div", "li", "h1", "h2", "h3", "h4", "tr"}
_UNSEEN = {"title", "style", "script"}


def add_licence(edition: Edition, html: str) -> None:
    """The page also says what language the Bible is in, which USFM does not."""
    page = _Page()
    page.feed(html[:_LONGEST])
    page.close()
    lines = (one_line(line) for line in page.lines)
    edition.licence = "\n".join(line for line in lines if any(map(str.isalnum, line)))
    edition.language = edition.language or page.language


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines, self.language, self._unseen = [""], "", False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen = tag in _UNSEEN
        if tag == "html":
            self.language = dict(attrs).get("lang") or ""
        elif tag in _NEW_LINE:
            self.lines.append("")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if tag in _NEW_LINE:
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.lines[-1] += data
