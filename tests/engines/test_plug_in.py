"""The engine in docs/engines.md, installed as another package would be, and played."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "engines.md"


def test_the_manuals_engine_installs_and_plays(tmp_path):
    blocks = dict(re.findall(r"```(toml|python)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    project = tomllib.loads(blocks["toml"])["project"]
    ((group, points),) = project["entry-points"].items()
    ((engine, address),) = points.items()
    module = address.partition(":")[0]
    (tmp_path / f"{module}.py").write_text(blocks["python"], "utf-8")
    # What an installer would write, since a build would need the network.
    info = tmp_path / f"{module}-{project['version']}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n{engine} = {address}\n")

    def run(command):
        done = subprocess.run(
            [sys.executable, "-m", "game", *command.split(), "--json"],
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
            capture_output=True,
            check=True,
        )
        return json.loads(done.stdout)

    played = run(f"simulate --engine {engine} --runs 2 --length short --jobs 1")
    assert played["choices"] > 50
    assert {(it["engine"], it["runs"], it["stuck"]) for it in played["results"]} == {(engine, 2, 0)}
    assert run(f"odds {engine} check")["outcomes"] == {"success": "1/2", "failure": "1/2"}
