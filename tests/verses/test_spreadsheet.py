import pytest
from hypothesis import given
from hypothesis import strategies as st

from verses.spreadsheet import guard_cell, unguard_cell


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1"])
def test_a_formula_is_written_as_text(text):
    assert guard_cell(text) == "'" + text


@pytest.mark.parametrize("text", ["", "plain", "'Tis so", "a = b"])
def test_other_text_is_left_alone(text):
    assert guard_cell(text) == unguard_cell(text) == text


@given(st.text("'=+-@\t\ra ", max_size=6))
def test_the_guard_can_be_undone(text):
    assert unguard_cell(guard_cell(text)) == text
