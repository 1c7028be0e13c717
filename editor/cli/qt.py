"""Loading Qt, or saying what this computer lacks for that."""

from importlib import import_module

from dampfross.editor.cli.tuning import import_plainly
from dampfross.engine.messages import DampfrossError, Message

_DEBIAN_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)


def load_qt() -> None:
    try:
        import_module("PySide6.QtWidgets")
    except ModuleNotFoundError as fault:
        why = Message("no-qt", "This needs Qt. Install it with: pip install PySide6-Essentials")
        raise DampfrossError(why) from fault
    except ImportError as fault:
        raise DampfrossError(missing_libraries(str(fault))) from fault
    import_plainly()


def start_qt_without_screen() -> None:
    """For drawing into files."""
    load_qt()
    from PySide6.QtWidgets import QApplication

    if not QApplication.instance():
        QApplication(["dampfross", "-platform", "offscreen"])


def missing_libraries(reason: str) -> Message:
    return Message(
        "no-qt",
        "Qt, which draws the editor and the printed pages, cannot start ({reason}). Either the "
        "screen cannot be reached, or libraries are missing. On Debian or Ubuntu, install them "
        "with:\n"
        "  sudo apt install {packages}",
        reason=reason,
        packages=_DEBIAN_PACKAGES,
    )
