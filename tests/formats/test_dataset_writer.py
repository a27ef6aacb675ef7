import sys
from pathlib import Path

import pytest

from liftgui.core.errors import UserError
from liftgui.core.progress import CancelledError
from liftgui.core.transaction import ConflictError
from liftgui.formats.datasets.pairing import FilePair, answer_name, pair_files
from liftgui.formats.datasets.writer import write_pair, write_set
from liftgui.formats.loader import read_set
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.testdata.judge_test import JudgeTest
from tests.formats.datasets import NO, YES, files_in, in_folder, in_zip

TESTS = [JudgeTest([Case((9, 5)), Case((12, 2))], True), JudgeTest([Case((4, 4))], False)]
WRITTEN = {"1.in": "9 5\n12 2\n0 0\n", "1.out": NO + YES, "2.in": "4 4\n", "2.out": YES}
OLD = {"1.in": "a", "1.ans": "b", "3.in": "c", "3.out": "d", "std.cpp": "e", "mine.in": "f"}


@pytest.mark.parametrize("name", ["deep/new", "new.zip"])
def test_pairs_are_written_and_nothing_else(tmp_path, name):
    write_set(tmp_path / name, FROG, TESTS, {})
    assert files_in(tmp_path / name) == WRITTEN
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("store", [in_folder, in_zip])
def test_a_target_is_never_overwritten_unasked(tmp_path, store):
    target = store(tmp_path, OLD)
    with pytest.raises(ConflictError):
        write_set(target, FROG, TESTS, {})
    assert files_in(target) == OLD


def test_a_file_that_appears_during_the_writing_is_not_overwritten(tmp_path):
    def tests():
        yield TESTS[0]
        in_folder(tmp_path, {"2.out": "mine"})
        yield TESTS[1]

    with pytest.raises(ConflictError):
        write_set(tmp_path / "set", FROG, tests(), {})
    assert files_in(tmp_path) == {"set/2.out": "mine"}


def test_replacing_leaves_no_old_test_and_spares_other_files(tmp_path):
    target = in_folder(tmp_path, OLD)
    write_set(target, FROG, TESTS, None)
    assert files_in(target) == WRITTEN | {"std.cpp": "e", "mine.in": "f"}


def test_named_tests_replace_only_their_namesakes(tmp_path):
    target = in_folder(tmp_path, OLD)
    tests = iter([JudgeTest([Case((4, 4))], False, "1.in", "1.ans")])
    write_set(target, FROG, tests, None)
    assert files_in(target) == OLD | {"1.in": "4 4\n", "1.ans": YES}


@pytest.mark.parametrize("store", [in_folder, in_zip])
def test_a_cancel_leaves_no_half_set(tmp_path, store):
    def cancelled_midway():
        yield TESTS[0]
        raise CancelledError

    old = store(tmp_path, OLD)
    for target in old, old.with_stem("new"):
        with pytest.raises(CancelledError):
            write_set(target, FROG, cancelled_midway(), None)
    assert (list(tmp_path.iterdir()), files_in(old)) == ([old], OLD)


def test_a_failure_at_any_move_puts_the_old_files_back(tmp_path, monkeypatch):
    target, rename = in_folder(tmp_path, OLD), Path.replace
    for failing in range(7):
        moves = iter(range(99))

        def faulty(origin, place, moves=moves, failing=failing):
            if next(moves) == failing:
                raise PermissionError(13, "In use")
            return rename(origin, place)

        monkeypatch.setattr(Path, "replace", faulty)
        with pytest.raises(UserError, match="could not be written: In use"):
            write_set(target, FROG, TESTS, None)
        assert (files_in(target), len(list(target.iterdir()))) == (OLD, len(OLD))


@pytest.mark.parametrize("name", ["../1.in", "/1.in", "C:1.in", "a\\..\\..\\1.in", "A.IN"])
def test_names_from_a_zip_cannot_lead_elsewhere_or_collide(tmp_path, name):
    tests = [TESTS[0]._replace(name="a.in"), TESTS[1]._replace(name=name)]
    with pytest.raises(UserError, match="cannot be named"):
        write_set(tmp_path / "new", FROG, tests, {})
    assert not list(tmp_path.iterdir())


def test_an_open_set_is_saved_as_it_was(tmp_path):
    files = {"a/LIFT1.IN": "9 5\n0 0\n", "a/LIFT1.ANS": NO, "input2.txt": "4 4\n"}
    contents = read_set([in_zip(tmp_path, files)])
    tests = [
        JudgeTest(map(contents.batch.__getitem__, rows), terminated, name, answers)
        for name, rows, terminated, answers in contents.files
    ]
    write_set(tmp_path / "new", FROG, tests, {})
    assert files_in(tmp_path / "new") == files | {"output2.txt": YES}


@pytest.mark.parametrize(
    "name", ["1.in", "A.IN", "in.in", "lift.in3", "1.txt", "01", "in/1.txt", "输入1.txt", "a.inp"]
)
def test_answers_get_a_name_that_pairs(name):
    assert pair_files([name, answer_name(name)]) == [FilePair(name, answer_name(name))]


@pytest.mark.parametrize(
    ("cases", "answers"), [("lift-v1.2", "lift-v1.2.out"), ("输入1.txt", "输出1.txt")]
)
def test_answers_are_named_after_their_cases(cases, answers):
    assert answer_name(cases) == answers


def test_a_test_with_no_answers_is_known_by_the_others():
    assert pair_files(["01", "01.a", "02", "notes"]) == [FilePair("01", "01.a"), FilePair("02", "")]


def test_old_answers_do_not_stay_beside_new_ones(tmp_path):
    target = in_folder(tmp_path, OLD)
    write_set(target, FROG, [TESTS[1]._replace(name="3.in", answer_name="3.ans")], None)
    kept = {name: text for name, text in OLD.items() if name != "3.out"}
    assert files_in(target) == kept | {"3.in": "4 4\n", "3.ans": YES}


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize(
    ("link", "file"), [("2.in", "1.in"), ("2.in", "3.in"), ("2.in", "mine.in"), ("my.in", "3.in")]
)
def test_no_test_is_replaced_through_a_link(tmp_path, link, file):
    target = in_folder(tmp_path, OLD)
    (target / link).symlink_to(file)
    with pytest.raises(UserError, match="are linked"):
        write_set(target, FROG, TESTS, None)
    assert files_in(target) == OLD | {link: OLD[file]}


@pytest.mark.parametrize("link", ["2.in", "mine.in"])
def test_write_set_rejects_hard_linked_tests(tmp_path, link):
    target = in_folder(tmp_path, OLD)
    (target / link).unlink(missing_ok=True)
    (target / link).hardlink_to(target / "1.in")
    with pytest.raises(UserError, match="are linked"):
        write_set(target, FROG, TESTS, None)
    assert files_in(target) == OLD | {link: OLD["1.in"]}


def test_one_file_gets_its_answers_beside_it(tmp_path):
    write_pair(tmp_path / "1.in", FROG, TESTS[0], {})
    for name, fault in ("1.txt", r"1\.out already exists"), ("2.out", "a name for answers"):
        with pytest.raises(UserError, match=fault):
            write_pair(tmp_path / name, FROG, TESTS[1], {})
    assert files_in(tmp_path) == {name: WRITTEN[name] for name in ("1.in", "1.out")}
