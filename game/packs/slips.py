"""The slips that people make in typing YAML: forgiven where the meaning is plain, else named."""

import re

import yaml

QUOTE_IT = "put the whole text in quotes, or on the lines under a >"

_LEAD = r"[ ]*(?:-[ ]+)*(?:[\w-]+:[ ]+)?"
_PASTED_LEAD = re.compile("^" + _LEAD.replace("[ ]", "[ \xa0]"), re.MULTILINE)
_CURLY = r"“[^“”\n]*”|‘[^‘\n]*?’"
_WHOLE_VALUE = re.compile(rf"^({_LEAD})({_CURLY})(?=[ ]*$|[ ]+#)")
_BRACKETED = re.compile(rf"{_LEAD}[\[{{]")
_IN_BRACKETS = re.compile(rf"([\[{{,:][ ]*)({_CURLY})(?=[ ]*[,\]}}])")
MARK = "\ue000"

_STARTS_WITH_PLACEHOLDER = re.compile(r"(?:^[ ]*-|:|[\[,])[ ]*(\{[a-z_]+(?:\|[^{}]*)?\})")
_PLACEHOLDER_IN_BRACKETS = re.compile(rf"{_LEAD}[\[{{][^\"']*(\{{[a-z_]+\}}|\w \[|\?)")
_STARTS_WITH_TABLE = re.compile(rf"{_LEAD}(\[[a-z0-9-]+\])[ ]*[^ #]")
_AFTER_QUOTES = re.compile(rf"""{_LEAD}(?:"[^"]*"|'[^']*')[ ]*[^ #:]""")


def straighten_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces where YAML needs plain ones."""
    if "\xa0" not in text:
        return text
    return _PASTED_LEAD.sub(lambda lead: lead[0].replace("\xa0", " "), text)


def straighten_quotes(text: str) -> str:
    """Wrap straight quotes around each value that a word processor has put in curly ones.

    Only the parser can tell such a line from a line of prose, so the new quotes are marked, and
    `restore_quotes` takes them out of any text that they end up inside.
    """
    if "“" not in text and "‘" not in text:
        return text
    lines = text.replace(MARK, "").split("\n")
    for number, line in enumerate(lines):
        if ("“" in line or "‘" in line) and '"' not in line and "\\" not in line:
            pattern = _IN_BRACKETS if _BRACKETED.match(line) else _WHOLE_VALUE
            lines[number] = pattern.sub(rf'\1"{MARK}\2{MARK}"', line)
    return "\n".join(lines)


def restore_quotes(value: str) -> str:
    if MARK not in value:
        return value
    if value[0] == MARK:
        return value[2:-2]
    return value.replace(f'"{MARK}', "").replace(f'{MARK}"', "")


def explain_syntax(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line of a syntax error, and its cause in an author's terms."""
    lines = text.split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    line, problem, context = lines[at][:2000], error.problem or "", error.context or ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return at + 1, "This line is indented with a tab; use spaces."
    if line.startswith("```"):
        return at + 1, "This line is a Markdown fence, not YAML; delete it."
    if "quoted scalar" in context and "escape" not in problem:
        return began + 1, "A quotation mark on this line is never closed."
    if "escape" in problem:
        return at + 1, "A backslash within double quotes must be doubled."
    if "simple key" in context:
        return began + 1, "This line needs a colon and a space after its key, or deeper indenting."
    if found := _STARTS_WITH_PLACEHOLDER.search(line) or _STARTS_WITH_TABLE.match(line):
        return at + 1, f"Text that starts with {found[1]} looks like YAML's brackets; {QUOTE_IT}."
    if "mapping values are not allowed" in problem:
        return at + 1, f"Either text holds a colon ({QUOTE_IT}), or this line is indented too far."
    if _AFTER_QUOTES.match(line):
        return at + 1, f"The text goes on after its closing quotation mark; {QUOTE_IT}."
    if "flow" in context:
        if _PLACEHOLDER_IN_BRACKETS.match(line):
            return at + 1, "Within brackets, text that holds { [ or ? must be in quotes."
        return began + 1, (
            "A bracket on this line is never closed, or text within it holds a colon or a bracket"
            " and must be in quotes."
        )
    if "cannot start any token" in problem or "anchor" in context or "alias" in context:
        return at + 1, f"Text cannot start with this sign; {QUOTE_IT}."
    if "block scalar" in context:
        return at + 1, "Text after > or | starts on the next line, and is evenly indented."
    if "block" in context:
        return at + 1, f"This line does not line up with the block that starts on line {began + 1}."
    return at + 1, f"This is not YAML: {problem}."
