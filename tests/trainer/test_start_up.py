"""Slow imports stay off the way to the home screen, and out of commands that have no use for them."""

import subprocess
import sys

import pytest

SLOW = {"fsrs", "rapidfuzz", "jellyfish", "sqlite_utils", "reportlab", "jinja2", "pysword", "pythonbible"}
HOME = """
from trainer.launch import ByHeartApp, open_profile
async def leave(pilot):
    await pilot.pause()
    tell()
    pilot.app.exit()
with open_profile(None) as (store, player):
    ByHeartApp(store, player).run(headless=True, auto_pilot=leave)
"""
SHOW = "from trainer.cli import main; main(['show', 'John 3:16']); tell()"


@pytest.mark.parametrize(("code", "also"), [(HOME, {"games"}), (SHOW, {"textual", "progress"})], ids=["home", "show"])
def test_slow_imports_stay_lazy(player, code, also):
    script = f"import sys; tell = lambda: print(*sys.modules, file=sys.__stdout__)\n{code}"
    imported = set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, timeout=60)
        .stdout.decode()
        .split()
    )
    assert "trainer" in imported
    assert imported & (SLOW | also) == set()
