"""Real processes, forked from the test's own so that each starts with everything imported."""

import io
import json
import os
import signal
import sys
import time
import traceback
from types import SimpleNamespace

import pytest

from trainer.cli import main

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


class Child:
    """Runs `work(say)`. The parent must not have the database open: a connection cannot cross a fork."""

    def __init__(self, work):
        reading, writing = os.pipe()
        self.pid = os.fork()
        if not self.pid:
            status = 0
            try:
                work(lambda value: os.write(writing, json.dumps(value).encode() + b"\n"))
            except BaseException:
                os.write(2, traceback.format_exc().encode())
                status = 1
            os._exit(status)
        os.close(writing)
        self._pipe = os.fdopen(reading)

    def hear(self):
        return json.loads(self._pipe.readline())

    def _end(self, expected):
        with self._pipe:
            said = [json.loads(line) for line in self._pipe]
        assert os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1]) == expected
        return said

    def wait(self):
        """All that it said and was not yet heard."""
        return self._end(0)

    def kill_after(self, seconds):
        try:
            time.sleep(seconds)
        finally:  # a child left running would keep the test run from ending
            os.kill(self.pid, signal.SIGKILL)
        return self._end(-signal.SIGKILL)


def command(*args, prepare=lambda: None):
    """Run `byheart` in a process of its own, after `prepare` has limited it."""

    def work(say):
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), io.StringIO(), io.StringIO()
        prepare()
        status = main([str(arg) for arg in args])
        say({"status": status, "out": sys.stdout.getvalue(), "err": sys.stderr.getvalue()})

    return SimpleNamespace(**Child(work).wait()[0])


def logged(store):
    return {uid for (uid,) in store.rows("SELECT uid FROM log WHERE kind = 'attempt'")}
