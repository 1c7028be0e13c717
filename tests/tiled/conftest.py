from tests.cli.conftest import dampfross

__all__ = ["dampfross"]
