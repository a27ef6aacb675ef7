"""What the two keys of a presenter's clicker do to the scene on show."""

from liftgui.gui.player.viewer import Viewer

CLICKER_KEYS = {"PgDown": 1, "PgUp": -1}


def click(viewer: Viewer, direction: int, by_steps: bool = True) -> bool:
    """Move the scene on or back, and return False if it has no further to go.

    Without `by_steps`, one click plays a story that is only watched, and the next ends it.
    """
    player, forward = viewer.player, direction > 0
    if viewer.picture is None:
        return True  # A click that comes before the picture must not skip it.
    if viewer.try_bar.game and not forward:
        return viewer.try_bar.undo_move()
    if viewer.try_bar.show_next_move():
        return True
    if player.time == (player.steps if forward else 0):
        return False
    if viewer.predict_bar.story and forward:
        viewer.predict_bar.advance()
    elif viewer.predict_bar.story:
        viewer.predict_bar.retreat()
    elif by_steps or viewer.try_bar.game:
        player.step(direction)
    elif forward and not player.playing:
        player.play()
    else:
        player.seek(player.steps if forward else 0)
    return True
