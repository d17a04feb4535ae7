from playwright.sync_api import expect

from progress.players import add_player
from tests.web_support import words


async def test_a_stream_sends_its_view_at_once_and_again_when_it_changes(phones, player):
    guest = await phones.guest()
    async with phones.listening(guest, "/join/live") as events:
        assert words(await events.next()) == "Me"
        await phones.join(player)
        assert words(await events.next()) == "Me taken"


def test_a_page_follows_its_stream_through_a_restart(store, player, server, browsers):
    add_player(store, "Ann")
    watching = browsers.guest()
    browsers.join("Ann")
    expect(watching.get_by_role("button", name="Ann")).to_be_disabled()
    assert watching.evaluate("isSecureContext") is False
    server.kill()
    expect(watching.locator("#offline")).to_be_visible()
    add_player(store, "Ben")
    server.start()
    expect(watching.get_by_role("button", name="Ben")).to_be_enabled()
    expect(watching.locator("#offline")).to_be_hidden()
