import pytest

from tableref.vision.sources import live


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    for name, seconds in {
        "LOST_AFTER": 0.2,
        "FROZEN_AFTER": 0.2,
        "RETRY_EVERY": 0.2,
        "HUNG_AFTER": 1,
    }.items():
        monkeypatch.setattr(live, name, seconds)
