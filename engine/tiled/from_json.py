"""From the text of a .tmj, .tsj or .json file to its elements.

Python's reader knows neither lines nor limits, so the brackets are looked over first.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import file_error
from dampfross.engine.files.yaml.limits import MAX_DEPTH, too_deep
from dampfross.engine.messages import Message
from dampfross.engine.tiled.elements import Budget, Element, over_budget
from dampfross.engine.tiled.from_xml import cut_off

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TO_BRACKET = re.compile(r'(?:[^"{}\[\]]++|' + _STRING + r")*+[{}\[\]]")
_TO_KEY = re.compile(r'(?:[^"{}\[\]]++|' + _STRING + r"(?!\s*+:))*+(" + _STRING + r"|[{}\[\]])")


def parse_json(text: str, file: str | None, budget: Budget) -> Element:
    """`text` must begin with a brace."""
    budget.values -= text.count('"') // 2
    budget.commas -= text.count(",")
    if min(budget.values, budget.commas) < 0:
        raise file_error(over_budget(), file, 1)
    starts = iter(list(_element_starts(text, file, budget)))

    def element_of(pairs: list[tuple[str, Any]]) -> Element:
        element = Element(pairs)
        element.file, element.line_of = file, partial(_line_of, text, next(starts, 0))
        if len(element) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            message = Message("syntax", "“{key}” is given twice. Keep only one.", key=brief(key))
            raise element.file_error(message, key)
        return element

    try:
        root: Element = json.loads(text, object_pairs_hook=element_of, strict=False)
    except json.JSONDecodeError as fault:
        end = len(text.rstrip())
        if fault.pos >= end or fault.msg.startswith("Unterminated"):
            raise file_error(cut_off(), file, _line_at(text, end)) from None
        message = Message(
            "syntax", "This cannot be read as JSON. Check the commas, quotes and brackets here."
        )
        raise file_error(message, file, fault.lineno) from None
    except ValueError:  # Python refuses a number of thousands of digits.
        digits = re.search("(?<![0-9])[0-9]{600}", text)
        message = Message("too-large", "A number here has far too many digits.")
        raise file_error(message, file, _line_at(text, digits.start() if digits else 0)) from None
    return root


def _element_starts(text: str, file: str | None, budget: Budget) -> Iterator[int]:
    """Where each pair of braces opens, in the order in which they close."""
    opened: list[int] = []
    at = 0
    while found := _TO_BRACKET.match(text, at):
        at = found.end()
        if text[at - 1] in "{[":
            opened.append(at - 1)
            budget.elements -= 1
            if len(opened) > MAX_DEPTH or budget.elements < 0:
                message = over_budget() if budget.elements < 0 else too_deep()
                raise file_error(message, file, _line_at(text, at))
        elif not opened:
            return
        elif text[start := opened.pop()] == "{":
            yield start


def _line_of(text: str, start: int, key: str) -> int:
    at, depth, place = start + 1, 1, start
    while depth and (found := _TO_KEY.match(text, at)):
        at, token = found.end(), found[1]
        if len(token) == 1:
            depth += 1 if token in "{[" else -1
        elif depth == 1 and token[1:-1] == key:
            place = at
    return _line_at(text, place)


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
