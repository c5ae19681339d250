"""Loading from folders, through the cache."""

import subprocess
import sys

import msgspec
import pytest

from game.cli.world import installed_packs, packs_folder, resolve_packs
from game.engines.registry import load_world
from game.model.errors import UserError
from game.packs import cache, sources
from tests.packs.writing import SMALL_WORLD


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path.parent


def scene(name, text="Hello."):
    return f"scenes: {{id: {name}, kind: camp, text: {text}}}"


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """Puts the small world in place of the built-in one, and gives an empty cache folder."""
    base = write(tmp_path / "base" / "world.yaml", SMALL_WORLD[0].data.decode())
    monkeypatch.setattr(sources, "built_in_folder", lambda: base)
    monkeypatch.setenv("EPHAPHUS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_every_yaml_file_is_read_whatever_its_name(tmp_path, cached):
    pack = write(tmp_path / "pack" / "z.yml", scene("a"))
    write(pack / "deep" / "er" / "A.YAML", scene("b"))
    for ignored in ("notes.txt", "._z.yml", ".github/ci.yml"):
        write(pack / ignored, "not: [a pack")
    assert list(load_world([pack, pack]).scenes) == ["a", "b"]


def test_one_campaigns_packs_never_leak_into_anothers(tmp_path, cached):
    pack = write(tmp_path / "p" / "a.yaml", "terrains: {id: grass, extend: true, sights: Mown.}")
    for _ in range(2):
        assert load_world([pack]).terrains["grass"].sights == ("Green.", "Mown.")
        assert load_world().terrains["grass"].sights == ("Green.",)


def test_a_refusal_gives_the_first_error_and_counts_the_rest(tmp_path, cached):
    pack = write(tmp_path / "p" / "a.yaml", "scenes:\n- {id: a, goto: x}\n- {id: b, goto: y}")
    with pytest.raises(UserError, match=r"a\.yaml:2: There is no scene 'x'\. \(1 more"):
        load_world([pack])


def test_a_warning_does_not_stop_a_load(tmp_path, cached):
    assert "lost" in load_world([write(tmp_path / "p" / "a.yaml", "scenes: {id: lost}")]).scenes


def test_what_is_not_a_pack_is_refused(tmp_path, cached, monkeypatch):
    with pytest.raises(UserError, match="no pack at"):
        load_world([tmp_path / "moved"])
    with pytest.raises(UserError, match=r"no \.yaml files"):
        load_world([write(tmp_path / "empty" / "notes.txt", "")])
    monkeypatch.setattr(sources, "MOST_PACK_BYTES", 5000)
    with pytest.raises(UserError, match="split it"):
        load_world([write(tmp_path / "big" / "a.yaml", "#" * 5001)])


def test_an_edit_is_seen_at_once(tmp_path, cached):
    for text in ("One.", "Two.", "One."):
        pack = write(tmp_path / "p" / "a.yaml", scene("a", text))
        assert load_world([pack]).scenes["a"].text == text
    assert len(list(cached.iterdir())) == 2


def test_an_edit_to_the_built_in_world_is_seen_at_once(tmp_path, cached):
    load_world()
    write(tmp_path / "base" / "more" / "a.yaml", scene("a"))
    assert list(load_world().scenes) == ["a"]


def test_a_change_of_code_misses_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("game.__path__", [str(write(tmp_path / "code" / "a.py", ""))])
    before = cache.entry_for([SMALL_WORLD])
    write(tmp_path / "code" / "a.py", "pass")
    assert cache.entry_for([SMALL_WORLD]) != before


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:99], lambda data: data.replace(b"Green", b"Greed")]
)
def test_a_damaged_cache_changes_nothing(cached, damage):
    fresh = msgspec.to_builtins(load_world())
    [entry] = cached.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert msgspec.to_builtins(load_world().unpack()) == fresh


def test_an_unwritable_cache_changes_nothing(cached):
    cached.write_text("a file, where the folder should be")
    assert load_world().rules.pace == 3


def test_old_entries_are_pruned(tmp_path, cached):
    for number in range(cache.MOST_ENTRIES + 3):
        load_world([write(tmp_path / "p" / "a.yaml", scene(f"s{number}"))])
    assert len(list(cached.iterdir())) == cache.MOST_ENTRIES


def test_the_cache_gives_back_the_built_in_world_exactly(content, tmp_path):
    cache.store(tmp_path / "entry", content)
    again = cache.fetch(tmp_path / "entry")
    for section in content.__struct_fields__:
        assert list(getattr(again, section).items()) == list(getattr(content, section).items())


def test_a_cached_load_imports_no_yaml(content):
    load_world()
    code = "import sys, game.engines.registry as r; r.load_world(); sys.exit('yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_pack_is_named_by_its_folder_or_as_installed(tmp_path):
    assert installed_packs() == []
    moths = write(packs_folder() / "moths" / "a.yaml", "")
    assert installed_packs() == [moths]
    assert resolve_packs(["moths", str(tmp_path), moths]) == [moths.resolve(), tmp_path.resolve()]
    with pytest.raises(UserError, match="Did you mean 'moths'"):
        resolve_packs(["moth"])
    with pytest.raises(UserError, match="is a file"):
        resolve_packs([moths / "a.yaml"])
