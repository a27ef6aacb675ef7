"""How programs for each puzzle are tested, by the puzzle's name."""

from liftgui.testdata.frog import mistakes as frog
from liftgui.testdata.lift import mistakes as lift

CHECK_PLANS = {"lift": lift.CHECK_PLAN, "frog": frog.CHECK_PLAN}
