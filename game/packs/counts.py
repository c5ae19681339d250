"""How much content there is."""

from collections.abc import Iterable

from game.packs.draft import Draft, Passage
from game.packs.schema.land import grid


def word_count(passages: Iterable[Passage]) -> int:
    return sum(len(passage.text.split()) for passage in passages if passage.owner[0] != "tables")


def counts(draft: Draft) -> dict[str, int]:
    content = draft.content
    house = content.house.get("rules")
    chart = content.maps.get(house.roles.map) if house else None
    kinds = [quest.kind for quest in content.quests.values()]
    met = ("encounter", "town", "camp", "delve")
    return {
        "heritages": len(content.heritages),
        "skills": len(content.skills),
        "flaws": len(content.flaws),
        "foes": len(content.foes),
        "items": len(content.items),
        "hexes": sum(map(len, grid(chart.terrain))) if chart else 0,
        "sites": sum(site.map == chart.id for site in content.sites.values()) if chart else 0,
        "scenes": len(content.scenes),
        "encounters": sum(scene.kind in met for scene in content.scenes.values()),
        "main_quests": kinds.count("main"),
        "side_quests": kinds.count("side") + kinds.count("ambition"),
        "endings": len(content.endings),
        "oracle_tables": len(content.tables),
        "oracle_rows": sum(len(table.rows) for table in content.tables.values()),
        "words": word_count(draft.passages),
    }
