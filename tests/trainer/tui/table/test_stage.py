from textual.geometry import Region

from games.faces import Face
from trainer.tui.table.scene import HAND, Focus, Scene
from trainer.tui.table.stage import FLIGHT, NEWS, Banner, Stage

RIBBON = Region(0, 10, 80, 8)


class Show:
    def __init__(self, motion=True):
        self.now = 0
        self.stage = Stage(motion, lambda: self.now)

    def frame(self, x, zone, viewer=0):
        """The scene's text, with one card lying at column `x`."""
        self.stage.advance()
        for _ in range(2):
            scene = Scene(80, 20, Focus(), self.stage.flights)
            scene.plates[0] = Region(0, 0, 5, 3)
            if zone:
                scene.lay(7, Face("#2856a0", "🐑", "5"), Region(x, 0, 5, 3), zone)
            self.stage.follow(scene, viewer, 0)
        self.stage.perform(scene, RIBBON)
        return "\n".join("".join(text for text, _ in row) for row in scene.rows)


def test_a_card_that_changes_hands_is_seen_on_its_way():
    show = Show()
    show.frame(10, "mine")
    places = []
    for show.now in (0, FLIGHT / 2, FLIGHT):
        places.append(show.frame(60, "theirs").index("╭"))
    assert places[0] == 10 < places[1] < places[2] == 60
    assert not show.stage.busy


def test_it_is_there_at_once_with_motion_off_or_when_skipped():
    still, skipped = Show(motion=False), Show()
    for show in (still, skipped):
        show.frame(10, "mine")
        show.frame(60, "theirs")
    skipped.stage.clear()
    assert [show.frame(60, "theirs").index("╭") for show in (still, skipped)] == [60, 60]


def test_a_hand_that_is_put_away_does_not_fly_across_the_table():
    show = Show()
    show.frame(10, HAND)
    assert "🐑" not in show.frame(0, None, viewer=None)


def test_a_banner_says_its_words_until_its_time_is_up():
    show = Show(motion=False)
    show.stage.announce(Banner("Stolen!", "[b]Ann[/b] steals a day 3.", "🦊", NEWS), 2)
    assert "[b]Ann[/b] steals a day 3." in show.frame(0, None)
    show.now = 2
    assert "steals" not in show.frame(0, None)
