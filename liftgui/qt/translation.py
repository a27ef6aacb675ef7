"""Messages in the user's language, which can change while the window is open."""

import os

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from liftgui.core.message import Message
from liftgui.core.resources import RESOURCES

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_translators: list[QTranslator] = []  # Qt keeps no reference to an installed translator.


def say(message: Message) -> str:
    """Return the message's text in the current language."""
    return message.render(lambda template: QCoreApplication.translate("", template))


def set_texts(target: QObject, **properties: Message) -> None:
    """Set text properties, such as `text` or `toolTip`, and keep them translated."""
    vars(target).setdefault("_messages", {}).update(properties)
    for name, message in properties.items():
        target.setProperty(name, say(message))


def retranslate(root: QObject) -> None:
    """Translate again every text that `set_texts` gave to `root` or its descendants."""
    for target in (root, *root.findChildren(QObject)):
        set_texts(target, **vars(target).get("_messages", {}))


def current_language() -> str:
    return next((translator.language() for translator in _translators), "en")


def set_language(code: str) -> None:
    """Switch to one of LANGUAGES or, for an empty code, to the system's language."""
    code = code or _system_language()
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    if code == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("liftgui", RESOURCES / "translations"), ("qtbase", qt_folder)):
        translator = QTranslator()
        translator.load(f"{name}_{code}", str(folder))
        _translators.append(translator)
        QCoreApplication.installTranslator(translator)


def _system_language() -> str:
    """Return the first of the user's preferred languages that is in LANGUAGES."""
    preferred = os.environ.get("LANGUAGE", "").split(":")  # Qt itself reads this only on Unix.
    for name in [*preferred, *QLocale.system().uiLanguages()]:
        for code in LANGUAGES:
            if name and code.startswith(name[:2]):
                return code
    return "en"
