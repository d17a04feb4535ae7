import zipfile

import pytest

from progress.players import add_player, remove_player, rename_player
from tests.web_support import words
from trainer.web import door


@pytest.fixture
def ann(store, player):
    return add_player(store, "Ann")


async def who(phone):
    """The name that the join page says is this phone's; "" for a guest, and None for a stranger."""
    page = await phone.get("/join")
    if "Who are you?" not in page.text:
        return None
    return words(page.text.partition('class="me"')[2].partition(">")[2].partition("</a>")[0])


async def test_the_key_shows_the_names_and_a_tap_takes_one(phones, ann):
    phone = phones.stranger()
    assert "Ann" not in (await phone.get("/")).text
    opened = await phone.get(f"/k/{phones.site.door.key}")
    assert "Ann" in words(opened) and opened.url.path == "/join"
    assert {"httponly", "samesite=lax"} <= set(opened.history[0].headers["set-cookie"].lower().split("; "))
    await phone.post("/join/name", data={"player": ann.uid})
    assert await who(phone) == "Ann"


@pytest.mark.parametrize("key", ["wrong", "é" * 22, "%ff"])
async def test_a_wrong_key_shows_no_name(phones, ann, key):
    phone = phones.stranger()
    refused = await phone.get(f"/k/{key}")
    assert refused.status_code == 403 and "Ann" not in refused.text and not phone.cookies


async def test_a_name_is_taken_until_it_is_given_back(phones, ann):
    first, second = await phones.join(ann), await phones.guest()
    assert "Ann is on another device" in words(await second.post("/join/name", data={"player": ann.uid}))
    assert await who(second) == ""
    await first.post("/join/leave")
    await second.post("/join/name", data={"player": ann.uid})
    assert (await who(first), await who(second)) == ("", "Ann")


async def test_a_restart_keeps_the_devices_and_changes_the_key(phones, ann, home):
    phone, key = await phones.join(ann), phones.site.door.key
    phones.restart()
    assert await who(phone) == "Ann"
    assert (await phones.stranger().get(f"/k/{key}")).status_code == 403
    assert not any(phone.cookies["byheart"].encode() in file.read_bytes() for file in home.iterdir() if file.is_file())


@pytest.mark.parametrize("stored", ["", "{", "7", '[{"id": 1}]', "[[]]", '{"a": 1}'])
async def test_with_the_devices_file_spoilt_everyone_joins_again(phones, ann, home, stored):
    phone = await phones.join(ann)
    (home / "devices.json").write_text(stored)
    phones.restart()
    assert await who(phone) is None
    assert await who(await phones.join(ann)) == "Ann"


async def test_no_backup_holds_a_device(phones, ann, byheart, tmp_path):
    await phones.join(ann)
    [device] = phones.site.door.holders().values()
    assert byheart("backup", tmp_path / "all.byheart").status == 0
    with zipfile.ZipFile(tmp_path / "all.byheart") as backup:
        assert not any(device.id.encode() in backup.read(name) for name in backup.namelist())


async def test_a_device_without_a_name_is_a_stranger_the_next_day(phones, ann, clock):
    guest, phone = await phones.guest(), await phones.join(ann)
    clock.advance(days=1)
    assert (await who(guest), await who(phone)) == (None, "Ann")


async def test_guesses_at_the_code_are_limited_for_the_guesser_alone(phones, ann, clock):
    async def guess(phone, code):
        return (await phone.post("/join/code", data={"code": code})).status_code

    guesser, code = phones.stranger(), phones.site.door.spoken
    assert [await guess(guesser, "x") for _ in range(200)] == [403] * door.GUESSES + [429] * (200 - door.GUESSES)
    assert await guess(guesser, code) == 429
    assert await guess(other := phones.stranger(), code) == 200 and await who(other) == ""
    clock.advance(minutes=1)
    assert await guess(guesser, code) == 200


async def test_many_guessers_pause_the_code_but_not_the_key(phones, ann):
    for _ in range(door.ALL_GUESSES):
        await phones.stranger().post("/join/code", data={"code": "x"})
    assert (await phones.stranger().post("/join/code", data={"code": phones.site.door.code})).status_code == 429
    assert await who(await phones.join(ann)) == "Ann"


async def test_one_address_can_neither_take_every_name_nor_push_guests_out(phones, store):
    television, greedy = await phones.guest(), "198.51.100.200"
    for number in range(door.NAMES_AT_AN_ADDRESS):
        await phones.join(add_player(store, f"Child {number}"), greedy)
    for _ in range(20):
        phone = await phones.guest(greedy)
    assert "too many names" in words(await phone.post("/join/name", data={"player": add_player(store, "Zoe").uid}))
    assert len(phones.site.door.guests()) < 10 and await who(television) == ""


async def test_a_rename_and_a_removal_in_the_terminal_reach_the_phone(phones, store, ann):
    phone = await phones.join(ann)
    rename_player(store, ann, "<i>Anna</i> & co")
    assert await who(phone) == "<i>Anna</i> & co" and "<i>" not in (await phone.get("/join")).text
    remove_player(store, ann)
    assert (await phone.get("/")).url.path == "/join" and await who(phone) == ""
    assert "no longer on the list" in words(await phone.post("/join/name", data={"player": ann.uid}))


async def test_after_a_restore_a_phone_is_the_same_person_or_nobody(phones, store, ann, byheart, tmp_path):
    byheart("backup", tmp_path / "all.byheart")
    kept, lost = await phones.join(ann), await phones.join(add_player(store, "Ben"))
    held = phones.site.part(kind := lambda site: object())
    async with phones.listening(kept, "/join/live") as events:
        await events.next()
        assert byheart("restore", tmp_path / "all.byheart").status == 0
        byheart("players", "add", "Cal")  # who now has the number that Ben had
        assert (await who(kept), await who(lost)) == ("Ann", "")
        assert await events.next() == "reload"
    assert phones.site.part(kind) is not held
    add_player(store, "Dan")  # the server can still write


async def test_the_hosts_page_needs_its_token_and_the_laptop(phones, ann):
    token = phones.site.door.host_token
    assert (await phones.stranger("127.0.0.1").get("/host")).status_code == 403
    assert (await phones.stranger("127.0.0.1").get(f"/host/k/{phones.site.door.key}")).status_code == 403
    phone = await phones.join(ann)
    assert (await phone.get(f"/host/k/{token}")).status_code == 403
    posing = {"Cookie": f"byheart_host={token}", "X-Forwarded-For": "127.0.0.1"}
    assert (await phone.get("/host", headers=posing)).status_code == 403
    page = words(await (await phones.host()).get("/host"))
    assert "1 has joined Ann" in page and phones.site.door.spoken in page


async def test_a_released_name_needs_the_key_again_and_its_stream_ends(phones, ann):
    phone, laptop = await phones.join(ann), await phones.host()
    async with phones.listening(phone, "/join/live") as events:
        await events.next()
        assert "Nobody has joined" in words(await laptop.post("/host/release", data={"player": ann.uid}))
        assert (await events.next(), await events.next()) == ("reload", None)
    assert await who(phone) is None
    assert await who(await phones.join(ann)) == "Ann"


async def test_a_locked_door_keeps_those_inside_and_admits_nobody(phones, player, ann):
    phone, guest, laptop = await phones.join(ann), await phones.guest(), await phones.host()
    await laptop.post("/host/lock", data={"locked": 1})
    assert await who(await phones.guest()) is None
    assert "locked" in words(await phones.stranger().post("/join/code", data={"code": phones.site.door.code}))
    await guest.post("/join/name", data={"player": player.uid})
    assert (await who(phone), await who(guest)) == ("Ann", "")
    await laptop.post("/host/lock", data={"locked": 0})
    assert await who(await phones.join(player)) == "Me"
