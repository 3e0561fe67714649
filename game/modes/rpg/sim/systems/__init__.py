"""The rules of one fighter's turn, in the order in which they happen."""

from game.modes.rpg.sim.systems import casts, outcome, statuses, turns

SCHEDULE = (
    # A hero's command has already made its cast; a monster's intent becomes one
    turns.ActOnIntent(),
    turns.LoseStunnedTurn(),
    # The cast lands
    casts.Announce(),
    casts.DealDamage(),
    casts.GiveHealing(),
    casts.GiveMana(),
    statuses.CureStatuses(),
    statuses.InflictStatuses(),
    casts.Spend(),
    outcome.Judge(),
    turns.PassTurn(),
    # When everybody has acted. Poison bites the monsters first, so there is never a draw
    statuses.Bite("monsters"),
    outcome.Judge(),
    statuses.Bite("heroes"),
    outcome.Judge(),
    statuses.WearOff(),
    turns.DeclareIntents(),
    turns.BeginRound(),
)
