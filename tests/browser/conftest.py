from contextlib import ExitStack

import pytest

from tests.browser.home import Home


@pytest.fixture
def open_home(browser, tmp_path):
    """Starts the host. No page may log an error or ask another host for anything."""
    with ExitStack() as stack:
        homes = []

        def start(*flags, **options):
            homes.append(stack.enter_context(Home(browser, tmp_path, *flags, **options)))
            return homes[-1]

        yield start
        for home in homes:
            assert home.faults == []
            assert "Traceback" not in home.host.log()
