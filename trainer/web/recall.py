"""The one recall component: what a page may show of a `Recitation`, and what a posted form does to it.

A page links `recall.css` and `recall.js`, and draws `box_for(recitation)` with the macro in `recall.html`. Its route:

    acted = box_for(recitation).act(visit.form)
    if acted.reply is not None:
        return JSONResponse(acted.reply)
    if acted.go_on:
        ...  # the verdict has been seen
    return visit.redirect(page)

Whose recitation it is, and who may overrule it, is for the route to check.
"""

import re
import secrets
import weakref
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from progress.schedule.attempts import Task
from trainer.core.recall import feedback, hearing
from trainer.core.recall.live_words import LiveWords
from trainer.core.recall.marked_text import legend, marked_pieces, spoken_marks
from trainer.core.recall.recitation import Awaiting, Recitation
from trainer.core.recall.voice import pronounceable
from trainer.core.refusals import on_refusal
from trainer.web.forms import Fields
from verses.errors import ByHeartError
from verses.grading.levels import refuse_if_too_long
from verses.words import words

HELP_KEY = "\t"  # among live first letters, so that a help keeps its place between the keys
STALE = {"stale": True}  # the reply to a script whose question has passed: it fetches the page again
_SCRIPTS = ("keys", "help", "hear")
_MOST_KEYS = 200  # in one post


class Acted(NamedTuple):
    """`reply` is JSON for the script, where the page stays as it is. With `go_on`, the learner has seen the verdict."""

    reply: Mapping[str, Any] | None = None
    go_on: bool = False


def wants_reply(form: Fields) -> bool:
    """Whether the script posted it, and so takes JSON: `STALE`, if there is no recitation to hand it to."""
    return form.text("do") in _SCRIPTS


def numbers(form: Fields, name: str) -> list[int]:
    return [int(found) for found in re.findall("[0-9]{1,6}", form.text(name))]


class RecallBox:
    """A form names the `version` that it was drawn from, and keys their place, so nothing posted twice acts twice."""

    NO_PASTING, NO_TAKING_BACK = feedback.NO_PASTING, feedback.NO_TAKING_BACK

    def __init__(self, recitation: Recitation) -> None:
        self._recitation = weakref.ref(recitation)
        self.id, self._turn = secrets.token_hex(8), 0
        self.keys = self.typed = self._note = ""
        self._words = LiveWords(recitation.question, recitation.live) if recitation.live else None

    @property
    def recitation(self) -> Recitation:
        recitation = self._recitation()
        assert recitation is not None
        return recitation

    @property
    def version(self) -> str:
        return f"{self.id}.{self._turn}.{self.recitation.awaiting.value}"

    def act(self, form: Fields) -> Acted:
        """A form that is out of date changes nothing. A refusal becomes the `note`."""
        do, current = form.text("do"), form.text("box") == self.id
        if not current or not self._take_keys(form):
            return Acted(STALE if wants_reply(form) else None)
        if do == "keys":
            return Acted(self._reply(since=form.number("since", 0)))
        if do == "hear":
            held = hearing.holds_back(self.recitation) and self.recitation.grade is None
            return Acted({"say": pronounceable(hearing.hear(self.recitation)), "note": hearing.HELD_BACK * held})
        if do == "help":
            with on_refusal(self._refuse):
                self._help(form)
            return Acted(self._reply())
        if form.text("turn") == self.version:
            if do == "go":
                return Acted(go_on=self.recitation.done)
            self._turn, self._note = self._turn + 1, ""
            with on_refusal(self._refuse):
                self._do(do, form)
        return Acted()

    def _help(self, form: Fields) -> None:
        """Helps have a count of their own, so that an answer sent close behind one is not out of date."""
        recitation = self.recitation
        if self.way in ("typed", "bank") and form.number("helps", 0) == len(recitation.helped):
            self.typed = form.text("typed")
            word = recitation.help(recitation.question.spelt_out(self.typed) + " " * (self.way == "bank"))
            self._note = f"Next word: “{word}” ({feedback.helps_so_far(recitation)})" if word else "That was the end."

    def _refuse(self, error: ByHeartError) -> None:
        self._note = str(error)

    def _do(self, do: str, form: Fields) -> None:
        recitation = self.recitation
        typed = "" if self.way == "live" else form.text("typed")
        match do, self.way:
            case "enter", "typed" | "bank" | "retype":
                recitation.enter(typed, finished=True)
                self.typed = ""
            case "give-up", way if way != "done":
                recitation.give_up(typed if way in ("typed", "bank") else "")
            case "listen", "listener":
                recitation.show_listener()
            case "right" | "not-yet", "marks":
                recitation.witness(do == "right", numbers(form, "missed"))
            case "overrule", _:
                recitation.overrule()
            case _:
                raise ByHeartError("That cannot be done with this question just now.")

    def _take_keys(self, form: Fields) -> bool:
        """Those that are new. False if they do not follow on from the keys so far, as when another tab has typed."""
        keys, at = form.text("keys")[:_MOST_KEYS], form.number("at", 0)
        if not keys or self.way != "live":
            return True
        if not 0 <= at <= len(self.keys) or not keys.startswith(self.keys[at : at + len(keys)]):
            return False
        for key in keys[len(self.keys) - at :]:
            if self.recitation.done:
                break
            self.keys, self._note = self.keys + key, ""
            with on_refusal(self._refuse):
                refuse_if_too_long(self.keys)
                if key == HELP_KEY:
                    self.recitation.reveal()
                else:
                    self.recitation.press(key)
        return True

    def _reply(self, since: int | None = None) -> dict[str, Any]:
        reply = {"helps": len(self.recitation.helped), "note": self.note, "done": self.recitation.done}
        if since is None or self.recitation.done:
            return reply
        return reply | {"at": len(self.keys), "reached": self.reached, "slots": self.slots(since), "draft": self._draft}

    @property
    def _draft(self) -> str:
        """Keys that the browser may send again if this question is put afresh: only while nothing has been stored."""
        return self.keys if self.recitation.question.task is Task.VERSE and not self.recitation.recorded else ""

    # What the template draws

    @property
    def way(self) -> str:
        """Which form of the component this is."""
        recitation = self.recitation
        if recitation.awaiting is Awaiting.ANSWER:
            return "live" if recitation.live else "bank" if recitation.question.bank else "typed"
        return "done" if recitation.done else recitation.awaiting.name.lower()

    @property
    def likeness(self) -> str:
        """The same for this question in another run of the server, so that a draft outlives a restart."""
        question, player = self.recitation.question, self.recitation.player
        shown = (player and player.uid, self.way, question.heading, question.lead, question.shown_cue, question.bank)
        return sha256(repr(shown).encode()).hexdigest()[:16]

    @property
    def cue(self) -> str:
        fills = self.way == "live" and self._words and self._words.fills_cue
        return "" if fills else self.recitation.question.shown_cue

    @property
    def cue_pieces(self) -> list[str]:
        """Words and blanks, by turns."""
        return re.split("(_+)", self.cue)

    @property
    def reached(self) -> int:
        return self.recitation.live.reached if self.recitation.live else 0

    def slots(self, since: int = 0) -> list[tuple[int, list[tuple[str, str]]]]:
        live = self._words
        drawn = ((slot.place, live.pieces(slot)) for slot in live.slots if slot.place >= since) if live else ()
        return [(place, [piece for piece in pieces if piece[0]]) for place, pieces in drawn if pieces]

    @property
    def instruction(self) -> str:
        return "Tap the missing words, in order" if self.way == "bank" else feedback.instruction(self.recitation)

    @property
    def note(self) -> str:
        recitation = self.recitation
        if self._note or self.way not in ("live", "retype"):
            return self._note
        if recitation.live and recitation.live.astray:
            return "Press Space for the next word."
        return feedback.keys_so_far(recitation) if self.way == "live" else feedback.retype_request(recitation)

    @property
    def unasked(self) -> str:
        return pronounceable(hearing.unasked(self.recitation))

    def to_mark(self) -> Iterator[tuple[str, int | None]]:
        """The answer for its listener, in pieces. A word that can be marked has its place."""
        question, done = self.recitation.question, 0
        if question.wants_reference:
            yield question.where, None
            return
        for place, word in enumerate(words(question.answer)):
            yield question.answer[done : word.start], None
            yield word.text, place
            done = word.end
        yield question.answer[done:], None

    @property
    def verdict(self) -> "Judged":
        recitation = self.recitation
        text, marks = ("", ()) if recitation.question.wants_reference else recitation.marked
        pieces = [(piece, f"{result or ''}{' typed' * typed}") for piece, result, typed in marked_pieces(text, marks)]
        notes = " ".join(filter(None, (feedback.cause(recitation), feedback.consequence(recitation))))
        return Judged(feedback.verdict(recitation), notes, pieces, legend(marks), " ".join(spoken_marks(marks)))


class Judged(NamedTuple):
    """`pieces` are the marked verse, each with its classes. `slips` say the same to a screen reader."""

    words: str
    notes: str
    pieces: list[tuple[str, str]]
    legend: str
    slips: str


_boxes: dict[int, RecallBox] = {}


def box_for(recitation: Recitation) -> RecallBox:
    """The same one for as long as the recitation lives."""
    if id(recitation) not in _boxes:
        _boxes[id(recitation)] = RecallBox(recitation)
        weakref.finalize(recitation, _boxes.pop, id(recitation), None)
    return _boxes[id(recitation)]
