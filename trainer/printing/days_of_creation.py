"""Days of Creation on paper: the rules, the score sheet, the timeline and the deck."""

from games.days_of_creation.cards import DAYS, Card, Day, deck, timeline
from trainer.printing.emblems import day_emblem
from trainer.printing.paper import Box, Paper
from trainer.printing.sheets import lay_out
from trainer.printing.verse_cards import Wording, write_verse

_RULES = {
    "The goal": "Lay a card of each of the seven days before anyone else. After the agreed rounds (three, or seven for "
    "a marathon) the lowest total wins.",
    "To begin": "Deal four cards each, and turn one up to start the discards. The player whose birthday is nearest "
    "today starts, and play goes left. The start moves left each round.",
    "Your turn": "Draw one card from either pile. Then you may lay melds, dump, and play special cards. Discard only if"
    " you hold more than ten. End by saying “7th day resting”. If you like, whoever catches a player forgetting those "
    "words takes a card from them unseen, or gives them one. An empty draw pile is remade from the discards.",
    "Melds": "A run is three or more days in sequence, such as 3, 4, 5; it does not wrap from 7 to 1. A set is three or"
    " more cards of one day. A meld may be both: 5, 6, 6, 6, 7.",
    "Dumping": "On your turn, add a card to anyone’s meld if its day is in the meld or extends the run. It counts for "
    "the meld’s owner, and can put them out.",
    "Wilds and specials": "Name one of a wild’s days when you lay it; it keeps that day. A special card does what it "
    "says, and then leaves the round.",
    "Going out": "The round ends when someone has laid all seven days. You may lay the days that you lack as single "
    "cards, all at once. Everyone, you too, then scores their hand: a day card its day, a wild or a special 10.",
    "Stealing": "On your turn, study a card that another player has laid and name it by its reference. It is turned "
    "face down, and still counts for them. On your next turn, before you draw, give its reference and its words. If you"
    " are right, take it into your hand. If not, it is turned up and is safe for the round; under Option 2 its holder "
    "may also take a card from your hand, unseen. Only one card is face down at a time, and you may not name one on the"
    " turn that you answered.",
    "For more practice": "Once a turn, hand a card from your hand to a neighbour and recite it. If you are right, draw "
    "one more. Each verse earns this once a game. A miss costs nothing.",
    "A referee": "Run “byheart referee” to have a recitation graded and recorded.",
}


def print_days_of_creation(paper: Paper, wording: Wording) -> None:
    def front(paper: Paper, card: Card, box: Box) -> None:
        head = box.rows(0, 46)
        if card.special:
            paper.write(card.special.label, head.rows(0, 26), 19, bold=True)
            paper.write(card.special.text, head.rows(26, 24), 9)
        else:
            days = "Any day" if card.days == DAYS else " or ".join(map(str, card.days))
            paper.write(days, head.columns(2, 98), 24 if card.wild else 36, bold=True, middle=True)
            day_emblem(paper, None if card.wild else card.days[0], head.columns(box.width - 44, 44))
        subject = card.subject[0].upper() + card.subject[1:]
        paper.write(f"Wild: {card.subject}" if card.wild else subject, box.rows(51, 14), 10, bold=True, align="centre")
        paper.line(box.x, box.y + 68, box.x + box.width, box.y + 68)
        assert card.verse is not None
        write_verse(paper, wording(card.verse), box.rows(72, 0))

    paper.essay(
        "Days of Creation",
        "A game for 2 to 6 players, designed by candigaimne. This deck and these rulings are By Heart’s.",
        _RULES,
    )
    _score_sheet(paper)
    _timeline(paper)
    lay_out(paper, deck(), front)


def _score_sheet(paper: Paper) -> None:
    page = paper.page
    paper.write("Score sheet", page, 24, bold=True)
    paper.write(
        "A day card scores its day; a wild or a special scores 10. The lowest total wins.", page.rows(32, 0), 10
    )
    labels = ["Player", *(f"Round {number}" for number in DAYS), "Total"]
    for top in (62, 62 + 32 * len(labels) + 36):
        grid = page.rows(top, 32 * len(labels))
        for row, label in enumerate(labels):
            paper.write(label, grid.rows(32 * row, 32).columns(8, 60), 11, bold=True, middle=True)
        for row in range(len(labels) + 1):
            paper.line(grid.x, grid.y + 32 * row, grid.x + grid.width, grid.y + 32 * row, 1.4 if row in (1, 8) else 0.5)
        for column in range(8):  # the labels and six players
            x = grid.x + grid.width * column / 7
            paper.line(x, grid.y, x, grid.y + grid.height, 0.5)
    paper.end_page()


def _timeline(paper: Paper) -> None:
    """A card-sized place for each day, to cut out and set in a row."""

    def place(paper: Paper, day: Day, box: Box) -> None:
        paper.write("Timeline", box, 9, align="centre")
        paper.write(f"Day {day.day}", box.rows(14, 42), 30, bold=True, align="centre")
        day_emblem(paper, day.day, box.rows(66, 90))
        paper.write(day.made, box.rows(164, 0), 14, align="centre", middle=True)

    lay_out(paper, timeline(), place)
