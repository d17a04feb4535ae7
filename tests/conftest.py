import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BYHEART_HOME", str(folder))
    return folder
