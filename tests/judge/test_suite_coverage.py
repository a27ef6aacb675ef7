"""Wrong programs that a careless suite would accept, and right ones that it would fail."""

import pytest

from liftgui.testdata.cause import CauseId
from tests.judge.programs import FROG_C, slipped
from tests.judge.subtle_mistakes import CLEAR, FLOYD, LIFT_C, WRONG_FROGS, WRONG_LIFTS
from tests.judge.toolchains import AMPLE_SECONDS, needs, timed

pytestmark = [needs("a.c"), pytest.mark.usefixtures("fast_toolchains")]


@pytest.mark.parametrize(
    "source",
    [pytest.param(slipped(LIFT_C, slips), id=name) for name, slips in WRONG_LIFTS.items()]
    + [pytest.param(slipped(FROG_C, slips), id=name) for name, slips in WRONG_FROGS.items()],
)
def test_a_wrong_program_is_not_accepted(check_until_verdict, skip_timeout_retry, source):
    assert check_until_verdict("a.c", source).verdict.name in ("WA", "TLE", "MLE", "RE", "UB")


@pytest.mark.parametrize("slips", [{}, {CLEAR: FLOYD}], ids=["breadth-first", "Floyd"])
def test_a_right_program_is_accepted(judged, slips):
    report = judged("a.c", slipped(LIFT_C, slips), sanitize=False, time_limit=AMPLE_SECONDS)
    assert report.verdict.name == "AC"


@pytest.mark.parametrize("name", ["never resets its queue", "reads into 64 KB"])
@timed
def test_a_fault_that_needs_many_cases_is_shown_on_many(judged, name):
    report = judged("a.c", slipped(LIFT_C, WRONG_LIFTS[name]))
    assert len(report.failure.cases) > 100 and report.cause.id == CauseId.RESOURCE_LEAK
