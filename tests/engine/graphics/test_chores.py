from game.engine.graphics.chores import Chores


def test_a_brief_chore_goes_first_even_when_another_adds_it():
    chores, done = Chores(), []

    def chore(name, then=None):
        yield
        done.append(name)
        if then:
            chores.add(chore(then), is_brief=True)

    chores.add(chore("map", then="badge"))
    chores.add(chore("second map"))
    chores.add(chore("icon"), is_brief=True)
    while chores:
        chores.work()
    assert done == ["icon", "map", "badge", "second map"]
