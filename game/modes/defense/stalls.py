"""Notices a battle that will not end. It counts ticks and enemies, so every machine agrees."""

from collections import Counter

from game.engine.mode.stall import Stall, Suspect
from game.engine.text import Message
from game.modes.defense import culprits
from game.modes.defense.sim import walking
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.components import Enemy, Health, PathFollower, Spawner, WallAttacker
from game.modes.defense.sim.limits import MAX_SPAWNED
from game.modes.defense.sim.program import Owner
from game.modes.defense.sim.rule_log import RuleLog

PATIENCE_MINUTES = 15
PATIENCE_WAVES = 50
# Less than these is no progress: a share of full health, tiles, and a factor of toughness.
LEAST_HARM, LEAST_WALK, LEAST_GROWTH = 0.01, 1, 1.1
MAX_COMMANDS_AT_ONCE = 20_000
MAX_CASTS_AT_ONCE = 1000
MAX_GENERATIONS = 20
"""How often the last wave's enemies may all be replaced by others that rules bring."""
MAX_ENEMIES = 100_000
MAX_ENEMY_TICKS = 100_000_000
MAX_SIEGE_TICKS = 1_500_000
"""How long enemies may stand at the wall in all, in endless mode, before half of it is down."""
MAX_ENDLESS_WAVES = 500
"""The built-in stages fall within a tenth of it."""
MAX_HOURS = 24
LOGGED_SHARE = 0.1
"""For this last part of its patience, the watch logs which rules fire, so as to name them."""
MAX_RULES_NAMED = 4

_ENEMY_FIELDS = "abilities", "armour", "ward", "health", "speed", "damage", "cooldown"


class Workload:
    """Notices a crowd that is too large to be worked out."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._tick, self._work = battle.state.tick, 0

    def overrun(self) -> Stall | None:
        """Ask it at least once in a second of the battle, since summoners multiply fast."""
        state, enemies = self._battle.state, len(self._battle.world.lookup(Enemy))
        self._work += (state.tick - self._tick) * enemies
        self._tick = state.tick
        is_cut = enemies > MAX_SPAWNED // 2 and any(cut.reason == "crowd" for cut in state.cuts)
        if is_cut or enemies > MAX_ENEMIES or self._work > MAX_ENEMY_TICKS:
            return _stall(self._battle, "crowd", self._suspects(), enemies=enemies)
        return None

    def _suspects(self) -> list[Suspect]:
        """The commonest enemies may only have been summoned, so abilities come first."""
        crowd = Counter(enemy.kind for _, enemy in self._battle.world.query(Enemy))
        kinds = [kind for kind, _ in crowd.most_common()]
        return [
            *(Suspect("enemies", kind, ["abilities"]) for kind in kinds),
            _stage(self._battle, "waves", "wall", "wave_seconds"),
            *(Suspect("enemies", kind, _ENEMY_FIELDS) for kind in kinds),
        ]


class _Progress:
    """The last marks that the wall and the oldest enemy have passed, and when."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._wall, self._health, self._travelled = battle.state.lowest_wall, 0.0, 0.0
        self.oldest: int | None = None
        """Only this enemy counts, or killing what it summons would pass for progress."""
        self.wall_harmed_at = self.enemy_changed_at = 0
        self.generations = self.last_entry_at = self._youngest = 0

    def update(self) -> None:
        self._update_wall()
        self._update_enemy()
        self._update_generations()

    def _update_generations(self) -> None:
        battle = self._battle
        if battle.scenario.has_wave(battle.state.wave + 1) or battle.world.lookup(Spawner):
            self.last_entry_at = battle.state.tick
        elif self.oldest is not None and self.oldest > self._youngest:
            self.generations, self._youngest = self.generations + 1, battle.world.last_id

    def _update_wall(self) -> None:
        state = self._battle.state
        if self._wall - state.lowest_wall >= LEAST_HARM * self._battle.scenario.stage.wall:
            self._wall, self.wall_harmed_at = state.lowest_wall, state.tick

    def _update_enemy(self) -> None:
        world, tick = self._battle.world, self._battle.state.tick
        previous, self.oldest = self.oldest, min(world.lookup(Enemy), default=None)
        if self.oldest is None:
            self.enemy_changed_at = tick
            return
        is_new = self.oldest != previous
        health = world.get(self.oldest, Health)
        follower = world.get(self.oldest, PathFollower)
        # Further laps of a loop lead nowhere.
        travelled = self._travelled if follower.laps else walking.walked(self._battle, follower)
        if is_new or self._health - health.current > LEAST_HARM * health.maximum:
            self._health, self.enemy_changed_at = health.current, tick
        if is_new or travelled - self._travelled >= LEAST_WALK:
            self._travelled, self.enemy_changed_at = travelled, tick


class StallWatch:
    """Ask it after every command."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._workload, self._progress = Workload(battle), _Progress(battle)
        self._tick, self._commands, self._siege_ticks = battle.state.tick, 0, 0
        self._grew_at = self._grew_in_wave = 0
        self._casts = Counter[str]()

    def stall(self, command: str) -> Stall | None:
        battle, state = self._battle, self._battle.state
        if state.over:
            return None
        self._update_log()
        if state.tick == self._tick:
            self._commands += 1
            return self._casting(command) or self._spending()
        self._casts.clear()
        self._siege_ticks += (state.tick - self._tick) * len(battle.world.lookup(WallAttacker))
        self._tick, self._commands = state.tick, 0
        self._progress.update()
        self._update_growth()
        return (
            self._workload.overrun()
            or self._deadlock()
            or self._rebirth()
            or self._siege()
            or self._plateau()
            or self._too_long()
        )

    def _update_log(self) -> None:
        battle = self._battle
        waited = max(self._idle_ticks(), self._rebirth_ticks()) / ticks(60 * PATIENCE_MINUTES)
        is_near = max(waited, self._commands / MAX_COMMANDS_AT_ONCE) >= 1 - LOGGED_SHARE
        battle.log = (battle.log or RuleLog()) if is_near else None

    def _idle_ticks(self) -> int:
        return self._tick - max(self._progress.wall_harmed_at, self._progress.enemy_changed_at)

    def _rebirth_ticks(self) -> int:
        """It counts from two generations before the last, so that the log has a whole one."""
        progress, patience = self._progress, ticks(60 * PATIENCE_MINUTES)
        if progress.generations < MAX_GENERATIONS - 2:
            return 0
        return min(patience, self._tick - max(progress.wall_harmed_at, progress.last_entry_at))

    def _update_growth(self) -> None:
        """Starts the wait anew if the waves that it covers have harmed the wall, or have grown."""
        scenario, wave = self._battle.scenario, self._battle.state.wave
        harmed = self._progress.wall_harmed_at == self._tick
        if harmed or wave <= len(scenario.stage.waves) or (self._waited() and self._has_grown()):
            self._grew_at, self._grew_in_wave = self._tick, wave

    def _waited(self) -> bool:
        waves = self._battle.state.wave - self._grew_in_wave
        patience = max(PATIENCE_WAVES, len(self._battle.scenario.stage.waves))
        return waves > patience and self._tick - self._grew_at >= ticks(60 * PATIENCE_MINUTES)

    def _has_grown(self) -> bool:
        toughness = self._battle.scenario.toughness
        return toughness(self._battle.state.wave) >= LEAST_GROWTH * toughness(self._grew_in_wave)

    def _casting(self, command: str) -> Stall | None:
        if not command.startswith("cast "):
            return None
        ability = command.split()[1]
        self._casts[ability] += 1
        if (casts := self._casts[ability]) < MAX_CASTS_AT_ONCE:
            return None
        suspects = [Suspect("abilities", ability, ["rules"])]
        return _stall(self._battle, "casting", suspects, ability=ability, commands=casts)

    def _spending(self) -> Stall | None:
        if self._commands < MAX_COMMANDS_AT_ONCE:
            return None
        fields = "draw_price", "starting_gold", "wave_gold", "wave_gold_step", "interest"
        economy = Suspect("economies", self._battle.scenario.stage.economy, fields)
        if rows := culprits.of_free_gold(self._battle):
            return self._blame("free_gold", rows, [economy], commands=self._commands)
        return _stall(self._battle, "spending", [economy], commands=self._commands)

    def _deadlock(self) -> Stall | None:
        battle, progress = self._battle, self._progress
        if progress.oldest is None or self._idle_ticks() < ticks(60 * PATIENCE_MINUTES):
            return None
        kind = battle.world.get(progress.oldest, Enemy).kind
        suspects = [Suspect("enemies", kind, _ENEMY_FIELDS), _stage(battle, "wall", "lose_at")]
        values = {"enemy": kind, "minutes": PATIENCE_MINUTES}
        if rows := culprits.of_deadlock(battle, battle.actors[progress.oldest]):
            return self._blame("held", rows, suspects, **values)
        return _stall(battle, "deadlock", suspects, **values)

    def _rebirth(self) -> Stall | None:
        battle, progress = self._battle, self._progress
        is_overdue = self._rebirth_ticks() >= ticks(60 * PATIENCE_MINUTES)
        if progress.oldest is None or progress.generations < MAX_GENERATIONS or not is_overdue:
            return None
        kind = battle.world.get(progress.oldest, Enemy).kind
        suspects = [Suspect("enemies", kind, ["abilities"])]
        values = {"generations": progress.generations, "minutes": PATIENCE_MINUTES}
        return self._blame("rebirth", culprits.of_rebirth(battle), suspects, enemy=kind, **values)

    def _blame(
        self, cause: str, rows: list[Owner], others: list[Suspect], **values: object
    ) -> Stall:
        rows = list(dict.fromkeys(rows))
        suspects = culprits.suspects_for(self._battle, rows, others)
        named = ", ".join(map(str, rows[:MAX_RULES_NAMED]))
        return _stall(self._battle, cause, suspects, rules=named, **values)

    def _siege(self) -> Stall | None:
        """Only the wall's fall ends an endless battle, and each wave makes the wait dearer."""
        battle, scenario = self._battle, self._battle.scenario
        half_down = 2 * battle.state.lowest_wall <= scenario.stage.wall
        if not scenario.endless or half_down or self._siege_ticks <= MAX_SIEGE_TICKS:
            return None
        difficulty = Suspect("difficulties", scenario.difficulty_id, ["enemy_damage"])
        enemies = len(battle.world.lookup(WallAttacker))
        return _stall(battle, "siege", [_stage(battle, "wall"), difficulty], enemies=enemies)

    def _plateau(self) -> Stall | None:
        """Endless waves that the army holds, and that hardly grow."""
        if not self._waited():
            return None
        battle, waves = self._battle, self._battle.state.wave - self._grew_in_wave
        return _stall(battle, "plateau", [_stage(battle, "endless_growth")], waves=waves)

    def _too_long(self) -> Stall | None:
        battle = self._battle
        if battle.state.wave > len(battle.scenario.stage.waves) + MAX_ENDLESS_WAVES:
            stage = _stage(battle, "endless_growth", "wall", "health")
            return _stall(battle, "slow", [stage], waves=MAX_ENDLESS_WAVES)
        if self._tick > ticks(3600 * MAX_HOURS):
            stage = _stage(battle, "wave_seconds", "waves", "endless_growth", "wall")
            return _stall(battle, "long", [stage], hours=MAX_HOURS)
        return None


def _stage(battle: Battle, *fields: str) -> Suspect:
    return Suspect("stages", battle.scenario.stage_id, fields)


def _stall(battle: Battle, cause: str, suspects: list[Suspect], **values: object) -> Stall:
    where = {"stage": battle.scenario.stage_id, "wave": battle.state.wave}
    twist = "abilities", battle.scenario.twist  # which is written in a table of its own
    suspects = [each._replace(table="twists") if each[:2] == twist else each for each in suspects]
    return Stall(Message(f"lab.defense.stall.{cause}", where | values), suspects)
