import ast
import pickle
from pathlib import Path
from string import Formatter

from dampfross.engine.locale.tools.texts import TEMPLATES_AT
from dampfross.engine.messages import Message, tr

ROOT = Path(__file__).parents[1]


def test_a_parameter_is_never_read_as_a_template():
    assert tr("{a} and {b}", a="{b}", b="%s") == "{b} and %s"


def test_a_message_crosses_to_another_process_with_its_code_and_parameters():
    message = Message.counted("left", "{n} city in {land}", "{n} cities in {land}", 2, land="X")
    copy = pickle.loads(pickle.dumps(message))
    assert (copy.code, copy.params, str(copy)) == ("left", {"n": 2, "land": "X"}, "2 cities in X")


def test_every_template_gets_the_parameters_that_it_names():
    """Many messages are rare, and a missing parameter would only show when one is needed."""
    faults = []
    for file in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("editor/**/*.py")]:
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            places = TEMPLATES_AT.get(ast.unparse(call.func), []) if type(call) is ast.Call else []
            given = {keyword.arg for keyword in call.keywords} if places else set()
            for template in (call.args[place] for place in places):
                if isinstance(template, ast.Constant) and None not in given:
                    named = {name for _, name, _, _ in Formatter().parse(template.value) if name}
                    if named - given - ({"n"} if len(places) > 1 else set()):
                        faults.append(f"{file}:{call.lineno}")
    assert faults == []
