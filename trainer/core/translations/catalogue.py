"""eBible.org's catalogue of Bibles. Its words are a stranger's: they are shown, and never make a path or an address."""

import csv
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO, StringIO
from zipfile import is_zipfile

from trainer.core.translations.credits import NOT_STATED
from trainer.core.translations.downloads import download
from verses.archives import MEGABYTE, is_zip
from verses.books import fold
from verses.controls import one_line
from verses.editions.edition import Progress
from verses.errors import ByHeartError

ADDRESS = "https://ebible.org/Scriptures/"
FEATURED = {"engbsb": "BSB", "engwebp": "WEB"}
LARGEST_CATALOGUE = 10 * MEGABYTE  # it is under 1
LARGEST_DOWNLOAD = 50 * MEGABYTE
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")


@dataclass(frozen=True)
class CatalogueBible:
    """`name` is a short one that no other offer has. `about` is all else that it can be found by."""

    id: str
    name: str
    title: str
    language: str
    language_code: str
    copyright: str
    books: int
    about: str

    @property
    def extent(self) -> str:
        return {0: "", 1: "1 book", 27: "New Testament", 66: "whole Bible"}.get(self.books, f"{self.books} books")


def _address(file: str) -> str:
    base = os.environ.get("BYHEART_CATALOGUE") or ADDRESS
    if not re.fullmatch(r"https?://(?:[\w.-]+|\[[\d:]+\])(?::\d{1,5})?(?:/\S*)?", base):
        raise ByHeartError(f"BYHEART_CATALOGUE must be a web address that begins with https://, not “{base}”.")
    return f"{base.rstrip('/')}/{file}"


def fetch_offers(progress: Progress) -> list[CatalogueBible]:
    """Those that may be downloaded and shared: the featured first, then English, then by language."""
    address = _address("translations.csv")
    text = download(address, LARGEST_CATALOGUE, progress).decode("utf-8-sig", "replace")
    try:
        rows = [
            {one_line(key).lower(): one_line(value or "")[:300] for key, value in row.items() if key}
            for row in csv.DictReader(StringIO(text, newline=""), skipinitialspace=True)
        ]
    except csv.Error:
        rows = []
    if not rows or not {"translationid", "redistributable", "downloadable"} <= rows[0].keys():
        raise ByHeartError(f"{address} is not a list of Bibles. If this network asks you to sign in, do that first.")
    free = (row for row in rows if row["redistributable"].lower() == row["downloadable"].lower() == "true")
    offers = {row["translationid"]: _offer(row) for row in free if _ID.fullmatch(row["translationid"])}.values()
    uses = Counter(name.casefold() for offer in offers for name in {offer.name, offer.id})
    named = (o if o.id in FEATURED or uses[o.name.casefold()] == 1 else replace(o, name=o.id) for o in offers)
    return sorted(named, key=lambda o: (o.id not in FEATURED, o.language != "English", fold(o.language), fold(o.title)))


def _offer(row: Mapping[str, str]) -> CatalogueBible:
    def cell(*keys: str) -> str:
        return next(filter(None, map(row.get, keys)), "")

    id, code = row["translationid"], cell("languagecode")[:8]
    # An id is a language's code and then the Bible's own letters, if it has any: "spaRV1909", but "cniNT".
    own = id.removeprefix(code).strip("-_").upper() if id.startswith(code) else ""
    name = FEATURED.get(id) or (own if re.fullmatch(r"(?!NT)[A-Z]{2}[A-Z\d]+", own) else id)
    books = sum(int(count) for count in (cell("otbooks"), cell("ntbooks")) if count.isdecimal())
    about = " ".join(map(cell, ("title", "shorttitle", "description", "languagename", "dialect")))
    title, language = cell("shorttitle", "title", "translationid"), cell("languagenameinenglish", "languagename")
    title = cell("title") if len(title) < 8 and cell("title") else title
    return CatalogueBible(id, name, title, language, code, cell("copyright") or NOT_STATED, books, about)


def matching(offers: Sequence[CatalogueBible], words: str) -> list[CatalogueBible]:
    """Those that have all the words, with any of that very name first."""
    wanted = fold(words).split()
    found = [o for o in offers if all(w in fold(f"{o.id} {o.name} {o.language} {o.about}") for w in wanted)]
    return sorted(found, key=lambda offer: wanted not in ([fold(offer.name)], [fold(offer.id)]))


def offer_named(offers: Sequence[CatalogueBible], name: str) -> CatalogueBible:
    wanted = name.strip().casefold()
    for offer in offers:
        if wanted in (offer.id.casefold(), offer.name.casefold()):
            return offer
    if near := matching(offers, name)[:5]:
        raise ByHeartError(f"No Bible is called “{name}”. Is it one of these? {', '.join(o.name for o in near)}")
    raise ByHeartError(none_found(name))


def none_found(words: str) -> str:
    return (
        f"The catalogue has no free Bible for “{words}”. "
        "For one that may not be shared, such as the NIV or ESV, paste the passages that you are learning."
    )


def fetch_text(offer: CatalogueBible, progress: Progress) -> bytes:
    data = download(_address(f"{offer.id}_usfm.zip"), LARGEST_DOWNLOAD, progress)
    if not is_zip(data):
        raise ByHeartError(f"What came for {offer.title} is not a Bible’s zip. Try again later.")
    if not is_zipfile(BytesIO(data)):
        raise ByHeartError(f"The download of {offer.title} was cut short: its zip is incomplete. Try again.")
    return data
