"""Reads the RPG's tables and maps from files, and builds scenarios from them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Self

from game.engine.content.mods.contents import contents_of
from game.engine.content.tables.library import TableLibrary
from game.engine.problems import DataError, Problem, raise_errors
from game.engine.tiled.reader import read_map
from game.modes.rpg.content.checks import check_tables
from game.modes.rpg.content.map_loader import AreaLoader
from game.modes.rpg.content.scenario import Scenario, Trial
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.content.story_checks import FormulaChecker, Need, unmet_needs

TRIAL_AREA = "trial"


def _area_for(map_file: Path, files: Mapping[str, Path]) -> str:
    """A copy of an area's map replaces it, if it has the area's name and keeps its starts."""

    def starts(path: Path) -> set[str]:
        shapes = read_map(path, as_level=path == map_file).shapes
        return {shape.name for shape in shapes if shape.kind == "start"}

    for key, file in files.items():
        if file == map_file.resolve():
            return key
    is_copy = map_file.stem in files and starts(map_file) >= starts(files[map_file.stem])
    return map_file.stem if is_copy else TRIAL_AREA


class Library(TableLibrary[Tables]):
    tables_class = Tables
    check_tables = staticmethod(check_tables)

    def choose(self, campaign_id: str) -> Self:
        """The same library, in which this campaign is the one played."""
        campaigns = dict(self.tables.campaigns)
        campaigns[campaign_id] = campaigns.pop(campaign_id)
        return type(self)(self._tables_with(campaigns=campaigns), self.database, self.warnings)

    def _tables_with(self, **changed: object) -> Tables:
        """A copy would keep the cached properties."""
        kept = {name: getattr(self.tables, name) for name in Tables.model_fields}
        return Tables.model_validate(kept | changed)

    def battle(self, encounter_id: str) -> Scenario:
        return Scenario(tables=self.tables, encounter_id=encounter_id)

    def campaign(self, map_file: Path | None = None, strict: bool = False) -> Scenario:
        """Adds map warnings to `warnings`. Unless strict, `map_file` may have broken doors."""
        files = {key: self.find_map(area.map) for key, area in self.tables.areas.items()}
        tables, trial_area, named = self.tables, None, set(files.values())
        if map_file:
            trial_area = _area_for(map_file, files)
            files[trial_area] = map_file
            tables = self._with_area(trial_area, map_file.stem)

        problems: list[Problem] = []
        loaders: dict[str, AreaLoader] = {}
        formulas = FormulaChecker(tables, self.database)
        for key, file in files.items():
            try:
                tiled_map = read_map(
                    file, as_level=key == trial_area and file.resolve() not in named
                )
                loaders[key] = AreaLoader(key, tiled_map, formulas)
            except DataError as error:
                problems += error.problems
        terrains = {key: loader.terrain for key, loader in loaders.items()}
        trial = None
        for key, loader in loaders.items():
            loader.check_doors(terrains, lenient=key == trial_area and not strict)
            if key == trial_area:
                trial = self._trial(loader)
            problems += loader.problems
        problems += formulas.problems
        raise_errors(problems)

        scenario = Scenario(tables=tables, terrains=terrains, trial=trial)
        if not map_file:
            problems += [*self._check_goal(scenario), *self._check_reachable(scenario)]
        self.warn([*problems, *self._check_needs(scenario, formulas.needs)])
        return scenario

    def _check_needs(self, scenario: Scenario, of_maps: list[Need]) -> Iterator[Problem]:
        """A mod may leave the game's own quests out, so with a mod those are not checked."""
        objects = (obj for terrain in scenario.terrains.values() for obj in terrain.objects)
        placed = {obj.id for obj in objects if obj.kind == "chest"}
        needs = FormulaChecker(self.tables, self.database).check_tables().needs + of_maps
        elsewhere = cache(self._items_in_maps_of_mods)
        for problem in unmet_needs(self.tables, needs, lambda k: k in placed or k in elsewhere()):
            if not (self.assets.opened and self.database.is_built_in(problem.place)):
                yield problem

    def _items_in_maps_of_mods(self) -> set[object]:
        """A map that is being tried out is in no area yet, but its chests count."""
        items = set[object]()
        for file in (file for mod in self.assets.opened for file in contents_of(mod).maps):
            with suppress(DataError):
                chests = (shape for shape in read_map(file).shapes if shape.kind == "chest")
                items.update(str(chest.properties.get("item")) for chest in chests)
        return items

    def _with_area(self, key: str, name: str) -> Tables:
        areas = self.tables.areas
        if key in areas:
            return self.tables
        changes = {"name": name, "arrival": None, "quest": "", "darkness": 0.0}
        area = areas[self.tables.campaign.area].model_copy(update=changes)
        return self._tables_with(areas={**areas, key: area})

    def _trial(self, loader: AreaLoader) -> Trial:
        levels = [str(level) for level in range(1, len(self.tables.campaign.level_xp) + 2)]
        level = str(loader.tiled_map.properties.get("level", 1))
        if level not in levels:
            loader.report(f"the map's property 'level' is {level}; give 1 to {levels[-1]}")
            level = levels[0]
        path = loader.tiled_map.path.resolve()
        return Trial(area=loader.area_id, map_file=str(path), level=int(level))

    def _check_goal(self, scenario: Scenario) -> Iterator[Problem]:
        objects = (obj for terrain in scenario.terrains.values() for obj in terrain.objects)
        placed = {obj.id for obj in objects if obj.kind == "encounter"}
        placed |= {each.battle for each in self.tables.dialogues.values() if each.battle}
        for key, campaign in self.tables.campaigns.items():
            if campaign.goal not in placed:
                message = f"no map has the encounter '{campaign.goal}', so the story can't end"
                place = self.database.place("campaigns", key, "goal")
                yield Problem(place, f"{key}.goal: {message}; place it", warning=True)

    def _check_reachable(self, scenario: Scenario) -> Iterator[Problem]:
        """Built-in areas are not checked, since a mod may tell another story without them."""
        reached, frontier = set[str](), [each.area for each in self.tables.campaigns.values()]
        while frontier:
            if (key := frontier.pop()) not in reached:
                reached.add(key)
                objects = scenario.terrains[key].objects
                frontier += [obj.id for obj in objects if obj.kind == "door"]
        for key in (key for key in self.tables.areas if key not in reached):
            place = self.database.place("areas", key)
            if not self.database.is_built_in(place):
                first = self.tables.areas[self.tables.campaign.area].map
                fix = f"add a door to it on another map (copy one with 'madang copy {first} DIR')"
                yield Problem(place, f"{key}: no door leads here; {fix}", warning=True)
