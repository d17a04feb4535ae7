import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_ci_runs_every_benchmark():
    run = set(re.findall(r"(?m)^benchmark (\w+)", (ROOT / ".ci" / "run").read_text()))
    assert run == {path.stem for path in (ROOT / "benchmarks").glob("[a-z]*.py")}
