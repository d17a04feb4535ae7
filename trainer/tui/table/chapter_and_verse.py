"""Chapter and Verse on screen: each seat's blessings, and its chapters as stacks with a meter towards a book."""

from functools import cached_property

from textual.content import Content
from textual.geometry import Region

from games.chapter_and_verse.books import BOOK, CHAPTERS, Place
from games.chapter_and_verse.cards import THEMES, Card, Theme
from games.chapter_and_verse.colours import THEME_COLOURS, THEME_INKS
from games.chapter_and_verse.pictures import picture_of
from games.chapter_and_verse.pointers import Pointer, pointers
from games.chapter_and_verse.view import View
from trainer.core.phrasing import count
from trainer.tui.drawing.cards import Edge, Face
from trainer.tui.drawing.surface import Ink, first_that_fits
from trainer.tui.table.scene import DANGER, FAINT, GOOD, STRONG, TEXT, Scene, bands, columns, shares
from trainer.tui.table.stage import BAD_NEWS, GOOD_NEWS, NEWS
from trainer.tui.table.tabletop import Tabletop

_MAT, _LIT_MAT = "#0b3319", "#1f7a3c"
_HEARTS = Ink("#ff8a8a", manner="bold")
_METER = BOOK + 5  # with its symbol and its total


class ChapterAndVerseTabletop(Tabletop[View, Card]):
    GOAL = "Books win hearts. Fill yours!"
    HELP = """\
The themes are ▲ action, ■ doctrine, ● faith, ◆ history and ✚ trials. A card's cost is at its top right. A ★ marks \
the chapters that make a book for you now, and a ! one of yours that an opponent can use. B completes a book; C also \
clears opponents’ chapters that it does not need."""
    KEYS = {
        "goal": "Each ♡ is a blessing to win. The themes are ▲ action, ■ doctrine, ● faith, ◆ history and ✚ trials. "
        "If you are ever unsure, press H for a hint.",
        "Play": "A card adds its big number, and the small ones at its top left. Its cost is at the top right. "
        "Choose one with ← and →, then press 1, 2 or 3 for a chapter.",
        "Recite": "Press R. The dots on a card show how far you have come with its verse.",
        "Sacrifice": "Choose it, and press S.",
        "CompleteBook": "The chapters are marked ★. Press B.",
        "Challenge": "Press the key on the “Quote it!” button.",
        "Allow": "Press N to let it be played.",
    }
    BANNERS = {
        "challenge": ("📣", NEWS),
        "quote-right": ("👏", GOOD_NEWS),
        "quote-wrong": ("🍂", BAD_NEWS),
        "beaten": ("⚡", GOOD_NEWS),
        "book": ("📖", GOOD_NEWS),
    }

    def printed(self, card: Card) -> Face:
        (theme, number), *others = card.themes
        return Face(
            THEME_COLOURS[theme],
            picture_of(card.verse),
            str(number),
            theme.symbol,
            " ".join(f"{other.symbol}{n}" for other, n in others),
            card.cost,
            name=(card.effect.keyword or "✦ Effect") if card.effect else "",
            effect=f"✦ {card.effect}" if card.effect else "",
        )

    @cached_property
    def _pointers(self) -> dict[Place, Pointer]:
        return {} if self.sight.seat is None else pointers(self.view, self.names, self.view.hand)

    def _hearts(self, seat: int) -> str:
        left = self.view.seats[seat].blessings
        return "♥" * (self.view.settings.blessings - left) + "♡" * left

    def draw_table(self, scene: Scene, region: Region) -> None:
        plate = min(max(region.width // 7, 16), 26)
        for seat, band in zip(self.seats, bands(region, shares(region.height, len(self.names))), strict=True):
            player, (name, rest) = self.view.seats[seat], band.split_vertical(plate)
            hearts, to_go = self._hearts(seat), f"{player.blessings} to go"
            facts = [(first_that_fits(plate - 2, " ".join(hearts), hearts), _HEARTS), (to_go, TEXT)]
            if band.height < 4:
                facts = [(first_that_fits(plate - 1, f"{hearts} {to_go}", to_go), _HEARTS)]
            self.draw_plate(scene, name, seat, facts, player.hand)
            for space, mat in enumerate(columns(rest, shares(rest.width, CHAPTERS))):
                self._draw_chapter(scene, mat.shrink((0, 0, int(band.height > 5), 1)), (seat, space))

    def _draw_chapter(self, scene: Scene, mat: Region, place: Place) -> None:
        chapter, playing, lit = (
            self.view.seats[place[0]].chapters[place[1]],
            self.view.playing,
            place in scene.focus.lit,
        )
        cards, label = list(chapter.cards), f"chapter {place[1] + 1}"
        if playing and place == (playing.card.owner, playing.chapter) and playing.card not in cards:
            cards.append(playing.card)
        if not cards:
            if lit:
                scene.fill(mat, _LIT_MAT)
            scene.outline(mat, f"▸ {label} ◂" if lit else label, *((STRONG, Edge.LIT) if lit else ()))
            if mat.height >= 5:
                scene.centre(mat, (mat.height + 1) // 2, "░" * BOOK, FAINT)
            return
        scene.fill(mat, _LIT_MAT if lit else _MAT)
        themes = sorted((theme for theme in THEMES if chapter.totals[theme]), key=lambda theme: -chapter.totals[theme])
        pointer = self._pointers.get(place) or (
            Pointer("⌂ Safe from opponents", "⌂ safe") if chapter.sheltered else None
        )
        if mat.width >= 2 * _METER + 6 and mat.height >= 4:
            stack, facts = mat.shrink((0, 0, 1, 0)).split_vertical(mat.width - _METER - 2)
            facts, metered = facts.shrink((1, 0, 0, 1)), themes[: mat.height - 2]
        else:
            stack, facts = mat.shrink((0, 0, int(mat.height > 2), 0)).split_horizontal(-max((mat.height - 2) // 3, 1))
            metered = themes[: facts.height]
        for row, theme in enumerate(metered):
            _draw_meter(scene, facts.x + 1, facts.y + row, theme, chapter.totals[theme])
        used = self._draw_stack(scene, stack.shrink((0, 3 * (stack.right == mat.right), 0, 0)), cards, place)
        foot = Region(mat.x, mat.bottom - 1, mat.width, 1) if mat.height > 2 else stack.shrink((0, 3, 0, used))
        scene.write(mat.right - 3, mat.y, f"ch{place[1] + 1}", STRONG if lit else FAINT)
        if pointer:
            words = first_that_fits(foot.width, pointer.words, pointer.brief, pointer.brief[0])
            scene.centre(foot, 0, words, DANGER if pointer.danger else GOOD)
        else:
            rest = [f"{theme.symbol}{chapter.totals[theme]}" for theme in themes[len(metered) :]]
            named = f"{themes[0].symbol} {themes[0].label}" if themes else ""
            ways = (f"{named}, {' '.join(rest)}".strip(" ,"), " ".join(rest), *rest)
            scene.centre(foot, 0, first_that_fits(foot.width, *ways), TEXT)

    def _draw_stack(self, scene: Scene, region: Region, cards: list[Card], place: Place) -> int:
        """The top card is whole, and the others show what there is room for. Gives the columns that they take."""
        height, x = region.height, region.x
        whole = {1: 4, 2: 3}.get(height, height + 5)
        top = max(min(whole, region.width - min(whole, 4) * (len(cards) - 1)), min(whole, region.width // len(cards)))
        under = min(whole, (region.width - top) // max(len(cards) - 1, 1))
        for card, width in zip(cards, [under] * (len(cards) - 1) + [top], strict=True):
            scene.lay(card.id, self.face(card), Region(x, region.y, width, height), place)
            x += width
        return x - region.x

    def sheet(self) -> Content:
        width = max(map(len, self.names)) + 2
        lines = [
            Content(name).truncate(width, pad=True)
            + Content.styled(f"{self._hearts(seat):9}", "$text-error")
            + f" {count(self.view.seats[seat].blessings, 'blessing')} to go"
            for seat, name in enumerate(self.names)
        ]
        return Content("\n").join([*lines, Content.styled("The first to take their last blessing wins.", "dim")])


def _draw_meter(scene: Scene, x: int, y: int, theme: Theme, total: int) -> None:
    ink = Ink(THEME_INKS[theme], manner="bold")
    x = scene.write(x, y, f"{theme.symbol} {'█' * min(total, BOOK)}", ink)
    scene.write(scene.write(x, y, "░" * (BOOK - total), FAINT), y, f" {total}", ink)
