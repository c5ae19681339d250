"""`ephaphus pack`: tools for people who write packs."""

import argparse
import json
import re
from importlib.resources import files
from pathlib import Path

from game.cli.world import add_pack_argument, resolve_packs
from game.engines.registry import load_world
from game.model.errors import UserError, did_you_mean
from game.model.text import printable
from game.packs import graph
from game.packs.json_schema import json_schema

_DRAWINGS = {"mermaid": graph.mermaid, "dot": graph.dot}


def configure(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_subparsers(dest="tool", required=True, metavar="{new,schema,graph}")
    new = tools.add_parser("new", help="write a small working pack")
    new.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    tools.add_parser("schema", help="print JSON Schema, for completion in an editor")
    draw = tools.add_parser("graph", help="draw a quest's branches")
    draw.add_argument("quest", metavar="QUEST", help="the quest's id")
    draw.add_argument("--format", choices=_DRAWINGS, default="mermaid")
    add_pack_argument(draw)


def run(args: argparse.Namespace) -> int:
    if args.tool == "new":
        _write_starter(args.folder.expanduser())
    elif args.tool == "schema":
        print(_schema_text())
    else:
        content = load_world(resolve_packs(args.pack))
        if args.quest not in content.quests:
            mend = did_you_mean(args.quest, content.quests) or " Name its pack with --pack."
            raise UserError(f"There is no quest '{args.quest}'.{mend}")
        print(_DRAWINGS[args.format](graph.quest_arrows(content, content.quests[args.quest])))
    return 0


def _schema_text() -> str:
    return json.dumps(json_schema(), indent=1)


def _write_starter(folder: Path) -> None:
    # Ids carry the folder's name, so that two new packs can be played together.
    name = "-".join(re.findall(r"[a-z0-9]+", folder.resolve().name.lower())) or "my"
    starter = files("game.packs").joinpath("starter.yaml").read_text("utf-8")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(not path.name.startswith(".") for path in folder.iterdir()):
            raise UserError(f"The folder {folder} is not empty; name a new one.")
        (folder / "encounters.yaml").write_text(starter.replace("starter-", f"{name}-"), "utf-8")
        (folder / "schema.json").write_text(_schema_text() + "\n", "utf-8")
    except OSError as error:
        raise UserError(f"The pack cannot be written to {folder}: {error.strerror}.") from error
    shown = printable(f'"{folder}"' if re.search(r"[^\w./\\:-]", str(folder)) else str(folder))
    print(f"Wrote a pack in {shown}. Edit encounters.yaml there, or add files beside it.")
    print(f"Check it:  ephaphus check {shown}")
    print(f"Try it:    ephaphus new --quick --pack {shown} --scene {name}-echo-seller")
