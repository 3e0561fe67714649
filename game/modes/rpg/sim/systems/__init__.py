"""The systems of one fighter's turn, in named phases, in the order in which they run."""

from game.engine.sim.world import Schedule
from game.modes.rpg.sim.systems import casts, statuses, turns

SCHEDULE: Schedule = {
    # A hero's command has already spawned its cast. A monster's intent becomes one here.
    "begin_turn": [turns.ActOnIntent(), turns.LoseStunnedTurn()],
    "cast": [
        casts.StartCasts(),
        casts.DealDamage(),
        casts.GiveHealing(),
        casts.GiveMana(),
        statuses.CureStatuses(),
        statuses.InflictStatuses(),
        casts.RemoveCasts(),
    ],
    "end_turn": [turns.CheckOutcome(), turns.PassTurn()],
    # The rest runs when everybody has acted. Monsters take poison first, so there is never a draw.
    "end_round": [
        statuses.DealPoison("monsters"),
        turns.CheckOutcome(),
        statuses.DealPoison("heroes"),
        turns.CheckOutcome(),
        statuses.ExpireStatuses(),
    ],
    "begin_round": [turns.DeclareIntents(), turns.BeginRound()],
}
