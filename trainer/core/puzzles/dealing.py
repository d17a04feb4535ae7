"""Turning the choices into a puzzle."""

from collections.abc import Mapping
from random import Random

from games.challenge_board.board import make_board
from games.challenge_board.contest import SHORT_GAME, WHOLE_BOARD, Contest
from games.matching.pairs import Match, make_pairs
from games.matching.spread import Layout, Spread
from games.puzzles.pool import Pool
from games.word_search.puzzle import Difficulty, Puzzle, make_puzzle
from trainer.core.puzzles.choices import MATCHING, SHORT, WORD_SEARCH
from trainer.core.translations.bibles import open_translation, translation_titles


def deal(game: str, choices: Mapping[str, str], pool: Pool, contestants: int, seed: int) -> Puzzle | Spread | Contest:
    """It uses no store, so a thread may run it."""
    rng = Random(seed)
    if game == WORD_SEARCH:
        return make_puzzle(pool, Difficulty(choices["difficulty"]), seed)
    if game == MATCHING:
        return Spread(make_pairs(pool, Match(choices["match"]), rng), Layout(choices["layout"]), contestants, rng)
    names = {"KJV"} | {verse.translation for verse in pool.verses} & set(translation_titles())
    board = make_board(pool, contestants, map(open_translation, sorted(names)), rng)
    return Contest(board, contestants, SHORT_GAME if choices["length"] == SHORT else WHOLE_BOARD)
