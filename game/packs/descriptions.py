"""The schema's own words: each class's docstring, and the string under each field."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def summary(kind: type) -> str:
    return " ".join((kind.__doc__ or "").split())


def description(kind: type, field: str) -> str:
    for owner in kind.__mro__:
        if owner.__module__.startswith("game."):
            found = _descriptions(owner.__module__).get((owner.__name__, field))
            if found:
                return found
    return ""


@cache
def _descriptions(module: str) -> dict[tuple[str, str], str]:
    """Python drops these strings when it compiles, so they are read from the source."""
    found = {}
    for kind in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(kind, ast.ClassDef):
            for pair in pairwise(kind.body):
                match pair:
                    case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(words))):
                        found[kind.name, field] = " ".join(words.split())
    return found
