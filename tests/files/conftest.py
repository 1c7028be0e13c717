import pytest

from tests.files.samples import ISLAND


@pytest.fixture
def write(tmp_path):
    """Puts a file into a folder that holds island.yaml."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    write("island.yaml", ISLAND)
    return write
