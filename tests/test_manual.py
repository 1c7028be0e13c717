"""The README and docs/ say what is so: their examples run, and their links lead somewhere.

A page's fenced blocks run from top to bottom in an empty folder, each by its language:

    sh         command lines, which must succeed
    console    the same after "$ ", each with its output, where "..." stands for anything
    python     a program, or a session with ">>>"
    yaml, csv  a map, rules or a game without errors; a table of cities
    text       a file with a mistake, which a command below it must be given

A block that begins with "# name.ending" is saved, for the blocks below it.
"""

import doctest
import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest

from dampfross.editor.cli.commands import COMMANDS, make_parser
from dampfross.editor.cli.main import main
from dampfross.engine.checks import errors
from dampfross.engine.files import validate
from dampfross.engine.files.reading import holds_results
from dampfross.engine.geo import load_city_list

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
DOCS = sorted(ROOT.glob("docs/*.md"))
every_page = pytest.mark.parametrize("page", [README, *DOCS], ids=lambda page: page.name)

FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
INSTALLING = re.compile(r"python3 -m venv \.venv$|(\(\.venv/bin/)?pip install |sudo apt install ")
LAB_GAMES = 2
"""In place of the page's number, so what the lab prints cannot be compared with the page."""


class Block(NamedTuple):
    line: int
    language: str
    text: str


def blocks(page):
    text = page.read_text(encoding="utf-8")
    for found in FENCED.finditer(text):
        indent, language, body = found.groups()
        body = re.sub(f"(?m)^{indent}", "", body)
        yield Block(text.count("\n", 0, found.start()) + 1, language, body)


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


class Reader:
    """Does what a page says."""

    def __init__(self, page, capsys):
        self.page, self.capsys = page, capsys
        self.names = {"__name__": "__main__"}

    def follow(self, block):
        if named := re.match(r"# (\S+\.(yaml|py))\n", block.text):
            Path(named[1]).write_text(block.text, encoding="utf-8")
        getattr(self, block.language)(block)

    def sh(self, block):
        for line in block.text.replace("\\\n", " ").splitlines():
            for command in line.split(" && "):
                status, output = self._run(command)
                assert status == 0, f"{command}\n{output}"

    def console(self, block):
        before, *steps = re.split(r"(?m)^\$ ", block.text)
        assert not before
        for step in steps:
            command, _, shown = step.partition("\n")
            status, output = self._run(command)
            shows_an_error = re.search(r"(?m)^(?!.*Warning: ).* \[[a-z-]+\]$", shown)
            assert status == (1 if shows_an_error else 0), f"{command}\n{output}"
            if not command.startswith("dampfross lab "):
                fits = doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS)
                assert fits, f"{command}\n{output}"

    def python(self, block):
        if not block.text.startswith(">>> "):
            exec(compile("\n" * block.line + block.text, self.page, "exec"), self.names)
            return
        where = self.page.name, str(self.page), block.line
        session = doctest.DocTestParser().get_doctest(block.text, self.names, *where)
        faults = []
        doctest.DocTestRunner(verbose=False).run(session, out=faults.append, clear_globs=False)
        assert not faults, "".join(faults)
        self.names = session.globs

    def yaml(self, block):
        assert [str(it) for it in errors(validate(block.text, "example.yaml"))] == []

    def text(self, block):
        name = block.text.split()[1]
        assert Path(name).exists()
        assert any(name in it.text for it in blocks(self.page) if it.line > block.line)

    def csv(self, block):
        Path("example.csv").write_text(block.text, encoding="utf-8")
        assert len(load_city_list("example.csv")) == len(block.text.splitlines()) - 1

    def _run(self, command):
        """Installing, the tests and the developers' tools are only looked for."""
        command = command.removeprefix(".venv/bin/")
        match shlex.split(command, comments=True):
            case ["dampfross", *words]:
                if words[:1] == ["lab"] and not holds_results(words[1]):
                    words += ["--games", str(LAB_GAMES)]
                if words[:1] == ["balance"]:
                    words += ["--games", str(LAB_GAMES), "--allow", "bonuses"]
                return main(words), "".join(self.capsys.readouterr())
            case ["pytest", *words]:
                paths = [it.partition("::")[0] for it in words if "/" in it]
                assert all((ROOT / it).exists() for it in paths), command
            case ["python", script, *_] if script.endswith(".py"):
                assert (ROOT / script).exists(), command
            case ["python", "-m", module, *_]:
                assert find_spec(module), command
            case words:
                assert not words or INSTALLING.match(command), f"nothing checks “{command}”"
        return 0, ""


@every_page
def test_the_examples_work(page, qapp, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    # The editor finds its files but opens no window, and the lab needs no new process.
    monkeypatch.setattr("dampfross.editor.cli.opening._run_editor", lambda files: 0)
    for module in "lab.batch", "balance.balancer":
        monkeypatch.setattr(f"dampfross.engine.{module}.LabPool", lambda *_: ThreadPoolExecutor(1))
    assert not re.search(r"```|~~~", prose(page)), "a block of an unknown form"
    reader = Reader(page, capsys)
    for block in blocks(page):
        try:
            reader.follow(block)
        except Exception as fault:
            fault.add_note(f"in the {block.language} block at {page.name}:{block.line}")
            raise


def test_commands_within_sentences_are_well_formed():
    text = "".join(map(prose, [README, *DOCS]))
    lines = re.findall(rf"`dampfross ((?:{'|'.join(COMMANDS)})\s[^`]+)`", text)
    assert lines
    for line in lines:
        make_parser().parse_args(shlex.split(line))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manual(command, capsys):
    main([command, "--help"])
    options = set(re.findall(r"(?m)^  (?:-\w[^,]*, )?(--[a-z-]+)", capsys.readouterr().out))
    assert "--json" in options
    assert options <= set(re.findall(r"--[a-z-]+", "".join(map(prose, DOCS))))


def links(page):
    """The file and the anchor of each link and picture, but for those on the web."""
    text = re.sub(r"`[^`]*`", "", prose(page))
    for target in re.findall(r'(?:\]\(|src="|href=")(?!https?:)([^)"\s]+)', text):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


@every_page
def test_links_lead_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_picture_is_shown():
    shown = {file for page in [README, *DOCS] for file, _ in links(page)}
    assert set(ROOT.glob("docs/pictures/*")) - shown == set()


def test_the_readmes_table_lists_every_page():
    listed = re.findall(r"(?m)^\| \[[^]]+\]\(docs/([^)]+)\)", prose(README))
    assert sorted(listed) == sorted(page.name for page in DOCS)
