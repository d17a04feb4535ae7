"""Slow imports stay off the way to the home screen, and out of commands that have no use for them."""

import subprocess
import sys

import pytest

SLOW = {"fsrs", "rapidfuzz", "jellyfish", "sqlite_utils", "reportlab", "jinja2", "pysword", "pythonbible"}
# The home screen is drawn before its cards are worked out, so this tells what was loaded by then.
HOME = """
from trainer.cli.launch import ByHeartApp
from trainer.cli.profile import open_profile
from trainer.tui.home import HomeScreen
def leave(screen):
    drawn = "".join(strip.text for strip in screen._compositor.render_strips())
    assert "Welcome" in drawn and "Drill" in drawn
    tell()
    screen.app.exit()
HomeScreen._look = leave
with open_profile(None) as (store, player):
    ByHeartApp(store, player).run(headless=True)
"""
SHOW = "from trainer.cli import main; main(['show', 'John 3:16']); tell()"


@pytest.mark.parametrize(
    ("code", "also"),
    [(HOME, {"games", "verses.grading", "PIL", "trainer.web"}), (SHOW, {"textual", "progress"})],
    ids=["home", "show"],
)
def test_slow_imports_stay_lazy(player, code, also):
    script = f"import sys; tell = lambda: print(*sys.modules, file=sys.__stdout__)\n{code}"
    imported = set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, timeout=60)
        .stdout.decode()
        .split()
    )
    assert "trainer" in imported
    assert imported & (SLOW | also) == set()
