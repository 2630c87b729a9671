from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import declared_name, global_declarations
from abaplint_bridge import parse_source


def _find(code: Code) -> Iterator[Reason]:
    inherited = {
        (obj.ref, declared_name(declaration).text.upper())
        for obj in code.task.seed
        for source in obj.sources.values()
        for declaration in global_declarations(parse_source(source).root)
    }
    for file in code.files:
        # SELECT-OPTIONS ... FOR needs a global field to name.
        named = {word for option in file.root.statements("SelectOption") for word in option.words}
        for name in map(declared_name, global_declarations(file.root)):
            finding = code.finding(name, f"{name.text.upper()} is a new global variable")
            if (finding.ref, name.text.upper()) not in inherited and name.text.upper() not in named:
                yield finding


CHECK = CraftCheck(
    "no_new_global_variable", "No global variable or static attribute is added to those of the seed", _find
)
