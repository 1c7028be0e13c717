"""The one place where anything is put into words.

The engine reports with `Message` records, which keep their code and parameters and are worded
only when shown. The editor's own labels go through `tr` and `trn`. Both use one gettext catalogue.
Templates are literals at the place of use, where `engine.locale.tools.update` finds them.
"""

import gettext
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cache
from pathlib import Path
from typing import Self

__all__ = ["LANGUAGES", "DampfrossError", "Message", "set_language"]

LANGUAGES = {"en": "English", "de": "Deutsch"}
SOURCE_LANGUAGE = "en"
UNKNOWN = "–"
"""In place of a figure that there is not."""

_language = SOURCE_LANGUAGE
_catalogue = gettext.NullTranslations()


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """Word everything in this one of the `LANGUAGES` from now on."""
    global _language, _catalogue
    _language, _catalogue = code, _catalogue_of(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """
    >>> with speaking("de"):
    ...     tr("Ferries")
    'Fähren'
    """
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    try:
        with (Path(__file__).with_name("locale") / f"{code}.mo").open("rb") as file:
            return gettext.GNUTranslations(file)
    except FileNotFoundError:
        return gettext.NullTranslations()


def tr(template: str, /, **params: object) -> str:
    """Translate `template` and fill it in. Parameters are never read as templates themselves.

    >>> tr("{city} needs {numbers}.", city="{0}", numbers=[11, 12, 13])
    '{0} needs 11, 12 and 13.'
    """
    return _fill(_catalogue.gettext(template), params)


def trn(singular: str, plural: str, n: int, /, **params: object) -> str:
    """Like `tr`, in the form that suits the count `n`.

    >>> trn("{n} point", "{n} points", 3)
    '3 points'
    """
    return _fill(_catalogue.ngettext(singular, plural, n), {"n": n, **params})


def trc(context: str, template: str, /, **params: object) -> str:
    """Like `tr`, for English words that mean something else elsewhere."""
    return _fill(_catalogue.pgettext(context, template), params)


def decimal(value: float, style: str = "g") -> str:
    """A number for people to read, in one of `format`'s styles.

    >>> with speaking("de"):
    ...     decimal(2.26, "+.1f")
    '+2,3'
    """
    return format(value, style).replace(".", trc("decimal sign", "."))


def number(value: float, digits: int = 1, signed: bool = False) -> str:
    """
    >>> number(-2.26), number(-0.01), number(3, 0, signed=True)
    ('−2.3', '0.0', '+3')
    """
    if math.isnan(value):
        return UNKNOWN
    sign = "" if not round(value, digits) else "−" if value < 0 else "+" if signed else ""
    return sign + decimal(abs(value), f".{digits}f")


def percent(share: float, digits: int = 0) -> str:
    return UNKNOWN if math.isnan(share) else tr("{n}%", n=number(100 * share, digits))


def _fill(template: str, params: Mapping[str, object]) -> str:
    if not params:
        return template
    # Only real lists are spelled out; a hex is a tuple too, and has a name of its own.
    words = {key: _listed(it) if isinstance(it, list) else it for key, it in params.items()}
    return template.format_map(words)


def _listed(items: Sequence[object]) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return tr("{first} and {last}", first=", ".join(words[:-1]), last=words[-1])


class Message:
    """Something to tell the user: a stable code, its parameters, and English words for them.

    A parameter may be another message, or a list, which reads "a, b and c".

    >>> message = Message("too-dear", "That costs {cost}.", cost=5)
    >>> message.code, message.params, str(message)
    ('too-dear', {'cost': 5}, 'That costs 5.')
    """

    __slots__ = ("_plural", "_template", "code", "params")

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        self.code = code
        self.params = params
        self._template = template
        self._plural: tuple[str, int] | None = None

    @classmethod
    def counted(cls, code: str, singular: str, plural: str, n: int, /, **params: object) -> Self:
        """A message whose wording depends on the count `n`."""
        message = cls(code, singular, n=n, **params)
        message._plural = plural, n
        return message

    def mapped(self, change: Callable[[object], object]) -> Self:
        """A copy with every parameter changed, also those in lists and in inner messages."""

        def changed(value: object) -> object:
            if isinstance(value, Message):
                return value.mapped(change)
            return list(map(changed, value)) if isinstance(value, list) else change(value)

        message = copy(self)
        message.params = {key: changed(it) for key, it in self.params.items()}
        return message

    def __str__(self) -> str:
        if self._plural:
            return trn(self._template, *self._plural, **self.params)
        return tr(self._template, **self.params)

    def __repr__(self) -> str:
        return f"<Message {self.code} {self.params}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        same_words = self._template == other._template
        return same_words and self.code == other.code and self.params == other.params

    def __hash__(self) -> int:
        return hash((self.code, self._template))


def some(items: Sequence[object], limit: int = 6) -> list[object]:
    """A list short enough for a sentence.

    >>> [str(it) for it in some("ABCDE", 3)]
    ['A', 'B', '3 others']
    """
    if len(items) <= limit:
        return list(items)
    rest = len(items) - limit + 1
    return [*items[: limit - 1], Message.counted("others", "{n} other", "{n} others", rest)]


class DampfrossError(Exception):
    """The user's input is at fault. `str()` of the error is fit to show."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
