"""Reading aloud, with the system's own voice. The words go to its standard input, and never through a shell."""

import re
import shutil
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from typing import IO

from verses.errors import ByHeartError

_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech;"
    " $words = (New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)).ReadToEnd();"
    " (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak($words)"
)
_PROGRAMS: dict[str, list[tuple[str, ...]]] = {
    "darwin": [("say",)],
    "win32": [("powershell", "-NoProfile", "-NonInteractive", "-Command", _POWERSHELL)],
}
_ELSEWHERE: list[tuple[str, ...]] = [
    ("espeak-ng", "-s", "145", "--stdin"),
    ("espeak", "-s", "145", "--stdin"),
    ("spd-say", "--wait", "--pipe-mode"),
]
_HOW_TO_GET_ONE = {
    "darwin": "It comes with macOS, as /usr/bin/say: add that folder to your PATH.",
    "win32": "It comes with Windows PowerShell: add powershell.exe to your PATH.",
}
_ORDINALS = {"1": "First", "2": "Second", "3": "Third"}


class Voice:
    """Says one thing at a time, in the background, and falls silent when it is dropped or the program ends."""

    def __init__(self) -> None:
        self._speaking: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None

    def say(self, text: str) -> None:
        self.stop()
        command = _command()
        # A pipe could fill, and then would block.
        with tempfile.TemporaryFile() as words:
            words.write(f"{pronounceable(text)}\n".encode(errors="replace"))
            words.seek(0)
            errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the process)
            try:
                process = subprocess.Popen(command, stdin=words, stdout=subprocess.DEVNULL, stderr=errors)
            except OSError as error:
                errors.close()
                raise ByHeartError(f"The voice, {command[0]}, would not start: {error.strerror}.") from None
        self._speaking = process, errors
        self._end = weakref.finalize(self, _silence, process, errors, command[0])

    def stop(self) -> None:
        if self._speaking:
            self._speaking = None
            self._end()

    @property
    def trouble(self) -> str:
        """A sentence if the program has failed, as it does with no sound device. Empty otherwise."""
        if not (self._speaking and self._speaking[0].poll()):
            return ""
        self._speaking[1].seek(0)
        said = self._speaking[1].read().decode(errors="replace").strip().splitlines() or ["it gave no reason"]
        return f"The voice could not speak: {said[-1][:200]}"


def _command() -> list[str]:
    for name, *arguments in _PROGRAMS.get(sys.platform, _ELSEWHERE):
        if path := shutil.which(name):
            return [path, *arguments]
    how = _HOW_TO_GET_ONE.get(sys.platform, "Install espeak-ng, as with: sudo apt install espeak-ng")
    raise ByHeartError(f"No voice was found to read aloud. {how}")


def _silence(process: subprocess.Popen[bytes], errors: IO[bytes], program: str) -> None:
    if process.poll() is None:
        process.kill()
        process.wait()
        if program.endswith("spd-say"):  # it only hands the words to a server, which would go on
            with suppress(OSError, subprocess.TimeoutExpired):
                subprocess.run([program, "--stop"], stdin=subprocess.DEVNULL, capture_output=True, timeout=1)
    errors.close()


def pronounceable(text: str) -> str:
    """A voice would take [[…]] or !-! for a command, spell out LORD, and read 3:16 as a time of day."""
    text = " ".join(re.sub(r"[\[\]<>]|!-!|[\0-\x1f]", " ", text).split())
    text = re.sub(r"\b([123]) (?=[A-Z][a-z]+ \d+:\d)", lambda found: f"{_ORDINALS[found[1]]} ", text)
    text = re.sub(r"(\d):(\d+)-(?=\d)", r"\1, verses \2 to ", text)
    text = re.sub(r"(\d):(?=\d)", r"\1, verse ", text)
    return re.sub(r"\b[A-Z]{2,}\b", lambda found: found[0].capitalize(), text)
