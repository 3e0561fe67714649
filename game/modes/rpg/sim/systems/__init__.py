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
    outcome.CheckOutcome(),
    turns.PassTurn(),
    # When everybody has acted. Poison bites the monsters first, so there is never a draw
    statuses.DealPoison("monsters"),
    outcome.CheckOutcome(),
    statuses.DealPoison("heroes"),
    outcome.CheckOutcome(),
    statuses.WearOff(),
    turns.DeclareIntents(),
    turns.BeginRound(),
)
