"""A short game as its players go through it: what they are offered and shown, and what is recorded."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.challenge_board.clues import Clue, ClueKind
from progress.players import Player
from progress.saved_games import GameResult, game_results, record_result
from progress.schedule.attempts import VEIL, Attempt, Task
from progress.schedule.memories import memories
from progress.schedule.recording import record
from progress.settings import Settings
from progress.storage.store import Store
from trainer.core.puzzles.choices import ALOUD, Contestant, PuzzleChoices
from trainer.core.puzzles.clues import ClueRecitation, question_for
from trainer.core.puzzles.sources import pool_for
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.veil import Due, Veil
from trainer.core.recall.wordings import wording_for
from verses.grading.verdicts import Verdict
from verses.verse import Verse, VerseId


class PuzzlePlay:
    """One game, as `host` chose it. Everyone sees the one screen, so `veil` is for all of its `players`."""

    def __init__(self, store: Store, host: Player, game: str, seeded: bool = False) -> None:
        self.store, self.game, self._host = store, game, host
        choices = PuzzleChoices(store, host, game)
        self.choices, self.contestants = choices.values(), choices.contestants()
        self.players = [each.player for each in self.contestants if each.player]
        self.veil = Veil(store, self.players)
        first, *others = self.players or [host]
        pool = pool_for(store, first, self.choices["verses"], others)
        # What is due changes with play, and must not change a seeded puzzle.
        self.pool = replace(pool, wanted=frozenset()) if seeded else pool

    def recall(self, offer: Due) -> Recitation:
        """The review of a due verse, before the game shows it. The others look away."""
        usual, verses = offer.player.settings, (offer.memory.verse,)
        question = Question(verses, self.game, detail=VEIL, prompt=usual.prompt, way=usual.way, level=usual.level)
        return Recitation(self.store, offer.player, question)

    def _onlookers(self, contestant: Contestant) -> list[Player]:
        return [player for player in self.players if player != contestant.player]

    def _worded(self, contestant: Contestant, clue: Clue) -> Clue:
        """A verse is quoted in the contestant's own wording."""
        if clue.kind is ClueKind.QUOTE and contestant.player:
            return replace(clue, verse=wording_for(self.store, contestant.player, clue.verse.id))
        return clue

    def open_clue(self, contestant: Contestant, clue: Clue) -> list[Due]:
        """Record what the clue shows, and give the recalls to offer first: a quotation's verdict shows its words."""
        self.veil.seen([clue.verse] if clue.cues_verse else [])
        quoted = [self._worded(contestant, clue).verse] if clue.kind is ClueKind.QUOTE else []
        return self.veil.among(self._onlookers(contestant)).offers(*quoted)

    def answer(self, contestant: Contestant, clue: Clue) -> Recitation:
        """For a clue that has no choices to pick from."""
        player, several = contestant.player, len(self.contestants) > 1
        usual = player.settings if player else Settings(level=self._host.settings.level)
        question = question_for(self._worded(contestant, clue), usual, self.choices["answers"] == ALOUD)
        return ClueRecitation(self.store, player, question, onlookers=self._onlookers(contestant), contested=several)

    def practised(
        self, contestant: Contestant, verse: Verse, detail: str, right: bool, helps: int = 0, shown: bool = True
    ) -> None:
        """Store an answer that was picked, not recited."""
        verdict = Verdict.PASS if right else Verdict.FAIL
        if contestant.player:
            attempt = Attempt(verse, verdict, self.game, Task.PUZZLE, detail, helps=helps, shown=shown)
            record(self.store, contestant.player, attempt)
        self.veil.seen([verse] if shown else [])

    def end(self, scores: Sequence[int]) -> int | None:
        """Record the result, and give a lone player's best score before it."""
        best = None
        with self.store.writing():
            for contestant, score in zip(self.contestants, scores, strict=True):
                if player := contestant.player:
                    earlier = (each for _, each in game_results(self.store, player) if each.game == self.game)
                    best = max((each.score for each in earlier if each.seats == 1), default=None)
                    won = score == max(scores) if len(scores) > 1 else None
                    record_result(self.store, player, GameResult(self.game, won, score, len(scores)))
        return best

    def not_added(self, verses: Iterable[Verse]) -> list[tuple[Player, VerseId]]:
        """Each player's verses among these that they are not yet learning."""
        ids = {verse.id for verse in verses}
        return [(each, id) for each in self.players for id in sorted(ids - memories(self.store, each, ids).keys())]
