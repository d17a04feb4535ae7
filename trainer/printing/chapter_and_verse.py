"""Chapter and Verse on paper: the rules and the decks."""

from collections.abc import Sequence

from games.chapter_and_verse.cards import Design
from games.chapter_and_verse.decks import Deck
from trainer.printing.emblems import theme_emblem
from trainer.printing.paper import Box, Paper
from trainer.printing.sheets import lay_out
from trainer.printing.verse_cards import Wording, write_verse

_RULES = {
    "The goal": "Complete books to take your blessings. Whoever takes their last blessing wins.",
    "To begin": "Each player shuffles a deck of their own, of at least 40 cards. Lay the top seven face down as your "
    "blessings, and take the next five as your hand. Leave room for three chapters. Draw lots to start.",
    "Your turn": "1. If you hold more than eight cards, keep eight and put the rest under your blessings.\n"
    "2. Draw one. An empty deck is remade from your discards.\n"
    "3. Free Play: you may play one verse, free, into one of your chapters.\n"
    "4. Play more, paying for each by sacrificing as many cards from your hand as it costs.\n"
    "5. Announce that your turn is over.",
    "Effects": "Read out a played verse’s effect, and follow it. Played verses do not move.",
    "Books": "Cards have numbers in five themes: action (triangle), doctrine (square), faith (circle), history "
    "(diamond) and trials (cross). When one theme in one of your chapters totals at least 12, you may complete a book "
    "on your turn: discard the chapter’s cards, take a blessing into your hand, and go on.",
    "Combined books": "You may also combine one chapter of yours with other players’ chapters, at most one from each, "
    "if one theme totals more than 12. All those cards go to their owners’ discards, and only you are blessed.",
    "“Quote it!”": "Whenever another player plays a verse, you may sacrifice a card to challenge it, before its effect."
    " They hand you the card, you read out its reference, and they give its words. If they are right, it is played. If "
    "not, it is discarded. There is one challenge a play, offered in turn order, and sacrifices are never returned. You"
    " may agree instead to ask for the reference from the words, or for both.",
    "For more practice": "Once a turn, hand a card from your hand to a neighbour and recite it. If you are right, your "
    "next paid play costs one less, and that card cannot be challenged this turn. Each verse earns this once a game. A "
    "miss costs nothing.",
    "A referee": "Run “byheart referee” to have a recitation graded and recorded.",
}


def print_chapter_and_verse(paper: Paper, decks: Sequence[Deck], wording: Wording) -> None:
    def front(paper: Paper, named: tuple[str, Design], box: Box) -> None:
        deck, card = named
        for place, (theme, number) in enumerate(card.themes):
            cell = box.rows(0, 40).columns(
                place * box.width / max(len(card.themes), 3), box.width / max(len(card.themes), 3)
            )
            size = 13 if place else 19
            theme_emblem(paper, theme.symbol, cell.rows(0, 28).columns(2, size))
            paper.write(str(number), cell.rows(0, 28).columns(size + 5, 20), size + 3, bold=True, middle=True)
            paper.write(theme.label, cell.rows(27, 12).columns(2, cell.width), 8)
        paper.line(box.x, box.y + 42, box.x + box.width, box.y + 42)
        below = 52 if card.effect else 14
        write_verse(paper, wording(card.verse), box.rows(45, -below - 3))
        paper.line(box.x, box.y + box.height - below, box.x + box.width, box.y + box.height - below)
        if card.effect:
            paper.write(str(card.effect), box.rows(-below + 2, below - 15), 9, middle=True)
        paper.write(f"Cost {card.cost}", box.rows(-12, 13), 10, bold=True)
        paper.write(deck, box.rows(-10, 10).columns(40, box.width - 40), 7.5, align="right")

    credit = "A game for 2 to 4 players, designed by Mark Hansen. These decks and rulings are By Heart’s."
    paper.essay("Chapter and Verse", credit, _RULES)
    lay_out(paper, [(deck.name, card) for deck in decks for card in deck.cards], front)
