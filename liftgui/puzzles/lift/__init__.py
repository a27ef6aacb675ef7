"""The strange lift (HDU 1548). Each floor has a number K; a press moves K floors up or down."""

from liftgui.core.message import Message
from liftgui.puzzles.lift.solution import LiftSolution, random_building
from liftgui.puzzles.lift.tree import MOST_FLOORS, count_presses, floor_routes
from liftgui.puzzles.puzzle import BodyField, HeaderField, Puzzle

LIFT = Puzzle(
    name="lift",
    title=Message("Lift"),
    rules=Message(
        "Each floor has a number K, and a button moves the lift K floors up or down, never out of "
        "the building. Get from floor A to floor B in the fewest presses."
    ),
    fields=(
        HeaderField("N", Message("floors"), MOST_FLOORS),
        HeaderField(
            "A", Message("start floor"), MOST_FLOORS
        ),  # The statement lets A and B exceed N.
        HeaderField("B", Message("goal floor"), MOST_FLOORS),
    ),
    body=BodyField("K", Message("how far each floor moves the lift"), Message("floor")),
    terminator="0",
    judge_size=200,
    examples={
        "lift-sample": Message("The sample"),
        "lift-detour": Message("A detour: next door, the long way round"),
        "lift-decoy": Message("A decoy: the wrong searches lose"),
        "lift-trap": Message("A trap: the goal is never reached"),
        "lift-tower": Message("200 floors, 132 presses"),
    },
    solve=LiftSolution,
    count_moves=count_presses,
    find_routes=floor_routes,
    route_key="route",
    judge_line=str,
    random_case=random_building,
)
