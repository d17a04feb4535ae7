"""Turning the choices into a puzzle and the screen to play it on."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from games.challenge_board.board import make_board
from games.challenge_board.contest import SHORT_GAME, WHOLE_BOARD, Contest
from games.matching.pairs import Match, make_pairs
from games.matching.table import Layout, Table
from games.puzzles.pool import Pool
from games.word_search.puzzle import Difficulty, make_puzzle
from trainer.bibles import open_translation, translation_titles
from trainer.screens.puzzles.challenge_board import ChallengeBoardScreen
from trainer.screens.puzzles.choices import ALOUD, MATCHING, SHORT, WORD_SEARCH
from trainer.screens.puzzles.matching import MatchingScreen
from trainer.screens.puzzles.page import PuzzlePage
from trainer.screens.puzzles.seats import Seat
from trainer.screens.puzzles.word_search import WordSearchScreen


def deal(
    game: str, choices: Mapping[str, str], pool: Pool, seats: Sequence[Seat], seed: int
) -> Callable[[], PuzzlePage]:
    """Make the puzzle, and give what makes its screen. It uses no store or widget, so a thread may run it."""
    rng = Random(seed)
    if game == WORD_SEARCH:
        return partial(WordSearchScreen, seats, pool, make_puzzle(pool, Difficulty(choices["difficulty"]), seed))
    if game == MATCHING:
        pairs = make_pairs(pool, Match(choices["match"]), rng)
        return partial(MatchingScreen, seats, pool, Table(pairs, Layout(choices["layout"]), len(seats), rng))
    names = {"KJV"} | {verse.translation for verse in pool.verses} & set(translation_titles())
    board = make_board(pool, len(seats), map(open_translation, sorted(names)), rng)
    contest = Contest(board, len(seats), SHORT_GAME if choices["length"] == SHORT else WHOLE_BOARD)
    return partial(ChallengeBoardScreen, seats, pool, contest, aloud=choices["answers"] == ALOUD)
