from collections.abc import Iterator

from abap_taskgen._checks._check import Check, Finding
from abap_taskgen._corpus import Corpus
from abap_taskgen._reading.abap import SIGNATURES
from abap_taskgen._reading.files import TaskFiles


def _find(files: TaskFiles, corpus: Corpus) -> Iterator[Finding]:
    for source in files.sources:
        for statement in (statement for statement in source.statements if statement.keyword in SIGNATURES):
            for index, word in enumerate(statement.words):
                sized = word.text in ("LENGTH", "DECIMALS") and statement.at(index - 2) == "TYPE"
                # A parameter may itself be called LENGTH, and that of a FORM needs no type.
                size = statement.at(index + 1)
                if sized and (size.isdigit() or (statement.keyword != "FORM" and size not in ("TYPE", "LIKE", ""))):
                    typing = " ".join(statement.texts[index - 2 : index + 2])
                    yield Finding(source.path, word.line, f"the signature of {statement.name.text} has {typing}")


CHECK = Check(
    "length_in_signature",
    "No signature of a method, FORM or function module has `TYPE c LENGTH n`, or any other LENGTH or DECIMALS.",
    "Declare the type with TYPES or in the dictionary, and name it in the signature.",
    _find,
)
