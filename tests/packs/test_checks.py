"""One pack for each kind of problem. The line marked `# <` is the one to be reported."""

import pytest

from game.packs.counts import counts
from tests.packs.writing import assert_only_problem, draft_of

WAIT = "{id: wait, label: Wait}"
ROLL = "check: {skill: wit}, success: {text: Yes}, failure: {text: No}"
WIN = "{effects: {complete: q}}"


def choices(*written, mark=None):
    """A scene with these choices, marked at one of them or else at their heading."""
    rows = [f"\n      - {c}{' # <' * (n == mark)}" for n, c in enumerate(written)]
    return (
        f"scenes:\n  - id: s\n    kind: camp\n    choices:{' # <' * (mark is None)}{''.join(rows)}"
    )


def camp(fields):
    return f"scenes:\n  - {{id: s, kind: camp, {fields}}} # <"


def main_quest(first, recovery="effects: {complete: q}", mark="first"):
    return f"""
        quests:
          - id: q
            kind: main
            title: Q
            summary: Q
            people: folk
            piece: Cog
            threat: Soon
            theft: Gone
            stages: {{scene: first, site: home, lead: Go}}{" # <" * (mark == "first")}
            recovery: {{scene: back, site: home, lead: Go}}{" # <" * (mark == "back")}
        scenes:
          - {{id: first, kind: quest, {first}}}
          - {{id: back, kind: quest, {recovery}}}
    """


def side_quest(fields="starts: {}", scene="kind: quest", mark="quest"):
    stage = "{scene: first, site: home, lead: Go}"
    return f"""
        quests:
          - {{id: q, title: Q, summary: Q, stages: [{stage}], {fields}}}{" # <" * (mark == "quest")}
        scenes:
          - {{id: first, effects: {{complete: q}}, {scene}}}{" # <" * (mark == "scene")}
    """


def flaw(answers=("give-in", "resist"), reckoning="effects: {overcome: f}", mark="flaw"):
    options = ", ".join(f"{{id: c{n}, label: C, flaw: {a}}}" for n, a in enumerate(answers))
    return f"""
        flaws:
          - {{id: f, name: F, text: F, triggers: {{at: grass}}, scenes: t, reckoning: r}}{" # <" * (mark == "flaw")}
        scenes:
          - {{id: t, kind: flaw, choices: [{options}]}}{" # <" * (mark == "scene")}
          - {{id: r, kind: flaw, {reckoning}}}
    """  # noqa: E501


def table(dice, *rolls, mark):
    rows = [f"\n      - {{text: R, roll: {r}}}{' # <' * (r == mark)}" for r in rolls]
    return f"tables:\n  - id: t\n    name: T\n    dice: {dice}{' # <' * (mark == dice)}\n    rows:{''.join(rows)}"  # noqa: E501


def isle(key, *rows):
    drawn = "".join(f"\n      {row}" for row in rows)
    return f"maps:\n  - id: isle\n    extend: true\n    {key}: |{drawn}"


def site(hex):
    return f"sites:\n  - {{id: barn, name: Barn, kind: landmark, hex: {hex}}} # <"


ERRORS = {
    "A trick cannot kill": """
        scenes:
          - {id: s, kind: camp, fight: {foes: imp}}
        foes:
          - id: imp
            name: imp
            text: Small.
            threat: 1
            trick: {intent: grins, text: Ha, effects: {kill: hero}} # <
    """,
    "There is no scene 'nowhere'": camp("goto: nowhere"),
    "There is no heritage 'flok'. Did you mean 'folk'?": camp("effects: {standing: {flok: 1}}"),
    "needs 'failure'": choices(
        WAIT, "{id: a, label: A, check: {skill: wit}, success: {text: Y}}", mark=1
    ),
    "'wait' is given twice: here and at pack.yaml:5": choices(WAIT, WAIT, mark=1),
    "no way out: s > t > s": camp("goto: t") + "\n  - {id: t, goto: s}",
    "no way out: s > s": camp(
        f"choices: [{{id: a, label: A, goto: s}}, {{id: b, label: B, {ROLL}, goto: s}}]"
    ),
    "'strike' works only": camp("also: {effects: {strike: light}}"),
    "'stun' works only": "items:\n  - {id: i, name: I, text: I, rarity: rare,"
    " power: {use: road, text: P, effects: {stun: all}}} # <",
    "No quest lists 's'": camp("effects: {stage: s}"),
    "no row covers 51-55": table("d100", "1-30", "31-50", "56-100", mark="56-100"),
    "overlaps the one at pack.yaml:6, on 50": table("d100", "1-50", "50-100", mark="50-100"),
    "no row covers 12": table("2d6", "2-6", "7-11", mark="7-11"),
    "gives only 2 to 12": table("2d6", "1-6", "7-12", mark="1-6"),
    "'roll' like 7": table("d6", "1-3", "6-4", mark="6-4"),
    "like 2d6 or d100": table("2d6+1", "3-13", mark="2d6+1"),
    "needs 'dice'": "tables:\n  - {id: t, name: T, rows: {text: R, roll: 1}} # <",
    "no table 'tt'. Did you mean 't'?": "tables:\n  - {id: t, name: T, rows: 'A [tt]'} # <",
    "in a ring: a > b > a": "tables:\n  - {id: a, name: A, rows: '[b]'} # <"
    "\n  - {id: b, name: B, rows: '[a]'}",
    "over 100 rolls": f"tables:\n  - {{id: a, name: A, rows: '{'[b]' * 10}'}} # <"
    f"\n  - {{id: b, name: B, rows: '{'[c]' * 10}'}}\n  - {{id: c, name: C, rows: C}}",
    "off the map, which ends at 0301": site("0102"),
    "not on land": site("0300"),
    "already holds 'home'": site("0000"),
    "draws both": "terrains:\n  - {id: moss, name: M, glyph: ., colour: '#000000', skill: wit} # <",
    "is not on this map": "maps:\n  - id: m\n    name: M\n    heart: b\n    port: b"
    '\n    terrain: ". .\\n. ."\n    start: home # <'
    "\nsites: {id: b, name: B, kind: town, hex: 0000, map: m}",
}

WARNINGS = {
    "its 'when' is ignored": choices(
        WAIT,
        "{id: a, label: A, check: {skill: wit}, success: {when: {day: 3}}, failure: {text: No}}",
        mark=1,
    ),
    "One choice": choices(WAIT),
    "Typing '2' picks": choices(WAIT, "{id: 2, label: Two}", mark=1),
    "Typing 'look' is a command": choices(WAIT, "{id: look, label: Look}", mark=1),
    "'success' never happens": choices(WAIT, "{id: a, label: A, success: {text: Y}}", mark=1),
    "never offered": camp(f"branch: {{text: B}}, choices: [{WAIT}, {{id: b, label: B}}]"),
    "branch never happens": camp("branch: [{text: A}, {text: B}]"),
    "must name a site": "scenes:\n  - {id: s, kind: audience, where: grass} # <",
    "flag 'seen' is read but never set": camp("when: {not: {flag: seen}}"),
    "flag 'seen' is set but never read": camp("effects: {flag: seen}"),
    "flag 'seen' is cleared but never set": camp("effects: {unflag: seen}"),
    "clock 'alarm' is read but never ticked": camp("when: {clock: {alarm: 1}}"),
    "clock 'alarm' is ticked but never read": camp("effects: {clock: {alarm: 1}}"),
    "'wager' is asked for, but no scene or foe has it. Did you mean 'wagers'?": camp(
        "tags: wagers, when: {tag: wager}"
    ),
    "'k' is never rolled": "skills:\n  - {id: k, name: K, text: K, talent: wits, field: space} # <",
    "'{heor}' is not a placeholder here. Did you mean 'hero'?": camp("text: 'Go, {heor}.'"),
    "'{hero.__class__}' is not": camp("text: '{hero.__class__}'"),
    "'{foe}' is not": camp("text: 'See {foe}.'"),
    "'{hero}' is not a placeholder here. This text can use {name}.": "phrases:"
    "\n  - {id: greeting, extend: true, lines: 'Hi, {hero}.'} # <",
    "never says a phrase 'greting'": "phrases:\n  - {id: greting, lines: Hi.} # <",
    "No system called 'x'": "engines:\n  - {id: e, system: x, name: E, summary: E} # <",
    "the scene 'b' into play": "scenes:\n  - {id: a}\n  - {id: b, goto: a} # <",
    "the ending 'e' into play": "endings:\n  - {id: e, title: E, won: yes, text: E} # <",
    "the item 'i' into play": "items:\n  - {id: i, name: I, text: I, price: 51, staple: yes} # <"
    "\nscenes: {id: s, kind: camp, when: {item: i}, effects: {lose-item: i}}",
    "the foe 'f' into play": "foes:\n  - {id: f, name: F, text: F, threat: 1, follower: f} # <",
    "the vehicle 'v' into play": "vehicles:\n  - {id: v, name: V, text: V, sort: skiff} # <",
    "the recruit 'r' into play": "recruits:\n  - {id: r, name: R, heritage: folk} # <",
    "the person 'p' into play": "persons:\n  - {id: p, name: P, about: P} # <",
    "the condition 'c' into play": "conditions:\n  - {id: c, name: C, text: C, traits: {}} # <",
    "the gift 'g' into play": "gifts:\n  - {id: g, name: G, text: G, power: {use: road, text: G}} # <",  # noqa: E501
    "the quest 'q' into play": side_quest("kind: side"),
    "needs 'piece', 'people', 'threat', 'theft', 'recovery'": side_quest("kind: main"),
    "needs 'kind: quest'": side_quest(scene="kind: part", mark="scene"),
    "already a stage": side_quest("starts: {}, recovery: {scene: first, site: home, lead: Go}"),
    "nothing that follows from 'first'": main_quest("effects: {fail: q}"),
    "nothing that follows from 'back'": main_quest("effects: {complete: q}", "text: No", "back"),
    "needs a successful check": main_quest(
        f"choices: [{WAIT}, {{id: a, label: A, check: {{skill: wit}}, success: {WIN},"
        f" partial: {WIN}, failure: {{text: No}}}}]"
    ),
    "'flaw: resist'": flaw(answers=("give-in", "give-in"), mark="scene"),
    "{overcome: f}": flaw(reckoning="text: No"),
}


@pytest.mark.parametrize("message", ERRORS)
def test_what_would_break_play_is_an_error(message):
    assert_only_problem(ERRORS[message], message)


@pytest.mark.parametrize("message", WARNINGS)
def test_what_spoils_a_story_is_a_warning(message):
    assert_only_problem(WARNINGS[message], message, fatal=False)


@pytest.mark.parametrize(
    "closer",
    [
        "when: {coin: 1}",
        "once: true",
        "cost: {coin: 1}",
        "cost: {supplies: 1}",
        "cost: {grit: 1}",
        ROLL.replace("wit", "magic"),
    ],
)
def test_a_scene_whose_choices_can_all_be_closed(closer):
    pack = choices("{id: a, label: A, once: true}", f"{{id: b, label: B, {closer}}}")
    assert_only_problem(pack, "can be closed", fatal=False)


@pytest.mark.parametrize(
    ("pack", "line", "message"),
    [
        (isle("terrain", ". . .", ". . .", ". . ."), 4, "even number of rows"),
        (isle("terrain", ". . .", ". ."), 6, "has 2 hexes, but the first has 3"),
        (isle("terrain", ". . .", ". ? ."), 6, "No terrain has the glyph '?'"),
        (isle("terrain", ". * * *", "* * . *"), 6, "hex 0201 is not joined"),
        (isle("homelands", ". . . .", ". F . ."), 6, "'F' is not in the map's legend"),
        (isle("homelands", ". . . ."), 4, "has 1 rows"),
    ],
)
def test_a_faulty_grid(pack, line, message):
    [problem] = draft_of(pack).problems
    assert problem.place.line == line
    assert message in problem.message


def test_a_new_map_needs_quests_of_its_own():
    moon = r"""
        house: {id: rules, extend: true, roles: {map: moon}}
        maps: {id: moon, name: M, start: base, heart: base, port: base, terrain: ". .\n. ."}
        sites: {id: base, name: B, kind: town, hex: 0000, map: moon}
    """
    quest = main_quest("effects: {complete: q}")
    [problem] = draft_of(moon, quest.replace("home", "base")).problems
    assert "no quest of kind 'finale'" in problem.message
    problems = draft_of(moon, quest.replace("back, site: home", "back, site: base")).problems
    assert sum("different maps" in problem.message for problem in problems) == 1


def test_a_flaw_whose_tags_nothing_has_is_never_triggered():
    pack = flaw().replace("{at: grass}", "[{tag: dice}, {any: [{tag: cards}]}]")
    assert any("never triggered" in problem.message for problem in draft_of(pack).problems)
    dealt = draft_of(pack, "scenes: {id: s, kind: town, tags: cards}")
    assert not any("never triggered" in problem.message for problem in dealt.problems)


@pytest.mark.parametrize(
    "pack",
    [
        flaw(),
        side_quest(),
        side_quest("rumoured: true"),
        main_quest("effects: {later: {back: 2}}"),
        main_quest("effects: {stage: back}"),
        main_quest(f"fight: {{foes: f, won: {WIN}}}")
        + "    foes: {id: f, name: F, text: F, threat: 1}",
        main_quest(f"choices: [{WAIT}, {{id: a, label: A, {ROLL}, goto: back}}]"),
        table("d100", "01-95", "96-00", mark=None),
        table("2D6", "2", "3 – 12", mark=None),
        choices("{id: a, label: A, goto: s}", "{id: b, label: B, cost: {days: 1, harm: light}}"),
        choices("{id: a, label: A, once: true}", f"{{id: b, label: B, {ROLL}}}"),
        camp("branch: {when: {coin: 1}, text: Out}, goto: s"),
    ],
)
def test_sound_packs_pass(pack):
    assert [str(problem) for problem in draft_of(pack).problems] == []


def test_counts():
    before = counts(draft_of())
    after = counts(
        draft_of("""
            scenes:
              - {id: a, kind: encounter, title: One two, text: Three., goto: b}
              - {id: b, text: Four five six.}
              - {id: c, kind: delve}
              - {id: d, kind: dawn}
            tables: {id: t, name: Not counted, rows: [nor these, nor those]}
        """)
    )
    assert before["hexes"] == 8
    assert {name: after[name] - before[name] for name in after if after[name] != before[name]} == {
        "scenes": 4,
        "encounters": 2,
        "words": 6,
        "oracle_tables": 1,
        "oracle_rows": 2,
    }
