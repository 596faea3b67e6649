"""The dates that pages show, through any history of stops and settings."""

from hypothesis import given
from hypothesis import strategies as st

from app.base.clock import DAY
from app.storage.retention import GRACE, Retention

START = 1000 * DAY
KINDS = "lobby", "room", "class", "teacher"
days = st.integers(1, 400)


@given(st.lists(st.tuples(days, st.none() | days), max_size=8), st.sampled_from(KINDS))
def test_a_date_comes_sooner_only_by_a_shorter_setting_and_then_with_notice(starts, kind):
    now, retention = START, Retention().for_sweep(START, None)
    for days_later, keep_days in starts:
        now += days_later * DAY
        promised, earlier = retention.expires_at(kind, START), retention
        retention = retention.for_sweep(now, keep_days)
        date = retention.expires_at(kind, START)
        if date < promised:
            assert retention.periods.shortens(earlier.periods)
            assert date >= min(promised, now + DAY)
        if date < now:
            break
        retention = retention.after_sweep(now)


@given(st.lists(st.integers(8, 100), min_size=1, max_size=30))
def test_stop_after_stop_gives_one_grace(stops):
    now, retention, dates = START, Retention().for_sweep(START, None), set()
    for days_later in stops:
        now += days_later * DAY
        retention = retention.for_sweep(now, None)
        dates.add(date := retention.expires_at("room", START))
        assert date <= max(START + 60 * DAY, now + GRACE)
        if date < now:
            break
        retention = retention.after_sweep(now)
    assert len(dates - {START + 60 * DAY}) == (now > START + 60 * DAY)


def test_a_clock_that_was_years_ahead_for_one_start_does_not_keep_everything_for_years():
    wrong = Retention().for_sweep(START, None).for_sweep(START + 3650 * DAY, None)
    assert wrong.for_sweep(START + DAY, None).expires_at("room", START) == START + 60 * DAY
