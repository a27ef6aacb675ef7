"""How a program takes its input and gives its answers, and which judges work that way."""

from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.judge.process.job import ProcessResult
from liftgui.testdata.cause import Cause, CauseId

OFFERED_FILE = "input.txt"  # Some judges offer it, and still take answers on standard output.

READS_ONE_CASE = Cause(
    CauseId.SINGLE_CASE_ONLY,
    Message(
        "It answers only one case, but the input holds many. Read and answer cases in a loop, "
        "until the closing zero."
    ),
)


class IOStyle(NamedTuple):
    """Whether a program reads one case or many, and the files that it uses, if any."""

    one_case: bool = False
    input_file: str | None = None
    output_file: str | None = None

    def with_answers(self, outcome: ProcessResult) -> ProcessResult:
        """If the program answers in a file, return the outcome with that file as its output."""
        if not self.output_file:
            return outcome
        return outcome._replace(output=outcome.files.get(self.output_file, ""))

    def fault(self, one_case_will_do: bool) -> Cause | None:
        """Say why no judge would take a program of this style, if none would."""
        if self.one_case and not one_case_will_do:
            return READS_ONE_CASE
        has_both = self.input_file and self.output_file
        if self.one_case and (has_both or self.input_file == OFFERED_FILE):
            return None
        if self.input_file:
            return reads_file(self.input_file)
        if self.output_file:
            message = Message(
                "It writes its answers to the file “{name}”, but the judge reads standard output. "
                "Remove the line that opens the file.",
                name=self.output_file,
            )
            return Cause(CauseId.WRITES_NAMED_FILE, message)
        return None


def reads_file(name: str) -> Cause:
    message = Message(
        "It reads the file “{name}”, but the judge gives standard input. "
        "Remove the line that opens the file.",
        name=name,
    )
    return Cause(CauseId.READS_NAMED_FILE, message)
