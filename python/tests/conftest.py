import pytest


@pytest.fixture(autouse=True)
def away_from_the_checkout(monkeypatch, tmp_path):
    """The tests are of the installed wheel, and of the command that it carries."""
    monkeypatch.delenv("EVALBOOK_COMMAND", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path.parent / "cache"))
    monkeypatch.chdir(tmp_path)
