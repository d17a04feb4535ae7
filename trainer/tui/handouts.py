"""Making something to hand over: choosing what to print and on what paper, and naming the file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from progress.players import Player, all_players
from progress.schedule.memories import counts
from progress.storage.store import Store
from progress.term.chart import Chart, charts
from progress.term.rewards import Feat, Milestone, rewards
from trainer.core.files import typed_path, write_file
from trainer.core.phrasing import listed
from trainer.core.refusals import on_refusal
from trainer.core.term.links import hint_for_printing
from trainer.core.term.praise import greatest_first
from trainer.tui.base import Page
from trainer.tui.dialogs import AskText, Choose
from trainer.tui.working import Working, ask, ask_where

if TYPE_CHECKING:
    from trainer.printing.paper import Paper

_MOST_CERTIFICATES = 6
_PAPERS = [
    (f"{name}, {'in colour' if colour else 'black and white'}", (name.lower(), colour))
    for name in ("Letter", "A4")
    for colour in (False, True)
]


class _Handout(NamedTuple):
    """`what` is as in `byheart print`."""

    what: str
    players: Sequence[Player] = ()
    milestone: Milestone | None = None
    chart: Chart | None = None
    feat: Feat | None = None

    def draw(self, paper: "Paper", store: Store) -> list[Player]:
        """Gives the players who were left out."""
        from trainer.printing.certificates import print_certificate, print_certificates
        from trainer.printing.progress_sheets import print_progress
        from trainer.printing.unique_words import print_unique_words
        from trainer.printing.verse_cards import verses_to_print
        from trainer.printing.wall_chart import print_wall_charts

        if self.chart:
            print_wall_charts(paper, [self.chart])
        elif self.milestone:
            print_certificate(paper, store, self.players[0], self.milestone)
        elif self.what == "unique-words":
            print_unique_words(paper, verses_to_print(store, self.players[0], None))
        elif self.what == "progress":
            return print_progress(paper, store, self.players)
        else:
            return print_certificates(paper, store, self.players, self.feat)
        return []


def offer_printing(screen: Page[Any], player: Player, chart: Chart | None = None) -> None:
    """For this player, and for the class of this `chart`, or else for everyone."""
    store = screen.store
    group, whom = (chart.players, "the class") if chart else (all_players(store), "everyone")
    earned = greatest_first(rewards(store, player).milestones)[:_MOST_CERTIFICATES]
    own = [
        (f"A page for parents: {player.name}", _Handout("progress", [player])),
        *(
            (f"Certificate: {each.title}, for {player.name}", _Handout("certificate", [player], each))
            for each in earned
        ),
    ]
    walls = [
        (f"Wall chart: {each.term.title}", _Handout("chart", chart=each))
        for each in ([chart] if chart else charts(store))
    ]
    shared = [
        (f"Pages for parents: {whom}", _Handout("progress", group)),
        *[(f"Certificates for the weeks said: {whom}", _Handout("certificate", group, feat=Feat.WEEKS))] * bool(walls),
        (f"Certificates for the greatest milestone: {whom}", _Handout("certificate", group)),
    ] * (len(group) > 1)

    def choose_paper(handout: _Handout) -> None:
        ask(screen, Choose("On what paper?", _PAPERS), lambda paper: _make(screen, handout, *paper))

    learners = [each for each in (player, *group) if counts(store, each).verses][:1]  # a coach may have no verses
    words = [(f"Words that come only once: {each.name}’s list", _Handout("unique-words", [each])) for each in learners]
    ask(screen, Choose("Print", walls + shared + own if chart else own + walls + shared + words), choose_paper)


def _make(screen: Page[Any], handout: _Handout, size: str, colour: bool) -> None:
    path, clock = screen.store.path, screen.store.clock

    def draw() -> tuple[bytes, list[Player]]:
        from trainer.printing.paper import Paper  # reportlab is slow to import

        paper = Paper(f"By Heart: {handout.what}", size, colour=colour)
        with Store(path, clock) as store:
            left_out = handout.draw(paper, store)
        return paper.pdf(), left_out

    def drawn(made: tuple[bytes, list[Player]]) -> None:
        pdf, left_out = made
        name = f"{handout.what} {handout.players[0].name}" if len(handout.players) == 1 else handout.what
        missing = f" There is none yet for {listed([each.name for each in left_out])}." if left_out else ""
        hint = hint_for_printing(screen.store) if handout.what == "progress" else ""
        save_as(screen, "Save a PDF", name, ".pdf", pdf, f"Open it to print it.{missing} {hint}")

    ask(screen, Working("Drawing the pages…", draw), drawn)


def save_as(screen: Page[Any], title: str, name: str, suffix: str, data: bytes, advice: str = "") -> None:
    def write(path: Path) -> None:
        with on_refusal(lambda error: screen.notify(str(error), severity="error", timeout=10)):
            saved = write_file(path, data, replace=True)
            screen.notify(f"Saved {saved.absolute()}. {advice}".rstrip(), timeout=10)

    ask_file(screen, title, "it", name, suffix, write)


def ask_file(screen: Page[Any], title: str, what: str, name: str, suffix: str, write: Callable[[Path], object]) -> None:
    """Offers a file in the home folder, called after `name` and the day. One that is there is asked about."""
    words = filter(None, ("".join(filter(str.isalnum, word)) for word in name.replace("-", " ").split()))
    offered = Path("~", "-".join(["byheart", *words, f"{screen.store.today()}{suffix}"]))
    ask_where(screen, AskText(title, f"Save {what} as:", partial(_file_name, suffix), str(offered)), write)


def _file_name(suffix: str, typed: str) -> Path:
    path = typed_path(typed)
    return path if path.suffix.lower() in (suffix, suffix[:4]) else Path(f"{path}{suffix}")
