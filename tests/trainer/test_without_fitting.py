"""Where fsrs-rs-python has no wheel, everything but fitting works, and that says why it does not."""

import subprocess
import sys

import pytest

from progress.reports import fitting
from tests.support import add, on_screen, recite, running
from trainer.tui.report.screen import ReportScreen
from trainer.tui.report.trust import TrustTab


@pytest.fixture
def absent(monkeypatch):
    monkeypatch.setattr(fitting, "CAN_FIT", False)
    monkeypatch.setattr(fitting, "ENOUGH_TO_FIT", 0)


def test_the_report_needs_no_fitting(player):
    script = "import sys; sys.modules['fsrs_rs_python'] = None; from trainer.cli import main; exit(main(['report']))"
    subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)


def test_the_command_says_what_is_missing(byheart, absent):
    result = byheart("report", "--fit")
    assert (result.status, "fsrs-rs-python" in result.err) == (2, True)


async def test_the_screen_says_so_and_stays_open(store, player, absent):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    async with running(store, player, ReportScreen) as pilot:
        for _ in range(9):
            if not pilot.app.screen.query(TrustTab):
                await pilot.press("right")
        await pilot.press("f")
        assert "fsrs-rs-python" in on_screen(pilot.app)
