"""Sentences that say there is no gap.

A true report is full of negations ("the spec does not say"), so only a negated word for a fault is a denial.
"""

import re
from itertools import zip_longest
from typing import Final

_FAULT: Final = (
    r"(?:(?:real|actual|true|genuine|direct|logical|apparent|obvious|such|open|rounding|mapping) ){0,2}"
    r"(?:contradiction|conflict|ambiguit(?:y|ie)|inconsistenc(?:y|ie)|discrepanc(?:y|ie)|mismatch|clash|gap)e?s?"
    # In "no conflict resolution" it is the resolution that is absent.
    r"(?=\s*(?:[.,;:!)]|$)| (?:between|in|with|about|among|on|regarding|here|there|at|or|and|over|for|as|so|but"
    r"|because|since|exists?|arises?|remains?|found|(?:was|were|is) found)\b)"
)
_FAULTY: Final = r"(?:contradictory|conflicting|in conflict|in contradiction|ambiguous|inconsistent|unclear|missing)\b"
_NOT: Final = r"(?:\bnot|n['\u2019]t|\bnever) (?:really |actually |at all )?"
_DENIAL: Final = re.compile(
    rf"\bno {_FAULT}"
    rf"|{_NOT}(?:(?:see|find|have|contain) )?(?:an?|any) {_FAULT}"
    rf"|{_NOT}(?:(?:contradict|conflict|clash)\b|{_FAULTY})"
    rf"|\b(?:nothing|no [\w-]+(?: [\w-]+)?|none of the [\w-]+(?: [\w-]+)?) (?:is|are) {_FAULTY}",
    re.IGNORECASE,
)
_NOT_ASSERTED: Final = re.compile(
    r"\?|\b(if|unless|whether|until|once|when|so that|so (there|they|the \w+ \w+ do)|such that|ensure|sure|confirm"
    r"|assum\w+|would|could|should|must|please|cannot|can['\u2019]t|sa(y|ys|id)|states?|claims?|requires?"
    r"|(?<!each )other|else|further|otherwise|apart|except|besides|only|alone|themselves|itself)\b",
    re.IGNORECASE,
)
_CONTRAST: Final = re.compile(r"\b(but|however|yet|(al)?though|while|whereas|instead|rather|still)\b", re.IGNORECASE)
_STILL_FINDS_FAULT: Final = re.compile(
    r"\b(contradict|conflict|clash|ambigu|inconsisten|unclear|missing|lack|undefined|unspecified|no\b|not\b)|n't",
    re.IGNORECASE,
)
_GOES_ON: Final = re.compile(r"[;:\u2013\u2014]| - |, (it|they|the)\b")
_SENTENCE_END: Final = re.compile(r"(?<=[.?!])(?=\s)|(?=\n[^\S\n]*(?:[-*+•#]|\d+[.)])\s)")


def without_denials(paragraph: str) -> str:
    """A sentence that denies a gap is left out. If it goes on to say something else, only the denial is."""
    sentences = _SENTENCE_END.split(paragraph)
    return "".join(_affirmed(*pair) for pair in zip_longest(sentences, sentences[1:], fillvalue=""))


def _affirmed(sentence: str, following: str) -> str:
    plain = " ".join(re.sub(r"\*|\b_|_\b", "", sentence).split())
    denial = _DENIAL.search(plain)
    if not denial or _NOT_ASSERTED.search(plain):
        return sentence
    rest = _DENIAL.sub(" ", plain)
    says_more = _CONTRAST.search(plain) or _CONTRAST.match(following.lstrip()) or _GOES_ON.search(plain, denial.end())
    return f"\n{rest}" if says_more or _STILL_FINDS_FAULT.search(rest) else ""
