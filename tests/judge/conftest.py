import pytest

from liftgui.judge.check import check
from liftgui.judge.request import CheckRequest
from liftgui.judge.submission import Submission


@pytest.fixture
def judged(tmp_path):
    def judged(name, source, puzzle=None, **options):
        (tmp_path / name).write_bytes(source if isinstance(source, bytes) else source.encode())
        return check(CheckRequest(tmp_path / name, puzzle, **options))

    return judged


@pytest.fixture
def skip_timeout_retry(monkeypatch):
    """Let the first TLE stand. `test_only_timeout_is_retried` covers the retry."""
    monkeypatch.setattr(Submission, "retry_timeout", lambda _, result: result)


class PreviewReceivedError(Exception):
    """Raised from the `preview` callback to end a check. Its argument is the report."""


@pytest.fixture
def check_until_verdict(tmp_path):
    """Like `judged`, but returns the first preview, which precedes shrinking and diagnosis."""

    def stop_check(report):
        raise PreviewReceivedError(report)

    def check_until_verdict(name, source, puzzle=None, **options):
        (tmp_path / name).write_bytes(source.encode())
        try:
            return check(CheckRequest(tmp_path / name, puzzle, **options), preview=stop_check)
        except PreviewReceivedError as error:
            return error.args[0]

    return check_until_verdict
