from abap_eval_object_types._abap_source import declarations_of, is_for_testing, with_empty_procedures
from abap_eval_object_types._editing import insert, span_of
from abap_eval_object_types._global_definition import GlobalDefinitionType, missing_declarations
from abap_system import INCLUDES, AbapObject
from abaplint_bridge import parse_source


class ClassType(GlobalDefinitionType):
    name = "CLAS"
    summary = "Global class, with its local classes and tests"
    includes = INCLUDES
    rank = 70

    def without_tests(self, obj: AbapObject) -> AbapObject | None:
        main = obj.sources.get("main", "")
        definitions = declarations_of(main).statements("ClassDefinition") if "TESTING" in main.upper() else ()
        return None if any(map(is_for_testing, definitions)) else obj.with_source("testclasses", None)

    def with_tests_of(self, obj: AbapObject, donor: AbapObject) -> AbapObject:
        return obj.with_source("testclasses", donor.sources.get("testclasses"))

    def stub(self, reference: AbapObject, seed: AbapObject | None) -> AbapObject:
        if seed is None:
            sources = {include: with_empty_procedures(source) for include, source in reference.sources.items()}
            return reference.model_copy(update={"sources": sources})
        added = missing_declarations(reference, seed)
        if not added:
            return seed
        main = super().stub(reference, seed).sources["main"]
        names = [name for name in _implemented(reference) if name.partition("~")[0] in added]
        empty = "\n".join(f"METHOD {name}. ENDMETHOD." for name in names if name not in _implemented(seed))
        end = list(parse_source(main).root.statements("EndClass"))[-1]
        return seed.with_source("main", insert(main, span_of(end)[0], empty))


def _implemented(obj: AbapObject) -> list[str]:
    statements = parse_source(obj.sources["main"]).root.statements("MethodImplementation")
    return ["".join(statement.nodes("MethodName")[0].words) for statement in statements]
