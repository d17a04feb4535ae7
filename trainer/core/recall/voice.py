"""Reading aloud, with the system's own voice. The words go to its standard input, and never through a shell."""

import re
import shutil
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from functools import cache
from typing import IO

from trainer.core.translations.credits import language_of
from verses.errors import ByHeartError

_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech;"
    " $words = (New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)).ReadToEnd();"
    " $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    " $language = 'LANGUAGE';"
    " if ($language -and $speaker.Voice.Culture.TwoLetterISOLanguageName -ne $language) {"
    " $found = $speaker.GetInstalledVoices() |"
    " Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $language } |"
    " Select-Object -First 1;"
    " if ($found) { $speaker.SelectVoice($found.VoiceInfo.Name) }"
    " elseif ($language -ne 'en') {"
    " [Console]::Error.WriteLine('none is installed for this language. Add one under Settings, Speech.'); exit 1 } };"
    " $speaker.Speak($words)"
)
_PROGRAMS = {"darwin": ("say",), "win32": ("powershell",)}
_ELSEWHERE = ("espeak-ng", "espeak", "spd-say")
_MAC_VOICE = re.compile(r"^(.+?) +([a-z]{2,3})[_-](\w+) +#", re.MULTILINE)  # "Paulina   es_MX   # Hola"
_HOW_TO_GET_ONE = {
    "darwin": "It comes with macOS, as /usr/bin/say: add that folder to your PATH.",
    "win32": "It comes with Windows PowerShell: add powershell.exe to your PATH.",
}
_ORDINALS = {"1": "First", "2": "Second", "3": "Third"}


class Voice:
    """Says one thing at a time, in the background, and falls silent when it is dropped or the program ends."""

    def __init__(self) -> None:
        self._speaking: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None

    def say(self, text: str, translation: str = "") -> None:
        """In the language of the translation that it is from; if that is not known, in the system's own voice."""
        self.stop()
        language = language_of(translation)
        command = _command(language)
        # A pipe could fill, and then would block.
        with tempfile.TemporaryFile() as words:
            words.write(f"{pronounceable(text, language)}\n".encode(errors="replace"))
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


def _command(language: str) -> list[str]:
    for name in _PROGRAMS.get(sys.platform, _ELSEWHERE):
        if path := shutil.which(name):
            return [path, *_arguments(name, path, language)]
    how = _HOW_TO_GET_ONE.get(sys.platform, "Install espeak-ng, as with: sudo apt install espeak-ng")
    raise ByHeartError(f"No voice was found to read aloud. {how}")


def _arguments(name: str, path: str, language: str) -> list[str]:
    """`language` is a valid tag or empty, so it has only letters, digits and hyphens."""
    spoken = language.partition("-")[0]
    if name == "powershell":
        return ["-NoProfile", "-NonInteractive", "-Command", _POWERSHELL.replace("LANGUAGE", spoken)]
    if name == "say":
        return [] if spoken in ("", "en") else ["-v", _mac_voice(path, language)]
    if name == "spd-say":
        return ["--wait", "--pipe-mode", "--priority", "text", *(["--language", language] if language else [])]
    return ["-s", "145", "--stdin", *(["-v", language] if language else [])]


@cache
def _mac_voice(program: str, language: str) -> str:
    """One of the right country if there is one. Those with brackets in their names are mostly cartoon voices."""
    listing = b""
    with suppress(OSError, subprocess.TimeoutExpired):
        listing = subprocess.run([program, "-v", "?"], stdin=subprocess.DEVNULL, capture_output=True, timeout=5).stdout
    spoken, *rest = language.split("-")
    voices = _MAC_VOICE.findall(listing.decode(errors="replace"))
    ranked = sorted((country not in rest, "(" in name, name) for name, code, country in voices if code == spoken)
    if not ranked:
        raise ByHeartError(
            f"This Mac has no voice for this Bible’s language ({language}). Add one in System Settings, Accessibility."
        )
    return str(ranked[0][-1])


def _silence(process: subprocess.Popen[bytes], errors: IO[bytes], program: str) -> None:
    if process.poll() is None:
        process.kill()
        process.wait()
        if program.endswith("spd-say"):  # it only hands the words to a server, which would go on
            # A new text cancels the one before. `--stop` would silence every client, a screen reader too.
            blank = [program, "--priority", "text", " "]
            with suppress(OSError, subprocess.TimeoutExpired):
                subprocess.run(blank, stdin=subprocess.DEVNULL, capture_output=True, timeout=1)
    errors.close()


def pronounceable(text: str, language: str = "") -> str:
    """A voice would take [[…]] or !-! for a command, spell out LORD, and read 3:16 as a time of day."""
    text = " ".join(re.sub(r"[\[\]<>]|!-!|[\0-\x1f]", " ", text).split())
    if language.partition("-")[0] in ("", "en"):
        text = re.sub(r"\b([123]) (?=[A-Z][a-z]+ \d+:\d)", lambda found: f"{_ORDINALS[found[1]]} ", text)
        text = re.sub(r"(\d):(\d+)-(?=\d)", r"\1, verses \2 to ", text)
        text = re.sub(r"(\d):(?=\d)", r"\1, verse ", text)
    else:
        text = re.sub(r"(\d):(?=\d)", r"\1, ", text)
    return re.sub(r"\b[A-Z]{2,}\b", lambda found: found[0].capitalize(), text)
