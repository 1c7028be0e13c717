"""`python -m dampfross.engine.locale.tools.update`

Brings each .po file in step with the program, compiles it, and lists what is left to translate.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from dampfross.engine.files.disk import write_bytes, write_text
from dampfross.engine.locale.tools.texts import Text, all_texts
from dampfross.engine.messages import LANGUAGES, SOURCE_LANGUAGE

FOLDER = Path(__file__).parents[1]
TRANSLATED = [it for it in LANGUAGES if it != SOURCE_LANGUAGE]

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]|%(?:\(\w+\))?[sr]\b")
_UNUSED_HEADERS = re.compile(r'^"(Report-|PO-Rev|Last-Trans|Language-Team|Generated).*\n', re.M)


def read_catalogue(language: str) -> Catalog:
    path = FOLDER / f"{language}.po"
    if not path.exists():
        return Catalog(language, project="dampfross", version="1", header_comment="", fuzzy=False)
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def merge(catalogue: Catalog, texts: Iterable[Text]) -> None:
    """A text that changed a little keeps its old translation, marked as fuzzy."""
    template = Catalog(creation_date=catalogue.creation_date)
    for forms, context, file in texts:
        template.add(forms if forms[1:] else forms[0], locations=[(file, 0)], context=context)
    catalogue.update(template)
    for message in catalogue:
        # Babel takes “95% interval” for a format.
        message.flags &= {"fuzzy"}


def faults(catalogue: Catalog) -> Iterator[tuple[str, Message]]:
    for message in catalogue:
        if not message.id:
            continue
        english, translated = _forms(message.id), _forms(message.string)
        if not all(translated):
            yield "untranslated", message
        elif message.fuzzy:
            yield "fuzzy", message
        elif not all(_placeholders(it) in map(_placeholders, english) for it in translated) or (
            _placeholders(translated[-1]) != _placeholders(english[-1])
        ):
            yield "other placeholders", message


def compiled(catalogue: Catalog) -> bytes:
    """Without the faulty translations, which would fail or mislead."""
    faulty = {id(message) for _, message in faults(catalogue)}
    sound = Catalog(catalogue.locale, project="dampfross", creation_date=catalogue.creation_date)
    sound.revision_date = catalogue.creation_date
    for message in catalogue:
        if message.id and id(message) not in faulty:
            sound[message.id] = message
    write_mo(file := BytesIO(), sound)
    return file.getvalue()


def save(catalogue: Catalog, language: str) -> None:
    write_po(file := BytesIO(), catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    text = _UNUSED_HEADERS.sub("", file.getvalue().decode())
    write_text(FOLDER / f"{language}.po", f"{text.strip()}\n")
    write_bytes(FOLDER / f"{language}.mo", compiled(catalogue))


def _forms(words: str | Iterable[str] | None) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words or [""])


def _placeholders(template: str) -> set[str]:
    return set(_PLACEHOLDER.findall(template))


def main() -> int:
    texts, total = list(all_texts()), 0
    for language in TRANSLATED:
        catalogue = read_catalogue(language)
        merge(catalogue, texts)
        save(catalogue, language)
        left = list(faults(catalogue))
        for fault, message in left:
            print(f"{message.locations[0][0]}: {fault}: {_forms(message.id)[0]!r}")
        print(f"{language}.po: {len(catalogue)} texts, {len(left)} to translate")
        total += len(left)
    return int(total > 0)


if __name__ == "__main__":
    sys.exit(main())
