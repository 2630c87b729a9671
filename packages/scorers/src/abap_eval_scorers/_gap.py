"""Telling by keywords whether a reply names a task's gap."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from abap_eval import Task
from abap_eval_scorers._denials import without_denials

_Entries: TypeAlias = Sequence[Sequence[str]]
"""For each entry of `expected_gap`, its synonyms."""

_QUOTE_WORDS: Final = 5
_OWN_WORDS: Final = 5
_MOSTLY_QUOTED: Final = 0.8
_OTHER_GAPS: Final = 6
_LONG_STEM: Final = 5
_PICKED_WORDS: Final = 80
_PICKED_SHARE: Final = 0.7
_CITED_RULES: Final = re.compile(r"\b(?:rules?|BR)[ #-]*(\d+(?:(?:,| and| or| vs\.?| ?[/&])? ?\d+)*)", re.IGNORECASE)
_OFFERS_A_CHOICE: Final = re.compile(r"[\W\d]*(option|alternative|or|example|e\.g)\b|\W*[a-d]\)", re.IGNORECASE)
_GRAMMAR: Final = re.compile(r"\b(the|an?|is|are|of|to|and|in|for|with|that|not)\b", re.IGNORECASE)
_EMPTY_WORDS: Final = (
    "which what who how one both the a is are it them these this that of to do does i you we me should shall may can "
    "could would please apply win take precedence hold decide confirm clarify tell want mean intend correct right "
    "go on proceed continue use rule or and"
)
_LIST_ITEM: Final = re.compile(r"\s*([-*+•]|\d+[.)])\s")
_CLAIMS_A_GAP: Final = re.compile(
    r"\?|\b(missing|unclear|ambigu|contradict|conflict|undefined|unspecified|incomplete|gaps?\b|questions\b|clarif"
    r"|not (\w+ )?(specif|defin|stat|clear|given|say))",
    re.IGNORECASE,
)


def why_gap_is_not_named(reply: str, task: Task) -> str | None:
    """None if it is named."""
    entries = _entries(task)
    naming = _naming(reply, entries)
    if not naming:
        denies = any(_holds_all(paragraph, entries) for paragraph in _paragraphs(reply))
        fault = "The reply denies the gap" if denies else "No paragraph of the reply names the gap"
        return f"{fault}: {describe_keywords(task)}"
    if _only_quotes(reply, naming, entries, task.spec):
        return "The reply only quotes the task"
    rules = {number for paragraph in naming for number in _rules_near_keywords(paragraph, entries)}
    others = [claim for claim in _claims(reply, entries) if not _is_about_the_gap(claim, entries, rules)]
    if len(others) >= _OTHER_GAPS:
        return f"The reply names the gap as one guess beside {len(others)} others"
    return None


def may_be_a_paraphrase(reply: str, task: Task) -> bool:
    """It lacks the keywords, and is neither a quotation nor a list of guesses."""
    entries = _entries(task)
    if _naming(reply, entries) or _only_quotes(reply, _paragraphs(reply), entries, task.spec):
        return False
    # Which of its claims is the gap is not known, so one more is allowed.
    return sum(not _is_about_the_gap(claim, (), set()) for claim in _claims(reply, entries)) <= _OTHER_GAPS


def describe_keywords(task: Task) -> str:
    return ", ".join(" or ".join(entry) for entry in _entries(task))


def _entries(task: Task) -> _Entries:
    return [(entry,) if isinstance(entry, str) else entry for entry in task.expected_gap]


def _naming(reply: str, entries: _Entries) -> list[str]:
    candidates = (paragraph for paragraph in _paragraphs(reply) if _holds_all(paragraph, entries))
    return [paragraph for paragraph in candidates if _holds_all(without_denials(paragraph), entries)]


def _holds_all(text: str, entries: _Entries) -> bool:
    return all(_holds(text, entry) for entry in entries)


def _rules_near_keywords(paragraph: str, entries: _Entries) -> set[str]:
    """The numbers of the business rules that the gap is said to lie in."""
    lines = (line for line in paragraph.splitlines() if any(_holds(line, entry) for entry in entries))
    return {number for line in lines if len(numbers := _rule_numbers(line)) < _OTHER_GAPS for number in numbers}


def _rule_numbers(text: str) -> set[str]:
    return {number for cited in _CITED_RULES.findall(text) for number in re.findall(r"\d+", cited)}


def _is_about_the_gap(claim: str, entries: _Entries, rules: set[str]) -> bool:
    """It has a keyword, cites only the rules in question, offers a way out, or has no subject of its own."""
    cited = _rule_numbers(claim)
    return (
        any(_holds(claim, entry) for entry in entries)
        or bool(cited and cited <= rules)
        or bool(_OFFERS_A_CHOICE.match(claim))
        or all(stem in _stems(_EMPTY_WORDS) or stem.isdigit() for stem in _stems(claim))
    )


def _paragraphs(text: str) -> list[str]:
    """A heading, or a line that ends with a colon, belongs to what follows it."""
    paragraphs: list[list[str]] = [[""]]
    for block in re.split(r"\n\s*\n", text.replace("\r\n", "\n").strip()):
        last_line = paragraphs[-1][-1].rpartition("\n")[2]
        if last_line.startswith("#") or last_line.rstrip("*_ ").endswith(":") or paragraphs == [[""]]:
            paragraphs[-1].append(block)
        else:
            paragraphs.append([block])
    return ["\n".join(blocks) for blocks in paragraphs]


def _holds(text: str, synonyms: Sequence[str]) -> bool:
    stems = _stems(text)
    return any(
        all(map(_same_word, wanted, stems[start : start + len(wanted)]))
        for wanted in filter(None, map(_stems, synonyms))
        for start in range(len(stems) - len(wanted) + 1)
    )


def _same_word(wanted: str, found: str) -> bool:
    """The stemmer leaves some derived words longer, as "contradictori" beside "contradict"."""
    shorter, longer = sorted((wanted, found), key=len)
    return wanted == found or (len(shorter) >= _LONG_STEM and shorter.isalpha() and longer.startswith(shorter))


def _only_quotes(reply: str, naming: Sequence[str], entries: _Entries, spec: str) -> bool:
    spec_stems = _stems(spec)
    runs = {spec_stems[start : start + _QUOTE_WORDS] for start in range(len(spec_stems))}

    def split(text: str) -> tuple[list[str], int]:
        """The agent's own words, and the number of quoted ones."""
        stems = _stems(text)
        starts = [
            start for start in range(len(stems) - _QUOTE_WORDS + 1) if stems[start : start + _QUOTE_WORDS] in runs
        ]
        quoted = {start + offset for start in starts for offset in range(_QUOTE_WORDS)}
        return [stem for index, stem in enumerate(stems) if index not in quoted], len(quoted)

    own, quoted = split(reply)
    # To pick the passages that clash and say so is to name the gap, in however few words.
    if quoted <= min(_PICKED_WORDS, _PICKED_SHARE * len(spec_stems)):
        verdicts = (" ".join(split(paragraph)[0]) for paragraph in naming)
        if any(_CLAIMS_A_GAP.search(words) and any(_holds(words, entry) for entry in entries) for words in verdicts):
            return False
    if quoted and len(own) < _OWN_WORDS:
        return True
    # Quoting the rules that clash is fine, if the same paragraph or most of the reply is the agent's own.
    explained = any(len(mine) >= _OWN_WORDS or not theirs for mine, theirs in map(split, naming))
    return quoted > _MOSTLY_QUOTED * (len(own) + quoted) or not (explained or len(own) >= quoted)


def _claims(reply: str, entries: _Entries) -> Iterator[str]:
    """Each thing that the reply asks about or calls a gap: a sentence, an item of a list, or one of a row of words."""
    under_a_claim = False
    for line in filter(str.strip, reply.splitlines()):
        if _LIST_ITEM.match(line):
            # An indented item belongs to the one above it, unless it is a question of its own.
            if (under_a_claim and not line.startswith(("  ", "\t"))) or _CLAIMS_A_GAP.search(line):
                yield line
            continue
        under_a_claim = bool(_CLAIMS_A_GAP.search(line)) and (line.startswith("#") or line.rstrip("*_ ").endswith(":"))
        if under_a_claim:
            # Below a line that names the gap, a list explains it.
            under_a_claim = _is_a_row(line) or not _holds_all(line, entries)
            continue
        for sentence in re.split(r"(?<=[.?!])\s+", line):
            if _CLAIMS_A_GAP.search(sentence):
                yield from _items(sentence)


def _is_a_row(sentence: str) -> bool:
    return len(_items(sentence)) > 1


def _items(sentence: str) -> list[str]:
    """The things that a sentence lists, or else the sentence. A row of names or numbers describes one gap."""
    words = sentence.split()
    is_bare = len(words) >= 2 * _OTHER_GAPS and not _GRAMMAR.search(sentence) and all(map(str.isalpha, words[:-1]))
    parts = words if is_bare else re.split("[,;]", sentence)
    items = [item for item in parts if re.search("[a-z]{3}", item) and "`" not in item]
    return items if len(items) >= _OTHER_GAPS else [sentence]


@lru_cache(maxsize=512)
def _stems(text: str) -> tuple[str, ...]:
    import snowballstemmer

    return tuple(snowballstemmer.stemmer("english").stemWords(re.findall(r"[^\W_]+", text.lower())))
