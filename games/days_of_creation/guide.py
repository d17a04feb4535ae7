"""The words that teach the game."""

from games.engine import Headline

GOAL = "Lay all 7 days. Low score wins."
SCORING = "★ went out. A wild or special scores 10. The lowest total wins."

HOW_TO_PLAY = """\
Be the first to lay a card of each of the seven days. Then everyone scores the cards left in their hand, and after \
the last round the lowest total wins.

On your turn, draw a card; or, with the house rules, recite a study verse to draw two and keep one. Then you may lay \
melds (3 or more days in a row, or 3 or more of one day), dump cards that fit on anyone’s meld, and play special \
cards. When your hand has every day that you lack, go out.

To steal, name a card that another player has laid. Give its reference and its words on your next turn, and it is \
yours."""

TIPS = {
    "goal": "God made the world in six days and rested on the seventh. Your goal: lay a card of all seven days "
    "before anyone else. Cards left in a hand count against it, and the lowest score wins.",
    "GoOut": "You hold every day that you still lack. Go out: lay them all, and end the round!",
    "LayMeld": "You can lay a meld: three days in a row, like 2 3 4, or three cards of one day. Laid days count "
    "towards your seven, and cards out of your hand cost you no points.",
    "Dump": "One of your cards fits a meld on the table, so you can dump it there. Take care: on another player’s "
    "meld it counts as their day, not yours.",
    "PlaySpecial": "You have a special card. It costs 10 points if you are left holding it, so use it.",
    "Recite": "Reciting a verse wins you cards, and a miss costs nothing. A new verse starts easy, and is a little "
    "harder each time you pass, until you have it by heart.",
    "Keep": "Keep the card that helps you most. The rest go on the discards, where anyone may take the top one.",
    "Catch": "If another player ended their turn without saying “7th day resting”, catch them before you draw.",
    "DeclareSteal": "You can steal a card that another player has laid. Study it: it is then turned face down, and "
    "on your next turn you must give its reference and its words.",
    "Discard": "You hold more than 10 cards. Discard one that you do not need.",
    "SayResting": "Say “7th day resting” before you pass the turn, or another player may catch you out.",
}


HEADLINES = {
    "steal-declared": Headline("A steal is coming!", "👀", None),
    "steal-won": Headline("Stolen!", "🦊", True),
    "steal-missed": Headline("The steal fails!", "🔒", False),
    "beaten": Headline("Beaten to it!", "⚡", True),
    "caught": Headline("Caught!", "🙊", True),
    "went-out": Headline("The week is made!", "🌍", True),
}
ROUTINE = ("rested",)
