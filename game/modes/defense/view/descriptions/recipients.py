"""The field `to` in words: a role, or a search."""

import ast

from game.modes.defense.sim.abilities.search import Search
from game.modes.defense.view.descriptions.draft import Draft
from game.modes.defense.view.descriptions.folding import magnitude, number_of
from game.modes.defense.view.descriptions.formulas import clause, measure, operand, phrase


def is_crowd(to: str | Search | None) -> bool:
    return isinstance(to, Search) or to == "struck"


def recipient(draft: Draft, to: str | Search) -> tuple[str, str]:
    """Its words, and the role by which the rest of the sentence knows it."""
    if isinstance(to, str) and not is_crowd(to):
        role = draft.role(to)
        return draft.mention(role).who, role
    role = f"found_{len(draft.titles)}"
    draft.titles[role] = f"that_{to.side}" if isinstance(to, Search) else "that_enemies"
    with draft.calling(other=role):
        words = _search(draft, to, role) if isinstance(to, Search) else draft.say("ability.struck")
    draft.topic = role
    return words, role


def _search(draft: Draft, search: Search, role: str) -> str:
    say, found = draft.say, draft.say(f"ability.search.{search.side}")
    wanted = draft.fold(True if search.if_ is None else search.if_)
    is_all = isinstance(wanted, ast.BoolOp) and isinstance(wanted.op, ast.And)
    conditions: list[ast.expr] = wanted.values if is_all else [wanted]  # type: ignore[attr-defined]
    centre = draft.role(search.around or "self")
    excluded = {f"{a} != {b}" for each in ("self", centre) for a, b in ((role, each), (each, role))}
    kept = [each for each in conditions if ast.unparse(each) not in excluded]
    if len(kept) < len(conditions):
        found = say("ability.search.another", found=found)
    within = ""
    if search.radius is not None:
        who = "" if centre == "self" else draft.mention(centre).who
        around = who and say("ability.search.around", who=who)
        radius = measure(draft, draft.fold(search.radius), "tiles")
        within = say("ability.search.within", radius=radius, around=around)
    draft.topic = role
    if kept := [each for each in kept if number_of(each) != 1]:
        condition = clause(draft, ast.BoolOp(ast.And(), kept) if kept[1:] else kept[0], about=role)
        found = say("ability.search.if", found=found, within=within, condition=condition)
    else:
        found = say("ability.search.found", found=found, within=within)
    if search.limit is None:
        return say("ability.search.each", found=found)
    return _limited(draft, search.sort or "any", draft.fold(search.limit), found, role)


def _limited(draft: Draft, sort: str, limit: ast.expr, found: str, role: str) -> str:
    formula, draft.topic = "", role
    if not sort.isidentifier():
        is_negative, rank = magnitude(draft.fold(sort))
        sort, formula = "highest" if is_negative else "lowest", phrase(draft, rank)
    count = "one" if number_of(limit) == 1 else "some"
    values = {"found": found, "limit": operand(draft, limit), "formula": formula}
    return draft.say(f"ability.sort.{sort}.{count}", **values)
