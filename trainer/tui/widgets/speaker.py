"""A widget's voice."""

from textual.binding import Binding
from textual.widget import Widget

from trainer.core.recall.voice import Voice
from trainer.core.refusals import on_refusal

HEAR = Binding("ctrl+s", "hear", "Hear it")
_SECONDS_TO_FAIL = 1.5


class Speaker:
    """Its owner calls `stop` on moving on. Trouble with what nobody asked to hear is told only once."""

    def __init__(self, owner: Widget) -> None:
        self._owner, self._voice, self._warned = owner, Voice(), False
        self.stop = self._voice.stop

    def say(self, text: str, translation: str, asked: bool = True) -> None:
        def warn(trouble: object) -> None:
            if trouble and (asked or not self._warned):
                self._warned = True
                self._owner.notify(str(trouble), severity="warning", markup=False, timeout=12)

        self.stop()
        if text:
            with on_refusal(warn):
                self._voice.say(text, translation)
                self._owner.set_timer(_SECONDS_TO_FAIL, lambda: warn(self._voice.trouble))
