import pytest

from tests.runs.helpers import FakeStorage


@pytest.fixture
def storage():
    return FakeStorage()


@pytest.fixture
def vault(storage):
    return storage.vault()
