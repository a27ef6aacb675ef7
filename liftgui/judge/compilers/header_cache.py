"""Keeps <bits/stdc++.h> precompiled between checks, as it takes most of a compile's time."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from liftgui.core.progress import Progress
from liftgui.judge.compilers.builder import build_context
from liftgui.judge.compilers.languages import language_of
from liftgui.judge.process.runner import temporary_runner
from liftgui.judge.request import CheckRequest


class HeaderCache:
    """A temporary folder that holds the headers for one compiler and one set of flags at most."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="liftgui-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name)

    def prepare(self, request: CheckRequest, progress: Progress) -> None:
        """Precompile what the next check of this program would use, in place of older headers."""
        language = language_of(request.program)
        if not language:
            return
        with temporary_runner(progress) as runner:
            context = build_context(language, request, runner)
            headers = next(language.recipes(context)).headers
            if all(path.exists() for path in headers):
                return
            for old in self.folder.iterdir():
                shutil.rmtree(old, ignore_errors=True)
            (context.folder / "every.h").write_bytes(b"#include <bits/stdc++.h>\n")
            runs = {}
            for path, compiler in headers.items():
                made = runner.new_path() / "bits/stdc++.h.gch"
                made.parent.mkdir(parents=True)
                runs[path] = made, context.start([*compiler, "every.h", "-o", str(made)])
            for path, (made, run) in runs.items():
                # Some builds of MinGW crash on their own header, which would fail the next check.
                compiler = [*headers[path], f"-I{made.parents[1]}"]
                trial = [*compiler, "-fsyntax-only", "-xc++", "every.h"]
                if runner.finish(run).status == 0 and context.succeeds(trial):
                    path.parent.mkdir(parents=True)
                    made.rename(path)

    def close(self) -> None:
        self._temporary.cleanup()
