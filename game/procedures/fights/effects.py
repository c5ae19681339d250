"""What gifts, items and tricks can do that means something only in a fight."""

from game.model.band import Hero
from game.model.fight import Foe, Order
from game.model.ladders import RANGES
from game.model.prompts import Flow
from game.packs.schema import fight_effects as e
from game.packs.schema.effects import Effect
from game.procedures.fights import foes
from game.procedures.game import Game


def apply(game: Game, effect: Effect, hero: Hero, foe: Foe | None) -> Flow[None]:
    fight = game.state.fight
    if fight is None or not (everyone := foes.fighting(fight)):
        return
    one = [foe or everyone[0]]
    match effect:
        case e.Strike() | e.StrikeAll():
            for struck in one if isinstance(effect, e.Strike) else everyone:
                yield from game.engine.harm(game, struck, effect.harm)
        case e.Stun():
            stunned = one if effect.who == "foe" else everyone
            for reeling in stunned:
                if reeling.intent == "trick":
                    foes.trick_spent(game, fight, reeling)
                reeling.intent = "reel"
            game.tell("foes-stunned", "fight", foes=_named(game, stunned))
        case e.Expose():
            exposed = one if effect.who == "foe" else everyone
            for open_to_attack in exposed:
                open_to_attack.exposed = True
            game.tell("foes-exposed", "fight", foes=_named(game, exposed))
        case e.Rout():
            fight.morale += effect.shocks
            game.tell("foes-shaken" if effect.shocks > 0 else "foes-rallied", "fight")
        case e.Ward():
            fight.warded = True
            game.tell("warded", "fight")
        case e.Hold():
            held = [hero] if effect.who == "hero" else game.able()
            for caught in held:
                fight.orders[caught.id] = Order("held")
            game.tell("held", "loss", heroes=[it.name for it in held])
        case e.Push():
            for hero_id, band in fight.ranges.items():
                fight.ranges[hero_id] = min(max(band + effect.bands, 0), len(RANGES) - 1)
            game.tell("range-opens" if effect.bands > 0 else "range-closes", "fight")
        case e.Summon() if len(fight.foes) < foes.MOST_FOES:
            newcomer = foes.add(
                game, fight, game.content.foes[effect.foe], min(fight.strength, 100)
            )
            newcomer.intent = "reel"
            game.tell("foe-joins", "warning", foe=newcomer.name)
        case e.Mend():
            patient = min(everyone, key=game.engine.vigour)
            game.engine.heal(patient, effect.care)
            game.tell("foe-mended", "fight", foe=patient.name)
        case e.Leave(who="foe"):
            one[0].fate = "fled"
        case e.Leave():
            fight.end = "fled"
            fight.tried.append("clean-escape")


def _named(game: Game, some: list[Foe]) -> object:
    return game.say("all-of-them") if len(some) > 2 else [foe.name for foe in some]
