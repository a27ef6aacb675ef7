"""The menus, their shortcuts, and the conditions under which each item is enabled."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
lazy from importlib.metadata import version

from PySide6.QtGui import QActionGroup, QShortcut
from PySide6.QtWidgets import QMainWindow, QMessageBox

from liftgui.core.cython_support import is_compiled
from liftgui.core.message import Message, verbatim
from liftgui.gui.actions import Key, Menu
from liftgui.gui.cases.sort_filter_model import CASE, MARK, MOVES, NUMBER
from liftgui.gui.controllers.export_controller import ExportController
from liftgui.gui.controllers.load_tasks import sample
from liftgui.gui.controllers.open_controller import OpenController
from liftgui.gui.controllers.save_controller import SaveController
from liftgui.gui.presentation import PresentationController
from liftgui.gui.settings import Settings
from liftgui.gui.side_panel import SidePanel
from liftgui.gui.status_bar import StatusBar
from liftgui.gui.tabs import PuzzleTab, PuzzleTabWidget
from liftgui.gui.widgets import dialogs
from liftgui.gui.widgets.appearance import SCHEMES, set_scheme
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.case import MOST_CASES
from liftgui.puzzles.puzzle import Puzzle
from liftgui.qt.translation import LANGUAGES, set_language
from liftgui.rendering import SEARCH, VIEWS
lazy from liftgui.gui.controllers.generate_dialog import GenerateDialog

PAN = 0.4  # One pan moves the camera by this share of what is in sight.
SORTS = {
    NUMBER: Message("By Number"),
    CASE: Message("By Size"),
    MOVES: Message("By Moves"),
    MARK: Message("By Match"),
}


class WindowComponents(NamedTuple):
    """The parts of the window that the menus act on."""

    tabs: PuzzleTabWidget
    opening: OpenController
    saving: SaveController
    sharing: ExportController
    side: SidePanel
    presentation: PresentationController
    status: StatusBar
    settings: Settings


class MenuBuilder:
    """Fills the window's menu bar."""

    def __init__(self, window: QMainWindow, parts: WindowComponents) -> None:
        self.window = window
        self.parts = parts
        for title, fill in (
            (Message("&File"), self._fill_file),
            (Message("&Edit"), self._fill_edit),
            (Message("&View"), self._fill_view),
            (Message("&Playback"), self._fill_playback),
            (Message("&Help"), self._fill_help),
        ):
            fill(Menu(window.menuBar(), title, window, parts.tabs))
        QShortcut(Key.Cancel, window, self._escape)

    def _fill_file(self, menu: Menu) -> None:
        add, opening, saving = menu.add, self.parts.opening, self.parts.saving
        add(Message("&Open…"), lambda _: opening.choose_files(self._last_file()), Key.Open)
        add(
            Message("Open Fol&der…"),
            lambda _: opening.choose_folder(self._last_file()),
            "Ctrl+Shift+O",
        )
        self.recent = menu.submenu(Message("Open &Recent"))
        menu.aboutToShow.connect(self._list_recent)
        examples = menu.submenu(Message("&Examples"))
        for puzzle in PUZZLES.values():
            examples.addSeparator()
            for name, title in puzzle.examples.items():
                text = Message("{puzzle}: {example}", puzzle=puzzle.title, example=title)
                examples.add(text, partial(self._open_example, puzzle, name))
        add(Message("&Generate Cases…"), self._generate, "Ctrl+G")
        add(Message("Re&load"), lambda tab: opening.reload(tab.document), "F5", when=_has_origin)
        add(Message("Close &File"), lambda tab: opening.close_file(tab.document), "Ctrl+W")
        menu.addSeparator()
        add(Message("&Save Cases"), lambda tab: saving.save_cases(tab.document), Key.Save)
        add(Message("Save Cases &As…"), lambda tab: saving.save_as(tab.document), "Ctrl+Shift+S")
        add(Message("Save A&nswers…"), lambda tab: saving.save_answers(tab.document))
        add(Message("E&xport…"), self._export, "Ctrl+E", when=_has_picture)
        menu.addSeparator()
        add(
            Message("Compare &with Answers…"),
            lambda tab: opening.choose_answers(tab.document),
            "Ctrl+K",
        )
        add(Message("&Check My Program"), lambda _: self.parts.side.show_checker(), "Ctrl+R")
        add(Message("Step &Through My Program"), lambda _: self.parts.side.step_through(), "F9")
        menu.addSeparator()
        add(Message("&Quit"), lambda _: self.window.close(), "Ctrl+Q")

    def _fill_edit(self, menu: Menu) -> None:
        add, sharing = menu.add, self.parts.sharing
        add(Message("&Undo"), lambda tab: tab.document.history.undo(), Key.Undo, when=_can_undo)
        add(Message("&Redo"), lambda tab: tab.document.history.redo(), Key.Redo, when=_can_redo)
        menu.addSeparator()
        add(Message("&Paste Cases"), lambda _: self.parts.opening.paste(), Key.Paste)
        add(
            Message("&Copy Case"),
            lambda tab: sharing.copy_case(tab.document),
            Key.Copy,
            when=_is_valid_case,
        )
        add(
            Message("Copy R&oute"),
            lambda tab: sharing.copy_route(tab.document),
            "Ctrl+Shift+C",
            when=_has_route,
        )
        add(Message("Copy &Image"), self._copy_image, "Ctrl+Shift+I", when=_has_picture)
        menu.addSeparator()
        add(
            Message("&Add Case"),
            lambda tab: tab.document.insert(sample(tab.puzzle)[0]),
            Key.New,
            when=_can_add,
        )
        add(
            Message("&Duplicate Case"),
            lambda tab: tab.document.duplicate(),
            "Ctrl+D",
            when=_can_duplicate,
        )
        add(Message("De&lete Case"), lambda tab: tab.document.delete(), "Del", when=_can_delete)
        add(Message("Ra&ndom Case"), lambda tab: tab.form.randomise(), "Ctrl+Shift+R")

    def _fill_view(self, menu: Menu) -> None:
        add, parts = menu.add, self.parts
        add(Message("Next Pu&zzle"), lambda _: parts.tabs.show_next(), "Ctrl+T")
        views = {name: view for each in VIEWS.values() for name, view in each.items()}
        for number, (name, view) in enumerate(views.items(), 1):
            add(
                view.title,
                partial(_show_view, name),
                f"Ctrl+{number}",
                when=partial(_has_view, name),
            )
        add(
            Message("Next Met&hod"),
            lambda tab: tab.viewer.search_bar.choose_next(),
            "F2",
            when=_is_searching,
        )
        add(
            Message("P&redict"),
            lambda tab: tab.viewer.search_bar.predict.toggle(),
            "F3",
            when=_can_predict,
        )
        menu.addSeparator()
        add(Message("Zoom &In"), lambda tab: tab.viewer.scene.zoom_in(), "Ctrl++", "Ctrl+=")
        add(Message("Zoom &Out"), lambda tab: tab.viewer.scene.zoom_out(), "Ctrl+-")
        add(Message("Pan Onward"), lambda tab: tab.viewer.scene.pan(PAN), "Shift+Up", "Shift+Right")
        add(Message("Pan Back"), lambda tab: tab.viewer.scene.pan(-PAN), "Shift+Down", "Shift+Left")
        add(Message("&Fit"), lambda tab: tab.viewer.scene.fit(), "Ctrl+0")
        add(Message("Follo&w"), lambda tab: tab.viewer.scene.follow(), "Ctrl+L")
        menu.addSeparator()
        steps = menu.add_toggle(Message("List of St&eps"), self._show_steps, "F4")
        for tab in parts.tabs.named.values():
            tab.steps.toggled.connect(steps.setChecked)
        steps.setChecked(parts.settings.choice("steps", (False, True), False))
        sorts = menu.submenu(Message("&Sort Cases"))
        for column, text in SORTS.items():
            sorts.add(text, partial(_sort, column))
        system = {"": SCHEMES[""]}
        languages = system | {code: verbatim(name) for code, name in LANGUAGES.items()}
        self._add_choice(menu.submenu(Message("&Theme")), "scheme", SCHEMES, set_scheme)
        self._add_choice(menu.submenu(Message("&Language")), "language", languages, set_language)
        reduce_motion = menu.add_toggle(Message("Reduce &Motion"), self._reduce_motion)
        reduce_motion.setChecked(parts.settings.choice("reduce_motion", (False, True), False))
        presenting = menu.add_toggle(Message("&Presentation"), parts.presentation.set_on, "F11")
        parts.presentation.switched.connect(presenting.setChecked)

    def _fill_playback(self, menu: Menu) -> None:
        add = menu.add
        add(Message("&Play or Pause"), lambda tab: tab.viewer.player.toggle(), "Space")
        add(Message("Step &Forward"), lambda tab: tab.viewer.player.step(1), "Right")
        add(Message("Step &Back"), lambda tab: tab.viewer.player.step(-1), "Left")
        add(Message("F&irst Step"), lambda tab: tab.viewer.player.seek(0), "Home")
        add(Message("&Last Step"), lambda tab: tab.viewer.player.seek_end(), "End")
        add(Message("F&aster"), lambda tab: tab.viewer.player.change_speed(1), "+", "=")
        add(Message("&Slower"), lambda tab: tab.viewer.player.change_speed(-1), "-")
        menu.addSeparator()
        add(Message("&Next Case"), lambda tab: tab.listing.choose_neighbour(1), "Ctrl+Down")
        add(Message("P&revious Case"), lambda tab: tab.listing.choose_neighbour(-1), "Ctrl+Up")
        add(Message("Next &Mismatch"), self._next_mismatch, "F8")

    def _fill_help(self, menu: Menu) -> None:
        side = self.parts.side
        menu.add(Message("&Lesson"), lambda _: side.toggle_lesson(), "F1")
        menu.add(Message("&Manual"), lambda _: side.show_manual(), "Shift+F1")
        menu.add(Message("&Shortcuts"), lambda _: side.show_page("shortcuts"))
        menu.add(Message("&About liftgui"), lambda _: self._show_about())

    def _add_choice(
        self, menu: Menu, key: str, options: dict[str, Message], apply: Callable[[str], None]
    ) -> None:
        """Add items of which one is ticked, and store the choice in the settings under `key`."""
        settings, group = self.parts.settings, QActionGroup(menu)

        def choose(option: str, _tab: PuzzleTab) -> None:
            settings.setValue(key, option)
            apply(option)

        for option, text in options.items():
            action = group.addAction(menu.add(text, partial(choose, option)))
            action.setCheckable(True)
            action.setChecked(option == settings.choice(key, options, ""))

    def _last_file(self) -> Path | None:
        return next(iter(self.parts.settings.recent()), None)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self.parts.settings.recent():
            action = self.recent.addAction(str(path).replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.parts.opening.open(path))
        self.recent.setEnabled(not self.recent.isEmpty())

    def _open_example(self, puzzle: Puzzle, name: str, _tab: PuzzleTab) -> None:
        self.parts.opening.open_example(puzzle, name)

    def _generate(self, tab: PuzzleTab) -> None:
        GenerateDialog(self.window, tab.puzzle, self.parts.opening).open()

    def _export(self, tab: PuzzleTab) -> None:
        if poster := tab.viewer.poster():
            self.parts.sharing.choose_export(tab.document, poster, tab.viewer.view_name)

    def _copy_image(self, tab: PuzzleTab) -> None:
        if poster := tab.viewer.poster():
            self.parts.sharing.copy_image(poster)

    def _show_steps(self, shown: bool) -> None:
        self.parts.settings.setValue("steps", shown)
        for tab in self.parts.tabs.named.values():
            tab.steps.set_expanded(shown)

    def _reduce_motion(self, reduced: bool) -> None:
        self.parts.settings.setValue("reduce_motion", reduced)
        for tab in self.parts.tabs.named.values():
            tab.viewer.set_reduce_motion(reduced)

    def _next_mismatch(self, tab: PuzzleTab) -> None:
        if not tab.listing.choose_next_mismatch():
            self.parts.status.notify([Message("There is no mismatch")])

    def _escape(self) -> None:
        if self.parts.presentation.is_on:
            self.parts.presentation.set_on(False)
        else:
            self.parts.status.activity.cancel()

    def _show_about(self) -> None:
        if is_compiled():
            speed = Message("Its hot loops are compiled.")
        else:
            speed = Message("Its hot loops are not compiled, so large files are slow.")
        about = Message(
            "liftgui {version}\n\nThe strange lift (HDU 1548) and the frog's gift (UVa 10120), "
            "solved and explained.\n\n{speed}",
            version=version("liftgui"),
            speed=speed,
        )
        dialogs.tell(self.window, about, QMessageBox.Icon.Information)


def _show_view(name: str, tab: PuzzleTab) -> None:
    tab.viewer.view_bar.choose(name)


def _sort(column: int, tab: PuzzleTab) -> None:
    tab.table.sort_by(column)


# When each item is enabled


def _has_origin(tab: PuzzleTab) -> bool:
    return tab.document.origin is not None


def _is_valid_case(tab: PuzzleTab) -> bool:
    return tab.document.cases.draft(tab.document.current) is None


def _has_picture(tab: PuzzleTab) -> bool:
    return tab.viewer.picture is not None


def _has_route(tab: PuzzleTab) -> bool:
    picture = tab.viewer.picture
    return picture is not None and picture.solution.reachable and not tab.viewer.hides_answer


def _has_view(name: str, tab: PuzzleTab) -> bool:
    return name in tab.viewer.views


def _is_searching(tab: PuzzleTab) -> bool:
    return tab.viewer.view_name == SEARCH


def _can_predict(tab: PuzzleTab) -> bool:
    return _is_searching(tab) and not tab.viewer.search_bar.predict.isHidden()


def _can_undo(tab: PuzzleTab) -> bool:
    return tab.document.history.canUndo()


def _can_redo(tab: PuzzleTab) -> bool:
    return tab.document.history.canRedo()


def _can_add(tab: PuzzleTab) -> bool:
    return len(tab.document.cases) < MOST_CASES


def _can_duplicate(tab: PuzzleTab) -> bool:
    return _can_add(tab) and tab.listing.position is not None


def _can_delete(tab: PuzzleTab) -> bool:
    return len(tab.document.cases) > 1 and tab.listing.position is not None
