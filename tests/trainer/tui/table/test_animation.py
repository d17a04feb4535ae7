from textual.geometry import Region

from games.faces import CardFace
from trainer.tui.table.animation import FLIGHT, NEWS, Animator, Banner
from trainer.tui.table.table_surface import HAND, Focus, TableSurface

RIBBON = Region(0, 10, 80, 8)


class Show:
    def __init__(self, motion=True):
        self.now = 0
        self.animator = Animator(motion, lambda: self.now)

    def frame(self, x, zone, viewer=0):
        """The scene's text, with one card lying at column `x`."""
        self.animator.advance()
        for _ in range(2):
            surface = TableSurface(80, 20, Focus(), self.animator.flights)
            surface.plates[0] = Region(0, 0, 5, 3)
            if zone:
                surface.lay(7, CardFace("#2856a0", "🐑", "5"), Region(x, 0, 5, 3), zone)
            self.animator.follow(surface, viewer, 0)
        self.animator.perform(surface, RIBBON)
        return "\n".join("".join(text for text, _ in row) for row in surface.rows)


def test_a_card_that_changes_hands_is_seen_on_its_way():
    show = Show()
    show.frame(10, "mine")
    places = []
    for show.now in (0, FLIGHT / 2, FLIGHT):
        places.append(show.frame(60, "theirs").index("╭"))
    assert places[0] == 10 < places[1] < places[2] == 60
    assert not show.animator.busy


def test_it_is_there_at_once_with_motion_off_or_when_skipped():
    still, skipped = Show(motion=False), Show()
    for show in (still, skipped):
        show.frame(10, "mine")
        show.frame(60, "theirs")
    skipped.animator.clear()
    assert [show.frame(60, "theirs").index("╭") for show in (still, skipped)] == [60, 60]


def test_a_hand_that_is_put_away_does_not_fly_across_the_table():
    show = Show()
    show.frame(10, HAND)
    assert "🐑" not in show.frame(0, None, viewer=None)


def test_a_banner_says_its_words_until_its_time_is_up():
    show = Show(motion=False)
    show.animator.announce(Banner("Stolen!", "[b]Ann[/b] steals a day 3.", "🦊", NEWS), 2)
    assert "[b]Ann[/b] steals a day 3." in show.frame(0, None)
    show.now = 2
    assert "steals" not in show.frame(0, None)
