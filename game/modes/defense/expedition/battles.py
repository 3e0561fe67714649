"""Makes each battle of a run an ordinary scenario, and lets the player hold abilities in it."""

from dataclasses import replace
from functools import cached_property
from math import prod

from game.modes.defense.content.holders import Held
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Stage
from game.modes.defense.expedition.schema import SCRIPT_TABLES, Charter
from game.modes.defense.expedition.state import Route, Run
from game.modes.defense.expedition.waves import build_waves
from game.modes.defense.sim.abilities.compiler import Compiler
from game.modes.defense.sim.abilities.dispatch import fire
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.sim.happenings import Occasion
from game.modes.defense.sim.program import Program


class Battles:
    """`base` has the tables and the difficulty. Its `abilities` include the relics."""

    def __init__(self, base: Scenario, charter: Charter) -> None:
        self._base, self._charter = base, charter

    def scenario(self, route: Route, battle: int, seed: int) -> Scenario:
        charter, tables, row = self._charter, self._base.tables, self._charter.row
        place, handicaps = charter.tables.places[route.place], charter.handicaps
        # Not validated, which would look for its files.
        stage = Stage.model_construct(
            name=place.name,
            map=place.map,
            music=place.music,
            economy=row.economy,
            wall=row.wall,
            opening_seconds=row.opening_seconds,
            wave_seconds=row.wave_seconds,
            health=place.health * prod(each.enemy_health for each in handicaps.values()),
            wave_health=row.battles[battle - 1].health,
            waves=build_waves(charter, tables.enemies, route, battle, seed),
            abilities=row.abilities | {key: {} for key in (route.twist, *handicaps) if key},
        )
        return Scenario.model_construct(
            tables=tables.model_copy(update={"stages": tables.stages | {route.place: stage}}),
            field=charter.fields[route.place],
            stage_id=route.place,
            difficulty_id=self._base.difficulty_id,
        )

    def program(self, scenario: Scenario, run: Run) -> Program:
        """For the present battle or the last. On the field before the first, nothing may act."""
        held: Held = {}
        if run.is_fighting or run.records:
            relics = run.relics if run.is_fighting else run.relics[: run.records[-1].relics]
            held = scenario.stage.abilities | {key: {} for key in relics}
        return replace(self.everything, player=self._compiler.player(scenario.economy, held))

    @cached_property
    def everything(self) -> Program:
        """In it the player holds all that a run can give, so that it is compiled only once."""
        tables, row = self._charter.tables, self._charter.row
        held: Held = {key: {} for name in SCRIPT_TABLES for key in getattr(tables, name)}
        return self._compiler.program(self._base, row.abilities | held)

    @cached_property
    def _compiler(self) -> Compiler:
        return Compiler(self._base.tables)


def take_up(battle: Battle, program: Program, relic: str) -> None:
    """The program's player holds one more relic, whose `spawn` rules fire now."""
    player = battle.player
    battle.give_up_kind(player)
    battle.program, player.kind = program, program.player
    battle.take_up_kind(player)
    player.update_rules()
    player.update_stats()
    battle.agenda.steady_is_stale = True
    battle.renew_work()
    for rule in player.kind.kit.own.get("spawn", ()):
        if rule.owner.id == relic:
            fire(battle, rule, player, Occasion("spawn", player, player))
    settle_command(battle)
