"""The grammar of `define table` and `define structure`."""

import re
from typing import Final, NamedTuple

from abap_system._dictionary import built_in
from abap_system._dictionary.definitions import (
    Annotation,
    DataType,
    DefinitionError,
    ForeignKey,
    TableDefinition,
    TableField,
)

_TOKEN: Final = re.compile(
    r"""(?P<skipped>(?u:\s)+|//[^\n]*|--[^\n]*|/\*.*?\*/)
      | (?P<text>'(?:[^'\n\\]|''|\\.)*')
      | (?P<comment>/\*.*) | (?P<literal>'(?:[^\n\\]|\\.)*)  # These two are not closed.
      | (?P<number>\d+(?!\w))
      | (?P<name>(?:/\w+/)?\w+)
      | (?P<symbol>\#\w+|\.\.|[@:;,.(){}\[\]=*])""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_MAX_DIGITS: Final = 9
_MAX_FIELDS: Final = 20_000


class _Token(NamedTuple):
    kind: str
    text: str
    line: int


def read_table(source: str) -> TableDefinition:
    """Raises `DefinitionError`."""
    return _Parser(_tokens(source)).definition()


def defines_structure(source: str) -> bool:
    """Works on a source with errors too."""
    words = [match[0].upper() for match in _TOKEN.finditer(source) if match.lastgroup == "name"]
    start = next((index for index, word in enumerate(words) if word in ("DEFINE", "EXTEND")), len(words))
    return words[start + 1 : start + 2] in (["STRUCTURE"], ["TYPE"])


def _tokens(source: str) -> list[_Token]:
    tokens: list[_Token] = []
    position, line = 0, 1
    while position < len(source):
        match = _TOKEN.match(source, position)
        if match is None:
            raise DefinitionError(f"Unexpected character {source[position]!r}", line)
        if (kind := match.lastgroup or "") in ("comment", "literal"):
            raise DefinitionError(f"The {kind} is not closed", line)
        if kind != "skipped":
            tokens.append(_Token(kind, match[0] if kind == "text" else match[0].upper(), line))
        position, line = match.end(), line + match[0].count("\n")
    return [*tokens, _Token("end", "the end of the source", tokens[-1].line if tokens else 1)]


class _Parser:
    def __init__(self, tokens: list[_Token]) -> None:
        self._tokens = tokens
        self._position = 0

    def definition(self) -> TableDefinition:
        annotations = self._annotations()
        line = self._peek().line
        if self._accept("EXTEND", "TYPE"):
            raise DefinitionError("Append structures are not supported", line, unsupported=True)
        is_table = self._accept("DEFINE", "TABLE")
        if not (is_table or self._accept("DEFINE", "STRUCTURE") or self._accept("DEFINE", "TYPE")):
            raise self._unexpected("define table or define structure")
        name = self._take("name", "a name")
        self._expect("{")
        fields: list[TableField] = []
        while not self._accept("}"):
            if len(fields) == _MAX_FIELDS:
                cause = f"More than {_MAX_FIELDS:,} fields are not supported"
                raise DefinitionError(cause, self._peek().line, unsupported=True)
            fields.append(self._field())
        self._take("end", "the end of the source")
        kind: Final = "table" if is_table else "structure"
        return TableDefinition(kind=kind, name=name, annotations=annotations, fields=tuple(fields), line=line)

    def _annotations(self) -> tuple[Annotation, ...]:
        annotations: list[Annotation] = []
        while self._accept("@"):
            line, name = self._peek().line, self._dotted_name()
            value = "TRUE"
            if self._accept(":"):
                if self._peek().text in ("{", "["):
                    raise DefinitionError(f"Write @{name} with dots and one value", line, unsupported=True)
                is_value = self._peek().kind == "text" or self._peek().text.startswith(("#", "TRUE", "FALSE"))
                if not is_value:
                    raise self._unexpected("a value such as 'text', #SYMBOL or true")
                value = self._next().text
            annotations.append(Annotation(name=name, value=value, line=line))
        return tuple(annotations)

    def _field(self) -> TableField:
        annotations = self._annotations()
        line = self._peek().line
        key = self._peek(1).text != ":" and self._accept("KEY")
        name = ""
        if self._peek().text != "INCLUDE" or self._peek(1).text == ":":
            name = self._take("name", "a field name or }")
            self._expect(":")
        include = self._accept("INCLUDE")
        data_type = DataType(name=self._take("name", "the name of a structure")) if include else self._type()
        suffix = ""
        if include and self._accept("WITH", "SUFFIX"):
            suffix = self._take("number" if self._peek().kind == "number" else "name", "a suffix")
        not_null = self._accept("NOT", "NULL")
        foreign_key = self._foreign_key() if not include and self._accept("WITH", "FOREIGN", "KEY") else None
        if self._accept("WITH", "VALUE", "HELP") or (include and self._peek().text in ("EXTEND", "@")):
            raise DefinitionError("Value helps and EXTEND are not supported", line, unsupported=True)
        if not self._accept(";"):
            raise self._unexpected('";"', self._peek(-1).line)
        return TableField(
            name=name,
            type=data_type,
            key=key,
            not_null=not_null,
            include=include,
            suffix=suffix,
            annotations=annotations,
            foreign_key=foreign_key,
            line=line,
        )

    def _type(self) -> DataType:
        reference = self._accept("REFERENCE", "TO")
        line = self._peek().line
        if not self._accept("ABAP", "."):
            name = self._take("name", "a data element or a built-in type such as abap.char(10)")
            if self._peek().text == "(":
                raise DefinitionError(f"Only a built-in type takes a length, as in abap.char(10); not {name}", line)
            return DataType(name=name, reference=reference)
        name = built_in.long_name(self._take("name", "the name of a built-in type"))
        built_in.require_known(name, line)
        sizes = []
        if self._accept("("):
            sizes.append(self._number())
            if self._accept(","):
                sizes.append(self._number())
            self._expect(")")
        most = 2 if name in built_in.WITH_DECIMALS else 0 if name in built_in.OF_FIXED_LENGTH else 1
        if not (name in built_in.WITH_LENGTH) <= len(sizes) <= most:
            shape = ("", "(length)", "(length,decimals)")[most]
            raise DefinitionError(f"The type must be written as abap.{name.lower()}{shape}", line)
        length, decimals, *_ = *sizes, 0, 0
        return built_in.data_type(name, length, decimals, reference=reference)

    def _foreign_key(self) -> ForeignKey:
        if self._accept("["):
            while self._peek().kind == "number" or self._peek().text in ("..", "*", ","):
                self._next()
            self._expect("]")
        check_table = self._take("name", "the name of the check table")
        fields = {}
        more = self._accept("WHERE")
        while more:
            name = self._take("name", "a key field of the check table")
            self._expect("=")
            fields[name] = self._dotted_name() if self._peek().kind == "name" else self._take("text", "table.field")
            more = self._accept("AND")
        return ForeignKey(check_table=check_table, fields=fields)

    def _dotted_name(self) -> str:
        parts = [self._take("name", "a name")]
        while self._accept("."):
            parts.append(self._take("name", "a name"))
        return ".".join(parts)

    def _number(self) -> int:
        if len(self._peek().text) > _MAX_DIGITS:
            raise self._unexpected("a length")
        return int(self._take("number", "a number"))

    def _peek(self, ahead: int = 0) -> _Token:
        return self._tokens[min(self._position + ahead, len(self._tokens) - 1)]

    def _next(self) -> _Token:
        self._position += 1
        return self._peek(-1)

    def _accept(self, *texts: str) -> bool:
        found = all(self._peek(ahead).text == text for ahead, text in enumerate(texts))
        self._position += len(texts) if found else 0
        return found

    def _expect(self, text: str) -> None:
        if not self._accept(text):
            raise self._unexpected(f'"{text}"')

    def _take(self, kind: str, wanted: str) -> str:
        if self._peek().kind != kind:
            raise self._unexpected(wanted)
        return self._next().text

    def _unexpected(self, wanted: str, line: int | None = None) -> DefinitionError:
        return DefinitionError(f"Expected {wanted}, but found {self._peek().text[:40]}", line or self._peek().line)
