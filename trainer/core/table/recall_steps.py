"""The steps around a person's or a bot's recall: the offers before it, the question, and what follows."""

from collections.abc import Callable
from functools import partial

from games.engine import Action, Asks, GamePreset, Reason, Recall, RecallResult, Withdraw, knows, seeded
from progress.plan.ladder import GameRung
from progress.schedule.scheduling import Effect
from trainer.core.recall.recitation import Recitation
from trainer.core.table import recalls
from trainer.core.table.choices import PACES
from trainer.core.table.opponents import BOT_RECALL
from trainer.core.table.seats import in_person
from trainer.core.table.state import TableState
from trainer.core.table.steps import (
    BotStep,
    Moment,
    Occasion,
    OfferStep,
    Open,
    RecallStep,
    Reply,
    Then,
    going_on,
    refuse,
)
from verses.verse import Verse

_SECONDS_A_WORD = 0.25  # to read a verse that a bot recites, at the normal pace
_SECONDS_A_SPOKEN_WORD = 0.5
_VERDICT_SECONDS = 3


class TableWithRecalls(TableState):
    _rest = False  # whether a bot has just done something that the others should have time to see

    @property
    def everyone(self) -> frozenset[int]:
        return frozenset(self.people)

    def _seconds(self, beats: float) -> float:
        return PACES[self.choices.pace] * beats

    def _reading_time(self, text: str) -> float:
        """In seconds, at the normal pace. The voice is slower than the eye."""
        is_spoken = any(player.settings.reads_aloud for player in self.people.values())
        return len(text.split()) * (_SECONDS_A_SPOKEN_WORD if is_spoken else _SECONDS_A_WORD)

    def verdict_seconds(self, recitation: Recitation) -> float:
        """How long a verdict stays before it goes by. A miss or an overrule leaves time to read the verse."""
        if recitation.passed and not recitation.overruled:
            return _VERDICT_SECONDS
        return 2 * _VERDICT_SECONDS + self._reading_time(recitation.question.text)

    def _offer(
        self, verse: Verse, viewers: frozenset[int], then: Then = lambda: None, optional: bool = False, prize: str = ""
    ) -> Open | None:
        """Before these people are shown a verse, each is offered any review that it would spoil."""
        if not (self.choices.recall_checks and (offers := self.veil(sorted(viewers)).offers(verse))):
            return None
        seat, own = next(seat for seat in viewers if self.people[seat] == offers[0].player), offers[0].memory.verse
        recall = self.game.recall
        # An offer must not name the reference that is about to be asked for.
        unnamed = recall and recall.seat in self.people and recalls.next_part(self, recall) is Asks.REFERENCE
        card = f"{recall.cue[:1].upper()}{recall.cue[1:]}" if recall and unnamed else ""
        stakes = f"{prize}It counts as your review, and a miss costs nothing in the game."

        def chosen(reply: Reply) -> Open | None:
            if reply is Reply.SKIP:
                self.veil([seat]).lift(own)
                return then()
            if reply is not Reply.GO_ON:
                refuse(reply)
            recitation = recalls.offered(self, seat, own, card, bool(prize))
            step = RecallStep(
                "A due verse", stakes, recitation, seat=seat, viewers=frozenset([seat]), optional=optional
            )
            return going_on(step, then)

        words = f"{self.addressing(seat)}{card or own.reference} is due for you, and is about to be shown."
        return OfferStep(f"{words} Try it first? {stakes}", seat=seat, viewers=viewers, optional=optional), chosen

    def _show_everyone(self, verse: Verse) -> None:
        self.veil(self.people).lift(verse)
        self.veil(self.people).seen([verse])
        self.meet(self.people, verse.id)

    def _person_recalls(self, recall: Recall, part: Asks, read: bool = False) -> Open:
        seat, verse, rung = recall.seat, self.wording(recall.seat, recall.verse), recalls.rung_for(self, recall)
        # Giving the text is itself the reciter's review. Being shown some of it, or all, is not.
        cued = recall.asks is Asks.REFERENCE or (part is Asks.TEXT and rung is not GameRung.MEMORY)
        if cued or part is Asks.TEXT:
            if offer := self._offer(verse, self.everyone if cued else self.everyone - {seat}):
                return offer
            if cued:
                self._show_everyone(verse)
        self._rest, chosen = False, recall.reason is Reason.RECITE
        # A verse may have been only a card to play. From a bot, or to a child, a challenge would then be a trap.
        unfair = recall.challenger not in self.people or self.choices.preset is GamePreset.YOUNG
        untried = recall.reason is Reason.QUOTE_IT and unfair and rung is GameRung.GAPS
        untried = untried and not self.study_progress(seat, recall.verse).tries
        # A child who cannot read has no cue but the voice, so they hear the verse first until it is asked from memory.
        echoed = chosen and self.people[seat].settings.reads_aloud and rung is not GameRung.MEMORY
        if (rung is GameRung.PICK or echoed or (untried and recall.asks is Asks.TEXT)) and not read:
            note = "Read it, out loud if you can. Then some words go missing, and you pick them."
            if echoed:
                note = "Say it back. Then say it to a grown-up."
            elif untried:
                note = "You are challenged on a verse that is new to you, so read it first. Then some words go missing."
            moment = Moment(
                Occasion.CARD,
                verse.reference,
                verse.text,
                note,
                then="I’m ready",
                card=recall.card,
                seat=seat,
                viewers=self.everyone,
                optional=chosen,
            )
            opened = going_on(moment, partial(self._person_recalls, recall, part, read=True))
            return self._or_withdrawing(opened) if chosen else opened
        title, stakes = recalls.stakes(self, recall, rung)
        recitation = recalls.recitation_for(self, recall, part, rung)
        shown = rung if self.game.teaching and part is Asks.TEXT else None
        passed = self.study_progress(seat, recall.verse).passed
        handicap = recalls.handicap_note(recitation.question)
        step = RecallStep(
            title,
            f"{stakes} {handicap}".strip(),
            recitation,
            recall.card,
            shown,
            passed,
            handicap,
            seat=seat,
            viewers=self.everyone,
            optional=chosen,
        )

        opened = going_on(step, partial(self._after_verdict, recall, recitation))
        return self._or_withdrawing(opened, lambda: not recitation.recorded) if chosen else opened

    def _open_verdict(self, recall: Recall) -> Open | None:
        """In a game that was resumed, the verdict that the table had not yet let pass."""
        if (recitation := recalls.reopened(self, recall)) is None:
            return None
        title, _ = recalls.stakes(self, recall, recalls.rung_for(self, recall))
        step = RecallStep(title, "", recitation, recall.card, seat=recall.seat, viewers=self.everyone)
        return going_on(step, partial(self._after_verdict, recall, recitation))

    def _after_verdict(self, recall: Recall, recitation: Recitation) -> Open | None:
        self.verdict = None
        if recitation.recorded[0].effect is not Effect.STARTED:
            return None
        title, seconds = f"{recitation.question.verses[0].reference} is learnt!", self._seconds(3)
        words = in_person(f"{self.names[recall.seat]} has it by heart.", self.names)
        return going_on(
            Moment(Occasion.LEARNT, title, words, seconds=seconds, card=recall.card, seat=None, viewers=self.everyone)
        )

    def _or_withdrawing(self, opened: Open, untouched: Callable[[], bool] = lambda: True) -> Open:
        """Let the player go back from a recital that they chose. Once they have begun to answer, it is a miss."""

        def chosen(reply: Reply) -> Open | None:
            if reply is not Reply.BACK:
                return opened[1](reply)
            if untouched():
                self._apply(Withdraw())
            elif isinstance(opened[0], RecallStep) and not opened[0].recitation.done:
                opened[0].recitation.give_up()
            return None

        return opened[0], chosen

    def _bot(self, seat: int, think: Callable[[], Action], then: Then = lambda: None) -> Open:
        def chosen(action: Action) -> Open | None:
            told = len(self.game.log)
            self._apply(action)
            self._rest = len(self.game.log) > told
            return then()

        return BotStep(think, self._seconds(1 if self._rest else 0), seat=seat, viewers=frozenset()), chosen

    def _bot_recalls(self, recall: Recall) -> Open:
        seat, teaching, verse = recall.seat, self.game.teaching, self.wording(None, recall.verse)
        if self.beaten_by is not None:
            return self._bot(seat, partial(RecallResult, False, True, self.beaten_by))
        name, chance = self.names[seat], BOT_RECALL[self.bots[seat]]
        afresh = seeded(self.seed, "recall", self.decisions).random() < chance
        known = knows(self.seed, seat, verse.id, chance) if teaching else afresh
        prize = ""
        if teaching and recall.reason is Reason.RECITE:
            prize = f"Beat {name} to it, and its reward is yours! "
        if (known or prize) and (offer := self._offer(verse, self.everyone, prize=prize)):
            return offer

        def recited() -> Open:
            title, text = f"{name} cannot remember {verse.reference}.", ""
            if known:
                title, text = f"{name} recites {verse.reference}", verse.text
                self._show_everyone(verse)
            self._rest = False
            seconds = self._seconds(2 + self._reading_time(text) / PACES["normal"])
            return going_on(
                Moment(
                    Occasion.RECITAL, title, text, seconds=seconds, card=recall.card, seat=None, viewers=self.everyone
                )
            )

        return self._bot(seat, partial(RecallResult, known, known), recited)
