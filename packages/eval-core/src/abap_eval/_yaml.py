"""Users' YAML files as checked models, with the line of each fault."""

import difflib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeVar

from pydantic import BaseModel, ValidationError

from abap_eval._json import hidden_character, of_this_format
from abap_system import InputError, read_text

if TYPE_CHECKING:
    import yaml

ModelT = TypeVar("ModelT", bound=BaseModel)

_MAX_BYTES: Final = 100_000
_MAX_DEPTH: Final = 20
_MAX_VALUES: Final = 20_000
_NUMBER_OR_DATE: Final = re.compile(r"tag:yaml.org,2002:(int|float|timestamp)")
_PLAIN_NUMBER: Final = re.compile(r"(0|-?[1-9][0-9]{0,14})(\.[0-9]{0,3}[1-9])?")


def read_yaml(path: Path, model: type[ModelT]) -> ModelT:
    """Raises `InputError`. A key that is left empty counts as left out."""
    import yaml

    text = read_text(path, _MAX_BYTES)
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        cause = f"has the control character U+{ord(control[0]):04X}"
        raise InputError.at(path, cause, text.count("\n", 0, control.start()) + 1)
    try:
        # libyaml is many times as fast, which counts where a command reads a whole suite.
        loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
        _refuse_deep_nesting(path, yaml.parse(text, loader))
        root = yaml.compose(text, loader)
        if not isinstance(root, yaml.MappingNode):
            raise InputError.at(path, "must hold lines of the form `key: value`")
        _check_nodes(path, root)
        content = of_this_format(yaml.SafeLoader("").construct_document(root), path)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError.at(path, f"is not valid YAML: {error.problem}{_advice(text, line)}", line) from error
    except (yaml.YAMLError, KeyError, ValueError) as error:
        raise InputError.at(path, f"is not valid YAML: {error}") from error
    try:
        return model.model_validate({key: value for key, value in content.items() if value is not None})
    except ValidationError as error:
        # A misspelt key also shows as a missing one; naming the misspelling helps more.
        fault = min(error.errors(), key=lambda entry: entry["type"] != "extra_forbidden")
        place = ".".join(map(str, fault["loc"]))
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
        if fault["type"] == "missing":
            cause = "is required"
        elif fault["type"] == "extra_forbidden":
            cause = "is not a known key" + did_you_mean(place, list(model.model_fields))
        line = _line_of(root, fault["loc"])
        cause += hidden_character(_text_of_line(text, line))
        raise InputError.at(path, f"{place}: {cause}" if place else cause, line) from error


def did_you_mean(word: str, known: Sequence[str]) -> str:
    near = difflib.get_close_matches(word.lower(), known, n=1)
    return f"; did you mean {near[0]}?" if near else ""


def _advice(text: str, line: int | None) -> str:
    faulty = _text_of_line(text, line)
    if re.match(r" *\t", faulty):
        return "; indent with spaces, not tabs"
    if re.search(r"""(?<!["'])\{\{""", faulty):
        return '; a name that starts with {{P}} needs quotes, as in "{{P}}NAME"'
    # A key without a space after its colon shows as a fault of the next line.
    return hidden_character(faulty) or hidden_character(_text_of_line(text, line and line - 1), "the line before")


def _text_of_line(text: str, line: int | None) -> str:
    return "".join(text.split("\n")[line - 1 : line]) if line else ""


def _refuse_deep_nesting(path: Path, events: "Iterable[yaml.Event]") -> None:
    import yaml

    depth = 0
    for event in events:
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else None
            raise InputError.at(path, f"is nested more than {_MAX_DEPTH} deep", line)


def _check_nodes(path: Path, root: "yaml.Node") -> None:
    """Refuse a key that is given twice, and aliases that unfold without bounds. Keep numbers as they are spelt."""
    import yaml

    pending, characters = [root], 0
    for _ in range(_MAX_VALUES):
        if not pending:
            return
        node = pending.pop()
        if isinstance(node, yaml.ScalarNode):
            if (characters := characters + len(node.value)) > _MAX_BYTES:
                raise InputError.at(path, f"unfolds to more than {_MAX_BYTES:,} characters")
            # YAML makes 8 of 010, 750 of 12:30 and 1.1 of 1.10. As text, a field that is a number still reads them.
            if _NUMBER_OR_DATE.fullmatch(node.tag) and not _PLAIN_NUMBER.fullmatch(node.value):
                node.tag = "tag:yaml.org,2002:str"
        elif isinstance(node, yaml.SequenceNode):
            pending += node.value
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if isinstance(key, yaml.ScalarNode):
                    if key.value in seen:
                        raise InputError.at(path, f"{key.value}: is given twice", key.start_mark.line + 1)
                    seen.add(key.value)
                pending += [key, value]
    raise InputError.at(path, f"holds more than {_MAX_VALUES:,} values")


def _line_of(node: "yaml.Node", location: Sequence[str | int]) -> int | None:
    import yaml

    line = None
    for step in location:
        if isinstance(node, yaml.MappingNode):
            entry = next(((key, value) for key, value in node.value if key.value == str(step)), None)
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            entry = (node.value[step], node.value[step])
        else:
            entry = None
        if entry is None:
            break
        line, node = entry[0].start_mark.line + 1, entry[1]
    return line
