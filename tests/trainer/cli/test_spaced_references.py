"""A reference written with spaces for its colon, and a note after it, is never taken for its whole chapter."""

import io
import sys

import pytest

from progress.schedule.memories import memories


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("week,ref\n1,Heb 11 5 6 (easy one)\n2,Jas 1 5\n", "5 6"),
        ("week,ref\n1,Ps 121 1 2\tmore\n2,Jas 1 5\n", "1 2"),
        ('week,ref\n1,"Ps 121 1 2\nsecond line"\n2,Jas 1 5\n', "1 2"),
        ("week,ref\n1,Jas 1 5 more\n2,Jas 1 6\n", "5"),
        ("Heb 11 5 6 easy one\nJas 1:5\n", "5 6"),
    ],
)
def test_its_verse_numbers_are_a_problem(byheart, monkeypatch, store, player, text, numbers):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8"))
    result = byheart("import", "-")
    assert (result.status, memories(store, player)) == (2, {}) and f"“{numbers}” after" in result.out + result.err
