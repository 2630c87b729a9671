"""Reading abapGit's XML."""

from typing import Final

from lxml import etree

_NO_DOCTYPE: Final = "a DOCTYPE is not allowed in abapGit XML"
_PLAINER: Final = {"Excessive depth": "the XML is nested more than 256 deep", "entity amplification": _NO_DOCTYPE}


class XmlError(ValueError):
    """The text is not XML that we read."""

    def __init__(self, cause: str, line: int | None) -> None:
        super().__init__(cause)
        self.line = line


def parse_xml(text: str) -> etree._Element:
    """Parse without resolving any entity. Raises `XmlError`."""
    body = text.lstrip()
    skipped_lines = text.count("\n", 0, len(text) - len(body))
    # The text is decoded already, so the encoding that it declares is overruled.
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, encoding="utf-8")
    try:
        root = etree.fromstring(body.encode(), parser)
    except etree.XMLSyntaxError as error:
        cause = next((ours for theirs, ours in _PLAINER.items() if theirs in error.msg), f"malformed XML: {error.msg}")
        raise XmlError(cause, (error.lineno or 1) + skipped_lines) from error
    if root.getroottree().docinfo.doctype:
        raise XmlError(_NO_DOCTYPE, text.count("\n", 0, text.find("<!DOCTYPE")) + 1)
    return root
