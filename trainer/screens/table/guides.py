"""The words that teach the card games: each one's help, and the tips of a guided game."""

_AT_THE_TABLE = """\
← and → choose a card, and Tab goes between your hand and the cards on the table. ↑ and ↓ choose a move and Enter \
makes it; or press its key, or click. Space hurries a bot along, and + and - change the bots’ pace.

A veiled card’s verse is due for someone here. Press V to read it: they get to try it from memory first, and that \
counts as their review.

The game is saved at every move, so you can leave with Escape and come back."""

DAYS_OF_CREATION_HELP = f"""\
Be the first to lay a card of each of the seven days. Then everyone scores the cards left in their hand, and after \
the last round the lowest total wins.

On your turn, draw a card. Then you may lay melds (3 or more days in a row, or 3 or more of one day), dump cards \
that fit on anyone’s meld, and play special cards. When your hand has every day that you lack, go out. To lay a \
meld of your own choosing, mark its cards with Space.

To steal, name a card that another player has laid. Give its reference and its words on your next turn, and it is \
yours.

{_AT_THE_TABLE}"""

CHAPTER_AND_VERSE_HELP = f"""\
Complete books to take your blessings. The first to take their last blessing wins.

Each card has numbers in themes: ▲ action, ■ doctrine, ● faith, ◆ history, ✚ trials; ✦ marks an effect. Play cards \
into your three chapters. Your first play in a turn is free; you pay for others by sacrificing cards from your hand.

A chapter with 12 in one theme is a book. So is one of yours together with other players’ chapters, one from each, \
if they total more than 12. A ★ marks the chapters that make a book for you now. B completes it; C also clears \
opponents’ chapters that it does not need.

When someone plays a card, you may sacrifice one to call “Quote it!” If they cannot, their card is discarded.

{_AT_THE_TABLE}"""

# Keyed by "goal", or by the move or the step that the tip is about. Each is shown the first time that it applies.
DAYS_OF_CREATION_TIPS = {
    "goal": "God made the world in six days and rested on the seventh. Your goal: lay a card of all seven days "
    "before anyone else.\n\nYour cards are along the bottom; the big number is the day. ← and → look through them.\n\n"
    "Every turn starts with drawing a card. Press D. If you are ever unsure, press H for a hint.",
    "GoOut": "You hold every day that you still lack. Press G to lay them all and win the round!",
    "LayMeld": "You can lay a meld: three days in a row, like 2 3 4, or three cards of one day. Laid days count "
    "towards your seven, and cards out of your hand cost you no points. Press M.",
    "Dump": "One of your cards fits a meld on the table, so you can dump it there: press A.\n\nTake care: on another "
    "player’s meld it counts as their day, not yours.",
    "PlaySpecial": "You have a special card (✦). It costs 10 points if you are left holding it. Press P to use it.",
    "Recite": "Once a turn you can earn one more card. Choose a card in your hand, read its verse, then press R and "
    "give it from memory. A miss costs nothing.\n\nWhen you have done all you want, press E to end your turn.",
    "DeclareSteal": "You can steal a card that another player has laid. Press S and study it: it is then turned face "
    "down, and on your next turn you must give its reference and its words.",
    "Discard": "You hold more than 10 cards. Choose one that you do not need, and press X to discard it.",
    "SayResting": "Press W to say “7th day resting” before you pass the turn, or another player may catch you out.",
}

CHAPTER_AND_VERSE_TIPS = {
    "goal": "Your goal: complete books. Each book earns one of your blessings ♥, and the first to take them all "
    "wins.\n\nCards have numbers in five themes: ▲ ■ ● ◆ ✚. Pile up 12 of one theme in one of your three chapters, "
    "and that is a book.\n\nIf you are ever unsure, press H for a hint.",
    "free-play": "Your first card each turn is free. Choose one with ← and →, then press 1, 2 or 3 to put it in that "
    "chapter. Keep cards of one theme together.",
    "play": "You may play more cards, but now each must be paid for by sacrificing others from your hand. Or press E "
    "to end your turn and keep them.",
    "Recite": "Once a turn you can make a play cheaper. Choose a card, read its verse, then press R and give it from "
    "memory. A miss costs nothing.",
    "sacrifice": "Choose a card that you can spare, and press S to sacrifice it.",
    "CompleteBook": "You can complete a book! The chapters marked ★ add up to enough, and other players’ chapters "
    "count too. Press B to take a blessing.",
    "challenge": "When another player plays a card, you may give up one of yours to call “Quote it!” If they cannot "
    "quote it, their card is lost. They can do the same to you, so read your cards before you play them.",
}
