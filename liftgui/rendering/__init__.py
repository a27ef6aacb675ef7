"""Pictures of solutions. A picture is a function of a story, a moment and a camera."""

from liftgui.rendering.frog import FROG_VIEWS
from liftgui.rendering.lift import LIFT_VIEWS
from liftgui.rendering.views import ROUTE, SEARCH, TRY

__all__ = ["ROUTE", "SEARCH", "TRY", "VIEWS"]

VIEWS = {"lift": LIFT_VIEWS, "frog": FROG_VIEWS}
