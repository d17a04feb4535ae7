"""The words that teach the game."""

from games.engine import Headline

GOAL = "Books win hearts. Fill yours!"
SCORING = "The first to take their last blessing wins."

HOW_TO_PLAY = """\
Complete books to take your blessings. The first to take their last blessing wins.

Each card has numbers in five themes: action, doctrine, faith, history and trials. Play cards into your three \
chapters. Your first play in a turn is free; you pay for others by sacrificing cards from your hand.

A chapter with 12 in one theme is a book. So is one of yours together with other players’ chapters, one from each, \
if they total more than 12.

When someone plays a card, you may sacrifice one to call “Quote it!” If they cannot, their card is discarded."""

TIPS = {
    "goal": "Your goal: complete books. Each book earns one of your blessings, and the first to take them all wins. "
    "Cards have numbers in five themes. Pile up 12 of one theme in one of your three chapters, and that is a book. "
    "A book can also be made of one chapter from each player, if they total more than 12. So you can use your "
    "opponent’s chapters, and they can take yours!",
    "Play": "Your first card each turn is free. Put it in one of your three chapters, and keep cards of one theme "
    "together. Any more must be paid for, by sacrificing other cards from your hand.",
    "Recite": "Once a turn, reciting a verse makes your next paid play cheaper, and a miss costs nothing. A new verse "
    "starts easy, and is a little harder each time you pass, until you have it by heart.",
    "Sacrifice": "Sacrifice a card that you can spare.",
    "CompleteBook": "You can complete a book, and take a blessing! Other players’ chapters count towards it too.",
    "Challenge": "Now is a good time to call “Quote it!” If they cannot, their card is lost.",
    "Allow": "When another player plays a card, you may give up one of yours to call “Quote it!” If they cannot "
    "quote it, their card is lost. They can do the same to you.",
}


HEADLINES = {
    "challenge": Headline("Quote it!", "📣", None),
    "quote-right": Headline("Quoted!", "👏", True),
    "quote-wrong": Headline("Misquoted!", "🍂", False),
    "beaten": Headline("Beaten to it!", "⚡", True),
    "book": Headline("A book!", "📖", True),
}
ROUTINE = ("turn", "draw", "end-turn")
