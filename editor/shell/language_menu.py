"""The language setting, and Qt's own words and numbers in that language."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from dampfross.editor.base.dialogs.questions import Reply, Role, ask, show_error
from dampfross.editor.base.language import (
    VARIABLE,
    forced_language,
    store_language,
    stored_language,
    system_language,
)
from dampfross.editor.base.window import Window
from dampfross.engine.messages import LANGUAGES, DampfrossError, language, speaking, tr


def translate_qt(application: QCoreApplication) -> QTranslator:
    """For standard buttons, file dialogs, the names of keys, dates and spin boxes."""
    system = QLocale.system()
    # The system's own variety, if it is one: the Swiss write a decimal point.
    QLocale.setDefault(system if system.name().startswith(language()) else QLocale(language()))
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{language()}", folder):
        application.installTranslator(translator)
    return translator


class LanguageMenu(QMenu):
    def __init__(self, window: Window) -> None:
        super().__init__(tr("Language"), window)
        self._window = window
        self.files_to_reopen: list[str] | None = None
        """None, unless the window was closed in order to start again."""
        group = QActionGroup(self)
        for code, title in [(None, tr("As the system")), *LANGUAGES.items()]:
            action = self.addAction(title, partial(self._choose, code))
            action.setCheckable(True)
            action.setData(code)
            group.addAction(action)
        self.aboutToShow.connect(self._tick)

    def _tick(self) -> None:
        stored = stored_language()
        for action in self.actions():
            action.setChecked(action.data() == stored)

    def _choose(self, code: str | None) -> None:
        try:
            store_language(code)
        except DampfrossError as fault:
            show_error(self._window, tr("The language could not be stored."), fault)
            return
        wanted = code or system_language()
        if wanted == language():
            return
        # Whoever chooses a language may not read the present one.
        with speaking(wanted):
            if forced_language():
                words = tr("This takes effect once {variable} is no longer set.", variable=VARIABLE)
                answers = [Reply(tr("OK"), Role.RejectRole, bool)]
            else:
                words = tr("The language changes when the editor starts again.")
                answers = [
                    Reply(tr("Restart now"), Role.AcceptRole, self._restart),
                    Reply(tr("Later"), Role.RejectRole, bool),
                ]
        ask(self._window, [words], answers)

    def _restart(self) -> None:
        # The pages are asked only afterwards, because closing may save one to a new file.
        pages = self._window.tabs.pages()
        if self._window.close():
            self.files_to_reopen = [str(file) for page in pages if (file := page.file())]
