"""The light and dark colour schemes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from liftgui.core.message import Message
from liftgui.rendering.theme import DARK, LIGHT, theme_of

SCHEMES = {"": Message("As the System"), "light": Message("Light"), "dark": Message("Dark")}


def set_scheme(name: str) -> None:
    """Switch to one of SCHEMES, with a palette of our own if the desktop ignores the request."""
    schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    QGuiApplication.styleHints().setColorScheme(schemes.get(name, Qt.ColorScheme.Unknown))
    QApplication.setPalette(QPalette())
    wanted = DARK if name == "dark" else LIGHT
    if name and theme_of(QApplication.palette()) is not wanted:
        QApplication.setPalette(_palette(dark=wanted is DARK))


def _palette(dark: bool) -> QPalette:
    theme = DARK if dark else LIGHT
    role = QPalette.ColorRole
    if dark:
        button, window, base = "#3a4456", "#1b212c", "#303949"
    else:
        button, window, base = "#efefef", "#efefef", "white"
    palette = QPalette(QColor(button), QColor(window))
    palette.setColor(role.Base, QColor(base))
    palette.setColor(role.Highlight, QColor("#2f74c0"))
    palette.setColor(role.HighlightedText, QColor("white"))
    palette.setColor(role.Link, theme.onward)
    palette.setColor(role.PlaceholderText, theme.muted)
    for text in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(text, theme.ink)
        palette.setColor(QPalette.ColorGroup.Disabled, text, QColor("#7b8594"))
    return palette
