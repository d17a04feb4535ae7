"""A word search on paper, with its answer key on the next page."""

from itertools import cycle

from games.days_of_creation.colours import DAY_COLOURS
from games.word_search.puzzle import Puzzle
from trainer.printing.inks import tint
from trainer.printing.paper import Box, Paper
from trainer.printing.verse_cards import citation

_GRID = 380


def print_word_search(paper: Paper, puzzle: Puzzle) -> None:
    page = paper.page
    grid = Box(page.x + (page.width - _GRID) / 2, page.y + 66, _GRID, _GRID)
    clues = page.rows(66 + _GRID + 18, 0)

    paper.write("Word search", page, 24, bold=True)
    paper.write(f"Fill in the blanks, and find each word in the grid. {puzzle.shape.about}", page.rows(32, 30), 10)
    _letters(paper, puzzle, grid)
    paper.write("\n\n".join(f"{citation(c.verse)}  {puzzle.clue_text(c, _widened)}" for c in puzzle.clues), clues, 13)
    _end_page(paper, puzzle)

    paper.write("Answer key", page, 24, bold=True)
    paper.write(", ".join(f"{word.number}. {word.text}" for word in puzzle.words), page.rows(32, 30), 10)
    cell, canvas = _GRID / len(puzzle.grid), paper.canvas
    canvas.saveState()
    canvas.setLineCap(1)
    for word, colour in zip(puzzle.words, cycle(DAY_COLOURS.values())):
        canvas.setStrokeColor(tint(colour, 0.8) if paper.colour else "#cccccc")
        ends = [
            (grid.x + (column + 0.5) * cell, grid.y + (row + 0.5) * cell)
            for row, column in (word.cells[0], word.cells[-1])
        ]
        paper.line(*ends[0], *ends[1], cell * 0.68)
    canvas.restoreState()
    _letters(paper, puzzle, grid)
    paper.write("\n\n".join(f"{citation(verse)}  {verse.text}" for verse in puzzle.verses), clues, 13)
    _end_page(paper, puzzle)


def _end_page(paper: Paper, puzzle: Puzzle) -> None:
    for verse in puzzle.verses:
        paper.quote(verse.translation)
    paper.end_page()


def _widened(blank: str) -> str:
    """A written letter is wider than a printed underscore, and gaps let the letters be counted."""
    return "".join(f"\N{NARROW NO-BREAK SPACE}{letter}" for letter in blank).replace("_", "__")


def _letters(paper: Paper, puzzle: Puzzle, grid: Box) -> None:
    cell = grid.width / len(puzzle.grid)
    paper.frame(grid.inset(-3), 1.2)
    for row, letters in enumerate(puzzle.grid):
        for column, letter in enumerate(letters):
            box = grid.rows(row * cell, cell).columns(column * cell, cell)
            paper.write(letter, box, cell * 0.52, align="centre", middle=True)
