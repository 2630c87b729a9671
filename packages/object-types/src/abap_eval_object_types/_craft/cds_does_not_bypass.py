from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_object_types._cds_source import without_annotations, words_of
from abap_eval_object_types._craft._views import finding


def _find(code: Code, names: list[str]) -> Iterator[Reason]:
    covered = {name.upper() for name in names}
    for obj in (obj for obj in code.objects if obj.object_type in ("DDLS", "DCLS")):
        for word in (word for word in without_annotations(words_of(obj)) if word.text in covered):
            yield finding(obj, word.line, f"An existing view or access control covers {word.text}; build on that")


CHECK = CraftCheck(
    "cds_does_not_bypass",
    "No view or access control itself names one of these tables or authorization objects",
    _find,
    options={"names": []},
)
