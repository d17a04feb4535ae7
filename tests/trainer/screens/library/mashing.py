"""Seeded random keys, clicks and resizes, in bursts, as a small child would give them."""

import random

from textual import events

from tests.support import running

_ANYWHERE = ["enter", "enter", "escape", "up", "down", "down", "left", "right", "tab", "space", "end", "y", "f1"]


async def mash(store, player, screen, keys, seed, steps):
    chance = random.Random(seed)
    async with running(store, player, screen) as pilot:
        app = pilot.app
        for _ in range(steps):
            if len(app.screen_stack) == 1:
                await app.push_screen(screen())
            roll = chance.random()
            if roll < 0.05:
                await pilot.resize_terminal(*chance.choice([(80, 24), (120, 40), (30, 6)]))
            elif roll < 0.2:
                offset = (chance.randrange(app.size.width), chance.randrange(app.size.height - 1))
                await pilot.click(offset=offset, times=chance.choice([1, 2]))
            else:
                for key in chance.choices(keys + _ANYWHERE, k=chance.choice([1, 1, 3])) * chance.choice([1, 1, 2]):
                    app.post_message(events.Key(key, key if len(key) == 1 else None))
                await pilot.pause(0)
            assert app.is_running and not app.failure
            if app.screen_stack[1:] and not isinstance(app.screen_stack[1], screen):
                await app.pop_screen()  # a key meant for this screen reached the home screen
        await pilot.pause()
        await app.workers.wait_for_complete()
        await pilot.pause()
