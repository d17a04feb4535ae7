"""A certificate, for a milestone that the log shows was reached."""

from collections.abc import Sequence
from typing import NamedTuple

from progress.players import Player
from progress.storage.store import Store
from progress.term.records import records
from progress.term.rewards import SHORTEST_PASSAGE, Feat, Milestone, Rewards, rewards, weeks_said
from trainer.core.term.praise import greatest_first, long_date
from trainer.printing.ornaments import BRONZE, GREY, NAVY, border, medal, star, stars_in_rows
from trainer.printing.paper import Box, Paper, abridged
from trainer.printing.pictures import CREDIT
from trainer.printing.verse_cards import citation, wording_to_print
from verses.errors import ByHeartError
from verses.references import parse_passage
from verses.verse import Verse

_LOOKS = {
    Feat.FIRST: ("🌱", "#2e7045"),
    Feat.VERSES: ("📖", "#14707d"),
    Feat.PASSAGE: ("📜", "#7d2a4a"),
    Feat.TERM: ("🏆", NAVY),
    Feat.WEEKS: ("⭐", NAVY),
}
_TO_EARN = {
    None: "The first comes with the first verse said.",
    Feat.FIRST: "It comes with the first verse said.",
    Feat.VERSES: "The first comes with the tenth verse said.",
    Feat.PASSAGE: f"It comes with every verse of a passage of {SHORTEST_PASSAGE} or more.",
    Feat.TERM: "It comes once every week of a plan is said. A missed week can be made up.",
    Feat.WEEKS: "It comes with the first week of a plan that is said.",
}
_MOST_STARS = 50
_SMALLEST_QUOTED = 9


class _Award(NamedTuple):
    """It reads "for `doing`", then `deed`. The `verse` is quoted."""

    doing: str
    deed: str
    stars: int
    verse: Verse


def print_certificates(paper: Paper, store: Store, players: Sequence[Player], feat: Feat | None = None) -> list[Player]:
    """Each player's greatest, or their greatest of one kind. Gives those who have earned none."""
    left_out = []
    for player in players:
        earned = [each for each in rewards(store, player).milestones if feat in (None, each.feat)]
        if earned := weeks_said(store, player)[:1] if feat is Feat.WEEKS else earned:
            print_certificate(paper, store, player, greatest_first(earned)[0])
        else:
            left_out.append(player)
    if len(left_out) == len(players):
        who = f"{players[0].name} has not" if len(players) == 1 else "Nobody has"
        raise ByHeartError(f"{who} earned {'that' if feat else 'a'} certificate yet. {_TO_EARN[feat]}")
    return left_out


def _award(store: Store, player: Player, milestone: Milestone, earned: Rewards) -> _Award:
    wording, what, stars = wording_to_print(store, player), milestone.what, list(earned.stars)
    if milestone.feat is Feat.FIRST:
        return _Award("learning and saying", "a first Bible verse", 1, wording(stars[0]))
    if milestone.feat is Feat.VERSES:
        number = int(what.replace(",", ""))
        return _Award("learning and saying", f"{what} Bible verses", number, wording(stars[number - 1]))
    if milestone.feat is Feat.PASSAGE:
        ids = [id for id in parse_passage(what).ids if id in earned.stars]
        return _Award("learning and saying every verse of", what, len(ids), wording(ids[0]))
    record = next(
        each
        for each in reversed(records(store, player))
        if each.term.title == what and (each.said if milestone.feat is Feat.WEEKS else each.completed == milestone.day)
    )
    last = [cell.week for cell in record.cells if cell.said][-1]
    return _Award(f"saying {record.score} weekly verses in", what, record.said, last.verses[0])


def print_certificate(paper: Paper, store: Store, player: Player, milestone: Milestone) -> None:
    award, (picture, colour) = _award(store, player, milestone, rewards(store, player)), _LOOKS[milestone.feat]
    paper.turn()
    sheet, ink = Box(0, 0, paper.width, paper.height), paper.ink(colour)
    border(paper, sheet.inset(32), colour)
    page = Box(100, (paper.height - 456) / 2, paper.width - 200, 456)
    paper.label("Certificate of Achievement", page.rows(2, 46), 33, bold=True, ink=ink)
    paper.label("presented to", page.rows(50, 20), 13, italic=True, ink=GREY)
    paper.label(player.name, page.rows(68, 66), 50, bold=True, italic=True)
    _flourish(paper, page.rows(136, 12))
    paper.label(f"for {award.doing}", page.rows(152, 22), 14, italic=True, ink=GREY)
    paper.label(abridged(award.deed, 120), page.rows(174, 36), 26, bold=True, ink=ink)
    if 1 < award.stars <= _MOST_STARS:
        stars_in_rows(paper, page.rows(213, 26), award.stars, 26)
        _quote(paper, award.verse, page.rows(244, 88))
    else:
        _quote(paper, award.verse, page.rows(216, 112))
    foot = page.rows(-122, 122)
    paper.picture(picture, medal(paper, foot, colour))
    third = foot.width * 0.34
    for left, name, entry in ((0, "Date", long_date(milestone.day)), (foot.width - third, "Signed", "")):
        space = foot.columns(left, third)
        paper.label(entry, space.rows(56, 22), 14)
        paper.line(space.x, space.y + 80, space.x + third, space.y + 80)
        paper.label(name, space.rows(83, 15), 10, italic=True, ink=GREY)
    paper.quote(award.verse.translation)
    credits = f"By Heart  ·  {CREDIT}  {paper.take_credits()}"
    paper.write(credits, sheet.inset(32).rows(paper.height - 61, 24), 6, align="centre", ink=GREY)
    paper.end_page()


def _flourish(paper: Paper, box: Box) -> None:
    middle, y = box.x + box.width / 2, box.y + box.height / 2
    for hand in (-1, 1):
        near = middle + hand * 12
        paper.shape([(near, y - 0.9), (middle + hand * box.width * 0.42, y), (near, y + 0.9)], paper.ink(BRONZE))
    star(paper, box)


def _quote(paper: Paper, verse: Verse, box: Box) -> None:
    """Words too long to be read there leave only their reference."""
    box, words = box.columns(20, box.width - 40), f"“{verse.text}”"
    size = next((n for n in range(16, _SMALLEST_QUOTED - 1, -1) if _fits(paper, words, box, n)), None)
    height = paper.height_of(words, box.width, size, italic=True) if size else 0
    top = (box.height - height - 17) / 2
    if size:
        even = box  # narrowed until its lines are of a length
        while even.width > 100 and paper.height_of(words, even.width - 10, size, italic=True) == height:
            even = even.columns(5, even.width - 10)
        paper.write(words, even.rows(top, height + 1), size, italic=True, align="centre")
    paper.label(citation(verse), box.rows(top + height + 2, 15), 10.5, bold=True, ink=GREY)


def _fits(paper: Paper, words: str, box: Box, size: float) -> bool:
    return paper.height_of(words, box.width, size, italic=True) <= box.height - 20
