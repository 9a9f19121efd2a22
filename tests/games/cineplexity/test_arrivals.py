import cinecore
from cinecore.games.cineplexity import Join, Override


def test_an_arrival_that_lowers_the_target_to_someones_score_ends_the_game():
    table = cinecore.new("cineplexity", ["Ana", "Bo", "Cy", "Di"], seed=1)
    table.play(Override(name="Ana", points=9))
    table.play(Join(name="Ed"))
    assert (table.view().target, table.view().ending) == (9, "target reached")
