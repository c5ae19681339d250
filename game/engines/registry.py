"""Finding engines: the built-in systems, and those that other packages plug in."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from game.engines.protocol import Engine, Numbers
from game.model.errors import UserError, did_you_mean
from game.packs.content import Content
from game.packs.loader import load_content
from game.packs.schema.rules import EngineRecord

ENTRY_POINT_GROUP = "ephaphus.engines"

_BUILT_IN = {
    "d6": "game.engines.d6:D6Engine",
    "microlight": "game.engines.microlight.engine:MicrolightEngine",
    "buckets": "game.engines.buckets.engine:BucketsEngine",
    "delvers": "game.engines.delvers.engine:DelversEngine",
    "percentile": "game.engines.delvers.percentile:PercentileEngine",
}


def _plug_ins() -> dict[str, str]:
    from importlib.metadata import entry_points  # slow, so only for an unknown id or a listing

    return {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}


def _system(name: str) -> type[Engine[Any]] | None:
    address = _BUILT_IN.get(name) or _plug_ins().get(name)
    if address is None:
        return None
    try:
        system = resolve_name(address)
    except Exception as error:  # another package's code can fail in any way
        raise UserError(f"The engine '{name}' ({address}) failed to load: {error}") from error
    if not (isinstance(system, type) and issubclass(system, Engine)):
        raise UserError(f"The engine '{name}' ({address}) is not a subclass of Engine.")
    return system


def numbers_type(system: str) -> type[Numbers] | None:
    """The schema of a system's YAML, for the pack loader."""
    found = _system(system)
    return found.numbers_type if found else None


def load_world(packs: Sequence[Path] = ()) -> Content:
    """The built-in content, with these packs on top."""
    return load_content(packs, numbers_type)


def engine_ids(content: Content) -> list[str]:
    """Every engine that can be chosen, the built-in systems in their usual order first."""
    order = {system: place for place, system in enumerate(_BUILT_IN)}
    records = sorted(
        content.engines.values(), key=lambda r: (order.get(r.system, len(order)), r.id)
    )
    return list(dict.fromkeys([record.id for record in records] + sorted(_plug_ins())))


def make_engine(
    content: Content, engine_id: str, options: Mapping[str, str] | None = None
) -> Engine[Any]:
    record = content.engines.get(engine_id)
    system = _system(record.system if record else engine_id)
    if system is None:
        known = engine_ids(content)
        mend = did_you_mean(engine_id, known) or f" Choose from {', '.join(known)}."
        raise UserError(f"No engine called '{engine_id}' is installed.{mend}")
    if record is None:  # a plug-in needs no YAML: its docstring describes it
        summary = (system.__doc__ or "").strip().partition("\n")[0]
        record = EngineRecord(engine_id, engine_id, engine_id, summary)
    offered = {option.id: option for option in system.options}
    for key, value in (options or {}).items():
        if key not in offered:
            has = f"its options are {', '.join(offered)}" if offered else "it has none"
            raise UserError(f"The {engine_id} engine has no option '{key}'; {has}.")
        if value not in offered[key].choices:
            allowed = ", ".join(offered[key].choices)
            raise UserError(f"The option {key} cannot be '{value}'; choose from {allowed}.")
    return system(content, record, options or {})
