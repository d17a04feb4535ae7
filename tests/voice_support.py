"""A stand-in for the system's voice: a program on the PATH that writes down what it is given, and then waits."""

import json
import os
import sys
import time

import pytest

from tests.support import PATIENCE

_PROGRAM = """#!{python}
import json, os, sys, time
with open({heard!r} + "-arguments", "a") as runs:
    print(json.dumps(sys.argv[1:]), file=runs)
if sys.argv[-1] == "?":
    print("Albert    en_US    # Hello\\nEddy (Spanish (Spain)) es_ES    # Hola\\nPaulina    es_MX    # Hola")
elif sys.argv[-1] != " ":
    with open({heard!r}, "a") as heard:
        print(json.dumps([os.getpid(), sys.stdin.buffer.read().decode().strip()]), file=heard)
    time.sleep({patience})
"""


class FakeVoice:
    def __init__(self, folder, monkeypatch):
        if sys.platform == "win32":
            pytest.skip("the stand-in is a script with a #! line")
        self.folder, self._heard = folder, folder / "heard"
        folder.mkdir()
        self._heard.touch()
        monkeypatch.setenv("PATH", str(folder))

    def install(self, name="say" if sys.platform == "darwin" else "espeak-ng", program=None):
        path = self.folder / name
        path.write_text(program or _PROGRAM.format(python=sys.executable, heard=str(self._heard), patience=PATIENCE))
        path.chmod(0o755)
        return self

    def _calls(self):
        return [json.loads(line) for line in self._heard.read_text().splitlines(keepends=True) if line[-1] == "\n"]

    def said(self, count):
        """All that it has been given, once that is so many things."""
        deadline = time.monotonic() + PATIENCE
        while len(calls := self._calls()) < count:
            assert time.monotonic() < deadline, calls
            time.sleep(0.005)
        return [text for _, text in calls]

    @property
    def arguments(self):
        """Those of each time that it was run."""
        return [json.loads(line) for line in (self.folder / "heard-arguments").read_text().splitlines()]

    @property
    def speaking(self):
        try:
            os.kill(self._calls()[-1][0], 0)
        except ProcessLookupError:
            return False
        return True
