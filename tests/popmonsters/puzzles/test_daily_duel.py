from datetime import date, timedelta

from gloobz.rules.seats import Level
from gloobz.storage.progress import Progress
from popmonsters.puzzles import daily

DAY = date(2027, 2, 28)


def test_a_date_has_one_deal_which_can_be_won():
    starts = [daily.daily_match(DAY + timedelta(days)).start for days in (0, 1, 2, 0)]
    assert starts[0] == starts[3]
    assert len({start.seed for start in starts}) == 3
    assert all(daily.won_by(Level.NORMAL, start) for start in starts[:3])


def test_each_try_costs_a_star_and_the_first_win_stands():
    progress, stakes = Progress(), []
    for _try in range(4):
        stakes.append(daily.stars_at_stake(progress, DAY))
        daily.note_try(progress, DAY)
    assert (stakes, daily.days_won(progress)) == ([3, 2, 1, 1], [])
    assert daily.stars_at_stake(progress, DAY - timedelta(1)) == 3
    daily.note_win(progress, DAY, 1)
    daily.note_try(progress, DAY)
    daily.note_win(progress, DAY, 3)
    assert progress == Progress(days={"duel": {"2027-02-28": 1}})
    progress.days["duel"]["some day"] = 3
    assert daily.days_won(progress) == [DAY]
