from itertools import product

import pytest

from games.puzzles.key_words import spelling
from games.puzzles.pool import Pool
from games.word_search.puzzle import FEWEST_WORDS, Difficulty, make_puzzle
from games.word_search.rude import RUDE
from games.word_search.search import Search, line
from tests.games.puzzles.pools import ONE_VERSE, PACKS, every_source, pool
from tests.support import verse
from verses.errors import ByHeartError
from verses.verse import Verse, VerseId

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
# Not scripture: any words will do to try a script.
OTHER_SCRIPTS = {
    "Spanish": "El niño pequeño cantó una canción al corazón de la montaña",
    "decomposed": "Le the\u0301 chaud re\u0301chauffe l’e\u0301le\u0300ve pre\u0300s du marche\u0301",
    "German": "Die große Straße führt über Wälder und Flüsse",
    "Greek": "Ἡ θάλασσα ἔχει κύματα καὶ ὁ ἥλιος λάμπει",
    "Russian": "Тёплый ветер несёт листья через широкое поле",
    "Hebrew": "הַיֶּלֶד הַקָּטָן אוֹכֵל תַּפּוּחַ בַּגִּנָּה",
    "Hindi": "किताबें कहानियाँ सुनाती बचपन तितली बादल",
    "Korean": "푸른 하늘에 구름이 천천히 흘러간다",
    "Chinese": "春天来了，花儿开放，小鸟在树上唱歌",
    "few letters": "aaa aab bba abab baaab",
}


def readings(grid, length):
    """Every straight run of cells of this length, with its letters."""
    size = range(len(grid))
    for row, column, (down, across) in product(size, size, STEPS):
        if row + (length - 1) * down in size and column + (length - 1) * across in size:
            cells = [(row + n * down, column + n * across) for n in range(length)]
            yield frozenset(cells), tuple(grid[r][c] for r, c in cells)


def check(puzzle):
    search = Search(puzzle)
    clues = spelling(" ".join(f"{clue.verse.id} {puzzle.clue_text(clue)}" for clue in puzzle.clues))
    runs = {length: list(readings(puzzle.grid, length)) for length in {len(word.letters) for word in puzzle.words}}
    for word in puzzle.words:
        assert {cells for cells, letters in runs[len(word.letters)] if letters == word.letters} == {
            frozenset(word.cells)
        }
        assert spelling(word.text) not in clues
        assert f"({word.number})" in clues
        assert search.mark(word.cells[-1], word.cells[0]) == word
    assert search.over and search.share == 1
    assert all("".join(text for text, _ in clue.pieces) == clue.verse.text for clue in puzzle.clues)


@every_source
def test_each_word_is_in_the_grid_once_and_in_no_clue(source):
    for seed, difficulty in enumerate(Difficulty):
        puzzle = make_puzzle(pool(source), difficulty, seed)
        check(puzzle)
        assert len(puzzle.words) >= FEWEST_WORDS
        steps = {(word.cells[1][0] - word.cells[0][0], word.cells[1][1] - word.cells[0][1]) for word in puzzle.words}
        assert steps <= set(puzzle.shape.steps)
        if source in ONE_VERSE:
            assert verse(source) in puzzle.verses
        if source in PACKS:
            assert not pool(source).borrowed(puzzle.verses)


@pytest.mark.parametrize("script", OTHER_SCRIPTS)
def test_other_scripts(script):
    own = Pool((Verse(VerseId(1, 1, 1), OTHER_SCRIPTS[script]),))
    for seed, difficulty in enumerate(Difficulty):
        puzzle = make_puzzle(own, difficulty, seed)
        check(puzzle)
        assert len(puzzle.words) >= 2


def test_filler_made_of_the_letters_of_rude_words_spells_none():
    own = Pool((Verse(VerseId(1, 1, 1), "this stash spits past its posts, tossing mud"),))
    for seed in range(10):
        puzzle = make_puzzle(own, Difficulty.HARD, seed)
        for cells, letters in (*readings(puzzle.grid, 3), *readings(puzzle.grid, 4)):
            assert "".join(letters).lower() not in RUDE or any(cells <= set(word.cells) for word in puzzle.words)


def test_a_verses_own_rude_word_is_not_hidden():
    puzzle = make_puzzle(Pool((verse("Isaiah 1:3"),)), Difficulty.HARD, 1)
    assert " ass " in puzzle.clue_text(puzzle.clues[0])


def test_the_seed_decides_the_puzzle():
    first, again, other = (make_puzzle(pool("week"), Difficulty.MEDIUM, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_nothing_to_hide_is_explained():
    with pytest.raises(ByHeartError, match="no words"):
        make_puzzle(Pool((Verse(VerseId(1, 1, 1), "so it is"),)), Difficulty.EASY, 1)


def test_hints_cost_points_and_the_third_finds_the_word():
    search = Search(make_puzzle(pool("week"), Difficulty.EASY, 1))
    first, second, *_ = search.puzzle.words
    assert search.mark(first.cells[0], first.cells[1]) is None
    assert [search.hint() for _ in range(4)] == [first, first, first, second]
    assert search.mark(second.cells[0], second.cells[-1]) == second
    assert search.mark(second.cells[0], second.cells[-1]) is None
    assert (search.found, search.score) == ([first, second], 70)


def test_a_line_is_straight():
    assert line((2, 0), (0, 2)) == ((2, 0), (1, 1), (0, 2))
    assert line((1, 1), (1, 1)) == ((1, 1),)
    assert line((0, 0), (1, 2)) == ()
