from games.core import rank_seats


def test_tie_breaks_part_equal_scores_and_full_ties_share_a_rank():
    standings = rank_seats([5, 9, 5, 5, 1], [(0,), (0,), (2,), (0,), (9,)])
    assert [(each.seat, each.rank) for each in standings] == [
        (1, 1),
        (2, 2),
        (0, 3),
        (3, 3),
        (4, 5),
    ]
