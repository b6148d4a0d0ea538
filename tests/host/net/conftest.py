from contextlib import ExitStack

import pytest

from tests.hosting import Host


@pytest.fixture(params=["eventlet", "threading"], scope="session")
def backend(request):
    return request.param


@pytest.fixture(scope="session")
def host(backend, tmp_path_factory):
    """Shared by the tests that leave its table in the lobby. None may make it print or fail."""
    flags = ("--backend", backend, "--address", "lukoshko.test")
    with Host(tmp_path_factory.mktemp(backend), *flags) as shared:
        announced = shared.printed
        yield shared
    assert shared.printed == announced
    assert "Traceback" not in shared.log()


@pytest.fixture
def start_host(tmp_path):
    with ExitStack() as hosts:

        def start(*flags, folder="data", **options):
            return hosts.enter_context(Host(tmp_path / folder, *flags, **options))

        yield start
