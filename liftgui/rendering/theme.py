"""The named colours. Those that carry meaning also differ in lightness or in shape."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette


class Theme(NamedTuple):
    """The colours of a picture, light or dark."""

    ink: QColor
    muted: QColor
    paper: QColor
    onward: QColor
    back: QColor
    start: QColor
    goal: QColor
    error: QColor
    success: QColor
    lit: QColor
    on_lit: QColor
    sky: QColor
    haze: QColor
    wall: QColor
    trim: QColor
    glass: QColor
    shaft: QColor
    steel: QColor
    grass: QColor
    sand: QColor
    water: QColor
    deep: QColor
    stone: QColor
    frog: QColor

    @property
    def dark(self) -> bool:
        return self.paper.lightness() < 128

    def move_colour(self, change: float) -> QColor:
        return self.onward if change > 0 else self.back

    def flat(self) -> Theme:
        """This theme without gradients, which a GIF's small palette would turn into stripes."""
        sky = mixed(self.sky, self.haze, 0.35)
        return self._replace(sky=sky, haze=sky, deep=self.water)


_LIGHT_AND_DARK = {
    "ink": ("#1d2733", "#e9eef5"),
    "muted": ("#566476", "#a3b0c2"),
    "paper": ("#ffffff", "#161c26"),
    "onward": ("#0a5cb0", "#74bbff"),
    "back": ("#bf4700", "#ffa25c"),
    "start": ("#00795c", "#4fd6ab"),
    "goal": ("#b0267f", "#ff8ad0"),
    "error": ("#b3261e", "#ff9186"),
    "success": ("#1b6e35", "#66d98b"),
    "lit": ("#ffd257", "#f5c542"),
    "on_lit": ("#2b2310", "#2b2310"),
    "sky": ("#b3dbf7", "#0d1530"),
    "haze": ("#f1f8fc", "#27345a"),
    "wall": ("#f8eedd", "#39415a"),
    "trim": ("#9a8168", "#707b9c"),
    "glass": ("#c3dbeb", "#232a40"),
    "shaft": ("#48526a", "#131826"),
    "steel": ("#dde3ec", "#aab4c6"),
    "grass": ("#8dc56c", "#2f5d43"),
    "sand": ("#eedcae", "#5e5b4c"),
    "water": ("#b5e3f2", "#123450"),
    "deep": ("#9dd0e9", "#1f4768"),
    "stone": ("#e6e2d9", "#5d6879"),
    "frog": ("#58b33f", "#6ec94f"),
}
LIGHT, DARK = (
    Theme(**{name: QColor(pair[column]) for name, pair in _LIGHT_AND_DARK.items()})
    for column in (0, 1)
)


def theme_of(palette: QPalette) -> Theme:
    """Go by the text's colour, as Windows 11's style makes some backgrounds transparent."""
    return DARK if palette.windowText().color().lightness() >= 128 else LIGHT


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def mixed(first: QColor, second: QColor, share: float) -> QColor:
    """Mix a share of the second colour into the first."""
    ends = zip(
        (first.red(), first.green(), first.blue()),
        (second.red(), second.green(), second.blue()),
        strict=True,
    )
    red, green, blue = (round(a + (b - a) * share) for a, b in ends)
    return QColor(red, green, blue)
