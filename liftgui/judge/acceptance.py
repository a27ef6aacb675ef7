"""The headline of an accepted program: the judge and the limits that the verdict holds for."""

from liftgui.core.message import Message
from liftgui.judge.detection.judges import JudgeLimits, get_multi_case_judge
from liftgui.judge.request import CheckRequest
from liftgui.judge.submission import Submission


def describe_acceptance(request: CheckRequest, submission: Submission) -> Message:
    return _describe_format(request, submission).then(_describe_limits(submission))


def _describe_format(request: CheckRequest, submission: Submission) -> Message:
    style, judge = submission.io_style, submission.judge
    if request.cases is not None and not style.one_case:
        return Message("Accepted on these cases.")
    if not judge:
        return Message("Accepted for a judge that gives one case a run.")
    if judge.uses_files:
        return Message(
            "Accepted only on a judge that gives one case in a file, as {judge} does: {files}.",
            judge=judge.name,
            files=", ".join(filter(None, (style.input_file, style.output_file))),
        )
    if not judge.is_one_case:
        return Message("Accepted for {judge}, which gives many cases a run.", judge=judge.name)
    if request.one_case:
        return Message("Accepted for {judge}, which gives one case a run.", judge=judge.name)
    return Message(
        "Accepted for {judge}, which gives one case a run, but not for {other}, which gives many.",
        judge=judge.name,
        other=get_multi_case_judge(submission.puzzle).name,
    )


def _describe_limits(submission: Submission) -> Message:
    judge, limits = submission.judge, JudgeLimits(submission.time_limit, submission.memory_limit)
    values = {"seconds": f"{limits.seconds:g}", "memory": limits.mebibytes}
    if judge and submission.program.is_native and limits == judge.native_limits:
        return Message(
            "Limits: {seconds} s and {memory} MiB, as on {judge}.", judge=judge.name, **values
        )
    return Message("Limits: {seconds} s and {memory} MiB; the judge's may differ.", **values)
