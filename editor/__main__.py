"""`python -m dampfross.editor` is the `dampfross` command."""

import sys

from dampfross.editor.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
