"""What programs may rely on, a line for each name or option.

`python -m tests.promises.public` adds to public.txt the new names in `__all__`, commands, options,
and parameters of what is promised. A member is added only if it is named, as in
`python -m tests.promises.public game.Board.hexes`. No line is ever taken away.
"""

import dataclasses
import inspect
import sys
from argparse import _SubParsersAction
from dis import get_instructions
from importlib import import_module
from pathlib import Path

from dampfross.editor.cli.commands import make_parser
from tests.promises.reached import reached

PROMISED = Path(__file__).with_name("public.txt")
MODULES = ("map", "rules", "checks", "game", "files", "tiled", "geo", "bots", "lab", "messages")
_BY_PLACE = inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


def offered(members):
    """The lines that are true today of all public names and commands, and of these members."""
    lines = set(_commands(make_parser(), "dampfross"))
    for short in MODULES:
        module = import_module(f"dampfross.engine.{short}")
        for name in module.__all__:
            lines.update(lines_for(f"{short}.{name}", getattr(module, name), members))
    for path, thing in reached().items():
        for name in dir(thing):
            if f"{path}.{name}" in members:
                lines.update(lines_for(f"{path}.{name}", getattr(thing, name), members))
    return lines


def lines_for(path, thing, members=()):
    yield path
    if inspect.isclass(thing) and _is_ours(thing):
        yield from _class(path, thing, members)
    elif inspect.isfunction(thing) or inspect.ismethod(thing):
        yield from _parameters(path, thing)


def _is_ours(thing):
    return thing.__module__.startswith(("dampfross.", "tests."))


def _class(path, kind, members):
    ours = [it for it in kind.__mro__ if _is_ours(it)]
    names = {name for it in ours for name in (*vars(it), *inspect.get_annotations(it))}
    if "__init__" in names or issubclass(kind, tuple) or dataclasses.is_dataclass(kind):
        yield from _parameters(path, kind) if not hasattr(kind, "__members__") else ()
        if inspect.isfunction(kind.__init__):
            names.update(_stored(kind.__init__))
    for name in names:
        if f"{path}.{name}" in members:
            yield from lines_for(f"{path}.{name}", getattr(kind, name, None), members)


def _stored(function):
    """What `__init__` sets is among the names that its code stores."""
    return [it.argval for it in get_instructions(function) if it.opname == "STORE_ATTR"]


def _parameters(path, function):
    """A call that works today has no argument for a new parameter, so what is needed is a line."""
    parameters = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    needed = 0
    for place, it in enumerate(parameters, 1):
        if it.kind in (it.VAR_POSITIONAL, it.VAR_KEYWORD):
            yield f"{path}({'*' if it.kind is it.VAR_POSITIONAL else '**'})"
        elif not it.name.startswith("_"):
            yield f"{path}({it.name}{f' #{place}' * (it.kind in _BY_PLACE)})"
            needed += it.default is it.empty
    yield f"{path} needs {needed}"


def _commands(parser, path):
    yield path
    for action in parser._actions:
        if isinstance(action, _SubParsersAction):
            for name, command in action.choices.items():
                yield from _commands(command, f"{path} {name}")
            continue
        for option in action.option_strings or [action.dest.upper()]:
            yield f"{path} {option}"
            yield from (f"{path} {option} {it}" for it in action.choices or ())


def broken(promised, offered):
    """The promises that are not kept. A function may come to need fewer arguments."""

    def is_kept(line):
        path, needs, count = line.partition(" needs ")
        fewer = (f"{path}{needs}{it}" for it in range(int(count or 0)))
        return line in offered or any(it in offered for it in fewer)

    return sorted(it for it in promised if not is_kept(it))


if __name__ == "__main__":
    named = set(sys.argv[1:])
    true_today = offered(promised() | named)
    if unknown := sorted(named - true_today):
        sys.exit(f"There is no such member: {', '.join(unknown)}")
    lines = sorted(promised() | true_today)
    PROMISED.write_text("".join(f"{it}\n" for it in lines), encoding="utf-8", newline="\n")
