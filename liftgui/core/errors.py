"""The base class of the errors that are shown to the user."""

from liftgui.core.message import Message


class UserError(Exception):
    """What was asked cannot be done, and the message tells the user why."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return str(self.message)  # A caller may have changed the message, to add a file's name.
