from dataclasses import replace
from itertools import product
from random import Random

import pytest
from rich.cells import cell_len

from games.faces import CardFace
from tests.support import verse
from trainer.tui.drawing.cards import Edge, draw_card, width_to_read
from trainer.tui.drawing.surface import Ink, Surface


def lines(surface):
    return ["".join(text for text, _ in row) for row in surface.rows]


def face_of(reference, **more):
    found = verse(reference)
    return CardFace("#2856a0", "🐑", "5", "●", "◆2 ■1", 2, reference=found.id, words=found.text, rungs_passed=2, **more)


def test_rows_keep_their_width_whatever_lies_over_a_wide_character():
    rng, surface = Random(1), Surface(12, 1, "#000000")
    for _ in range(500):
        text = "".join(rng.choices(["a", "🐑", "約", "e\u0301", "\x1b"], k=rng.randint(1, 5)))
        patch = Surface(rng.randint(1, 6), 1, "#000000")
        patch.write(0, 0, text, Ink("#ffffff"))
        surface.paste(rng.randint(-3, 12), 0, patch)
        assert cell_len(lines(surface)[0]) == len(surface.rows[0]) == 12


def test_a_card_keeps_its_frame_and_its_picture_at_every_size():
    face = face_of("Psalm 23:1", name="Prayer", effect="Prayer: Draw two cards.", tag="safe")
    for width, height in product(range(4, 40), range(3, 18)):
        drawn = lines(draw_card(face, width, height))
        assert {(line[0], line[-1]) for line in drawn} == {("╭", "╮"), ("│", "│"), ("╰", "╯")}, (width, height)
        assert "🐑" in "".join(drawn) or "▄" in "".join(line[5:] for line in drawn), (width, height)


@pytest.mark.parametrize("height", [7, 12, 16])
def test_an_open_card_has_all_its_words_its_rung_and_its_cost_at_the_top_right(height):
    face = face_of("John 3:16", effect="Prayer: Draw two cards.")
    drawn = lines(draw_card(face, width_to_read(face, height, 30, 76), height))
    words = iter(" ".join(drawn).replace("│", " ").split())
    assert all(word in words for word in face.words.split())
    assert drawn[0].endswith("pay 2╮")
    assert "●●○○" in drawn[-1]


def test_a_cost_never_runs_into_the_number_before_it():
    for width, height in product(range(6, 16), (3, 4, 7)):
        assert lines(draw_card(face_of("Psalm 23:1"), width, height))[0].replace("pay ", "").endswith("─2╮")


def test_chosen_lit_gold_and_safe_cards_differ_without_colour():
    face = face_of("Psalm 23:1")
    looks = [draw_card(face, 9, 7, edge) for edge in Edge]
    looks += [draw_card(replace(face, **change), 9, 7) for change in ({"gold": True}, {"tag": "safe"})]
    assert len({tuple(lines(look)) for look in looks}) == len(looks)
