"""What each built-in lesson tells the player is true."""

from functools import cache

import pytest

from game.modes.othello.board import NAMES, SQUARES, count_empties, final_margin, moves, squares
from game.modes.othello.endgame import Solver
from game.modes.othello.mode import MODE
from game.modes.othello.notation import read_position
from game.modes.othello.puzzles.proof import wins
from game.modes.othello.search import Search

CORNERS = {"a1", "h1", "a8", "h8"}


@cache
def lessons():
    return MODE.load_puzzles(()).rows("lesson")


class Step:
    def __init__(self, lesson, number):
        self.row = lessons()[lesson].steps[number - 1]
        self.start = read_position(self.row.position)
        (self.answer,) = self.row.answers
        self.legal = [NAMES[square] for square in self.start.legal]
        self.wrong = [move for move in self.legal if move != self.answer]

    def after(self, *line):
        position = self.start
        for move in line:
            position = position.after(SQUARES[move])
        return position

    def whites_moves(self, *line):
        position = self.after(*line)
        return {NAMES[square] for square in squares(moves(position.white, position.black))}

    def blacks_moves(self, *line):
        position = self.after(*line)
        return {NAMES[square] for square in squares(moves(position.black, position.white))}

    def flips(self, move):
        return {NAMES[square] for square in squares(self.start.flipped_by(SQUARES[move]))}

    def score(self, move):
        return Solver().score_move(self.start.black, self.start.white, SQUARES[move])

    def margin(self, *line):
        end = self.after(*line)
        assert end.turn is None
        return final_margin(end.black, end.white)


@pytest.mark.parametrize("lesson", ["corners", "x_squares", "mobility", "parity"])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_answer_is_the_only_win_or_the_best_by_search(lesson, number):
    step = Step(lesson, number)
    start = step.start
    assert start.turn == "X"
    if count_empties(start.black, start.white) > 12:
        values = Search(start.black, start.white, 100_000).move_values(4)
        assert NAMES[max(values, key=values.get)] == step.answer
    else:
        winning = [move for move in step.legal if wins(Solver(), start, SQUARES[move])]
        asks_for_any_win = (lesson, number) == ("mobility", 2)
        assert step.answer in winning if asks_for_any_win else winning == [step.answer]


def test_what_the_lesson_on_corners_says():
    take, deny, build = (Step("corners", number) for number in (1, 2, 3))
    assert max(len(take.flips(move)) for move in take.wrong) > len(take.flips("h8"))
    assert {take.after("h8").at(SQUARES[f"h{row}"]) for row in range(2, 9)} == {"X"}
    assert all(take.after(move, "h1").at(SQUARES["h4"]) == "O" for move in take.wrong)
    assert "h8" in deny.whites_moves() and "d8" in deny.flips(deny.answer)
    assert not CORNERS & deny.whites_moves(deny.answer)
    assert all("h8" in deny.whites_moves(m) and "d8" not in deny.flips(m) for m in deny.wrong)
    assert build.start.at(SQUARES["a8"]) == "X"
    assert all(wins(Solver(), build.after(move), SQUARES["a7"]) for move in build.wrong)


def test_what_the_lesson_on_x_squares_says():
    avoid, punish, safe = (Step("x_squares", number) for number in (1, 2, 3))
    assert avoid.wrong == ["b2", "g2"] and not CORNERS & avoid.whites_moves(avoid.answer)
    assert "b2" in {NAMES[each] for each in squares(avoid.after("b2").flipped_by(SQUARES["a1"]))}
    assert "g2" in {NAMES[each] for each in squares(avoid.after("g2").flipped_by(SQUARES["h1"]))}

    def is_sure(move):
        return all("a1" in punish.blacks_moves(move, each) for each in punish.whites_moves(move))

    assert list(filter(is_sure, punish.legal)) == ["b6"] and "d4" in punish.flips("b6")
    reaching, x_square = (each.moves for each in punish.row.mistakes)
    assert all("a1" in punish.blacks_moves(move) for move in reaching)
    assert "b2" in punish.flips(*x_square)
    others = set(punish.wrong) - {*reaching, *x_square}
    assert not any(punish.flips(move) & set(punish.row.marks) for move in others)
    assert set(safe.legal) & {"b2", "g2", "b7", "g7"} == set(safe.row.marks)
    assert safe.start.at(SQUARES["h8"]) == "X"
    assert "a1" in safe.whites_moves("b2") and "h1" in safe.whites_moves("g2")


def test_what_the_lesson_on_mobility_says():
    quiet, force, skip = (Step("mobility", number) for number in (1, 2, 3))
    left = {move: len(quiet.whites_moves(move)) for move in quiet.legal}
    assert (left.pop("g5"), left["c3"], min(left.values())) == (10, 14, 13)
    flips = sorted(quiet.legal, key=lambda move: len(quiet.flips(move)))
    assert (flips[0], flips[-1], len(quiet.flips("g5"))) == ("g5", "c3", 1)
    assert force.whites_moves(force.answer) == {"b7"}
    assert all(force.whites_moves(move) - {"b7"} for move in force.wrong)
    assert not skip.whites_moves("a7") and skip.start.count("X") < skip.start.count("O") / 2
    assert skip.score("a7") == skip.margin("a7", *skip.row.then) == 2
    assert all(wins(Solver(), skip.after(move), SQUARES["a7"]) for move in skip.wrong)


@pytest.mark.parametrize(
    ("number", "regions", "margin"),
    [
        (1, ["f1", "a1 b2"], 4),
        (2, ["h1 g2 h2", "d8 e8"], 6),
        (3, ["a1 b1 b2", "h1 h2", "g7 h8"], 12),
    ],
)
def test_what_the_lesson_on_parity_says(number, regions, margin):
    step, (odd, *even) = Step("parity", number), [set(each.split()) for each in regions]
    line = [step.answer, *step.row.then]
    assert set(line) == odd.union(*even) and step.answer in odd and odd.isdisjoint(step.wrong)
    assert step.score(step.answer) == step.margin(*line) == margin
    for region in (odd, *even):
        assert step.after(*line[: max(map(line.index, region))]).turn == "X"
    if number == 1:
        assert step.score("b2") == step.margin("b2", *step.row.otherwise.then) == -8
    if number == 3:
        assert len(CORNERS & set(line[1::2])) == 3 and max(map(step.score, step.wrong)) < 0
