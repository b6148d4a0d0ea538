import pytest

from tests.browser.launch import launched


@pytest.fixture(scope="session")
def browser():
    with launched() as chromium:
        yield chromium
