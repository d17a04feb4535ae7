"""Makes the README's pictures from the running app, with a simulated family: `python -m docs.picture_maker`."""

import asyncio
import os
import re
from html import unescape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from rich.cells import cell_len

from benchmarks.history import family
from games.days_of_creation.actions import DeclareSteal
from progress.players import add_player
from progress.storage.store import Store
from tests.support import FakeClock, add, enter, recite, running, verse
from tests.trainer.core.table.learner import play_step
from tests.web_support import PHONE, ServerProcess, in_chromium
from trainer.core import paths
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.table import Table
from trainer.tui.drill.screen import DrillScreen
from trainer.tui.report.screen import ReportScreen
from trainer.tui.table.screen import TableScreen

FOLDER = Path(__file__).with_name("pictures")


def _by_cells(run):
    text = unescape(run[3])
    return f'textLength="{float(run[1]) * cell_len(text) / len(text):g}"{run[2]}{run[3]}'


async def keep(pilot, name):
    await pilot.pause(0.5)
    picture = pilot.app.export_screenshot(title="By Heart")
    # The picture stands alone: it names no font to fetch.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code, monospace", "Menlo, Consolas, DejaVu Sans Mono, monospace")
    # Rich sizes a run of text by its characters, which squeezes any that holds a double-width picture.
    picture = re.sub(r'textLength="([\d.]+)"([^>]*>)([^<]+)', _by_cells, picture)
    (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")


def worth_showing(table):
    """The person is to move, with a good hand, and everyone has laid a meld."""
    view, legal = table.game.view(0), table.game.legal_actions()
    melded = len({meld.owner for meld in view.melds}) == len(table.names)
    return (
        table.game.to_act == 0
        and melded
        and len(view.hand) >= 5
        and len(view.players[1].has) >= 4
        and DeclareSteal in map(type, legal)
    )


def a_good_moment(store, player):
    for seed in range(1000):
        table = Table.start(store, Choices("days-of-creation", (Seat(player.uid), Seat()), my_verses="off"), seed)
        while not table.game.outcome:
            if worth_showing(table):
                return table
            play_step(table)
    raise LookupError("no game had a moment worth showing")


async def main():
    with Store(paths.database_file(), FakeClock()) as store:
        player, john = family(store)[0], verse("John 3:16")
        async with running(store, player, ReportScreen, size=(120, 40)) as pilot:
            await pilot.app.workers.wait_for_complete()
            await keep(pilot, "report")
        async with running(store, player, lambda: DrillScreen([john.id])) as pilot:
            await enter(pilot, john.text.replace("believeth", "beleiveth").replace("everlasting", "eternal").lower())
            await keep(pilot, "verse")
        table = a_good_moment(store, player)
        async with running(store, player, lambda: TableScreen(table), size=(132, 42)) as pilot:
            await keep(pilot, "game")


async def quiz_team():
    with Store(paths.database_file(), FakeClock()) as store:
        for name, learnt in (("Ann", 90), ("Ben", 45), ("Cara", 70)):
            player = add_player(store, name)
            for id in add(store, player, "Romans 1-4").verses[:learnt]:
                recite(store, player, str(id))
        async with running(store, player, ReportScreen) as pilot:
            await pilot.press("6")
            await pilot.app.workers.wait_for_complete()
            await pilot.press("g")
            await keep(pilot, "chapters")
        [fool] = add(store, player, "Psalm 53:1").verses
        recite(store, player, str(fool))
        async with running(store, player, lambda: DrillScreen([fool])) as pilot:
            await enter(pilot, verse("Psalm 14:1").text)
            await pilot.press("enter")
            await keep(pilot, "side-by-side")


def phones():
    """Today, the drill and a table, side by side. The server is on the real clock."""
    with Store(paths.database_file()) as store:
        player = family(store)[0]
        table = a_good_moment(store, player)
    server, (width, height), gap = ServerProcess(paths.data_folder() / "errors.txt"), PHONE, 16
    picture = Image.new("RGB", (3 * width + 4 * gap, height + 2 * gap), "#161a24")

    def place(number):
        page.wait_for_function("() => [...document.images].every(image => image.complete)")
        picture.paste(Image.open(BytesIO(page.screenshot())), (gap + number * (width + gap), gap))

    try:
        server.start()
        with in_chromium(server) as browsers:
            page = browsers.join(player.name)
            place(0)
            page.goto(f"/table/{table.id}")
            place(2)
            page.goto("/album/card?verse=Ps.23.1")
            page.locator("form[action='/album/card'] button").click()
            page.locator("[data-answer]").press_sequentially(verse("Psalm 23:1").text.replace("shepherd", "sheperd"))
            page.get_by_role("button", name="Check it").click()
            page.locator("#recall-verdict").wait_for()
            place(1)
    finally:
        server.kill()
    picture.quantize(dither=Image.Dither.NONE).save(FOLDER / "phones.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["BYHEART_HOME"] = home
        asyncio.run(main())
        os.environ["BYHEART_HOME"] = f"{home}/phones"
        phones()
        os.environ["BYHEART_HOME"] = f"{home}/team"
        asyncio.run(quiz_team())
