"""The album: a page of cards at a time, and one card with its words."""

from starlette.responses import Response

from progress.schedule.memories import memory_of
from trainer.core.album import AlbumCard, OpenAlbum, Tally, colours, next_step
from trainer.core.drill.offers import Work
from trainer.core.recall.veil import Veil
from trainer.core.recall.voice import pronounceable
from trainer.core.translations.credits import language_of
from trainer.core.verse_list.adding import add_met
from trainer.web.pages.drill import begin
from trainer.web.routing import Refused, Routes, Visit, Who

routes = Routes()


@routes.get("/album")
async def album_page(visit: Visit) -> Response:
    album = OpenAlbum(visit.store, visit.player)
    pages, first = album.pages, album.first
    number = visit.query.number("page", next((n for n, page in enumerate(pages) if first in page.cards), 0))
    if number not in range(len(pages)):
        raise Refused("The album has no such page.", 404)
    return visit.page(
        "album.html", pages=pages, number=number, nearest=album.nearest, total=album.total, tally=Tally.of
    )


def _find(visit: Visit, verse: str, page: int) -> tuple[int, AlbumCard]:
    """A verse may have a card in both games, and then the one on `page` is meant."""
    pages = enumerate(OpenAlbum(visit.store, visit.player).pages)
    found = {number: card for number, each in pages for card in each.cards if card.verse.osis == verse}
    if not found:
        raise Refused("The album has no such card.", 404)
    number = page if page in found else min(found)
    return number, found[number]


@routes.get("/album/card")
async def card_page(visit: Visit) -> Response:
    store, player = visit.store, visit.player
    number, card = _find(visit, visit.query.text("verse"), visit.query.number("page", 0))
    words, memory = Veil(store, [player]).words(card.verse), memory_of(store, player, card.verse)
    reference = memory.verse.reference if memory else str(card.verse)
    translation = memory.verse.translation if memory else player.settings.translation
    return visit.page(
        "album_card.html",
        number=number,
        card=card,
        reference=reference,
        words=words,
        translation=translation,
        heard=pronounceable(f"{reference}. {words or Veil.HIDDEN}", language_of(translation)),
        hidden=Veil.HIDDEN,
        next_step=next_step(store, player, card),
    )


@routes.post("/album/card")
async def learn(visit: Visit) -> Response:
    _, card = _find(visit, visit.form.text("verse"), 0)
    add_met(visit.store, visit.player, [card.verse])
    begin(visit, Work([card.verse]))
    return visit.redirect("/drill")


@routes.get("/album/colours.css", Who.ANYONE)
async def card_colours(visit: Visit) -> Response:
    """A class for each, since the policy allows no style in a page."""
    rules = "".join(f".hue-{colour[1:]} {{ --hue: {colour}; }}\n" for colour in colours())
    return Response(rules, media_type="text/css", headers={"Cache-Control": "max-age=3600"})
