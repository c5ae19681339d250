"""A fight as it stands."""

from game.model.errors import UserError
from game.model.fight import Fight
from game.model.ladders import RANGES, Standing
from game.procedures.fights import foes, orders
from game.procedures.game import Game
from game.ui.pages import Page, capital
from game.ui.session import Session


def fight(session: Session, _: str) -> Page:
    game, battle = session.game, session.game.state.fight
    if battle is None:
        raise UserError("Nobody is fighting you.")
    page = Page("fight", f"Round {battle.round}")
    write_sides(game, page, battle)
    for id in dict.fromkeys(foe.kind for foe in foes.fighting(battle)):
        kind = game.content.foes[id]
        page.heading(capital(kind.name), f"threat {kind.threat}")
        page.text(game.fill(kind.text), "quiet")
    return page


def write_sides(game: Game, page: Page, battle: Fight) -> None:
    engine = game.engine
    for foe in foes.fighting(battle):
        wounds = " ".join(engine.rows(foe)[0])
        page.item(foe.name, f"{wounds}; {foes.intent_of(game, foe)}", style="loss name")
    if battle.enemy:
        damage = ", ".join(battle.enemy.damage) or "undamaged"
        page.item(f"Their {game.content.vehicles[battle.enemy.kind].name}", damage)
    for hero in game.state.heroes:
        notes = [" ".join(engine.rows(hero)[0])]
        if engine.standing(hero) == Standing.OUT:
            notes.append("out")
        elif hero.id in battle.orders:
            doing = str(orders.describe(game, battle, hero)).removeprefix(f"{hero.name} ")
            notes += [f"{RANGES[battle.ranges[hero.id]]} range", doing]
        page.item(hero.name, "; ".join(notes))
