from tests.lab.conftest import no_processes, quick_club  # noqa: F401
