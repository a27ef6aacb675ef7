import os
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from liftgui.core.errors import UserError
from liftgui.core.progress import CancelledError
from liftgui.formats import source
from liftgui.formats.datasets import discovery
from liftgui.formats.loader import read_set
from liftgui.formats.parsed_input import CaseFile
from tests.formats.datasets import in_folder, in_zip


def ride(floors):
    return f"{floors} 1 {floors}\n" + "1 " * floors + "\n"


def notices_of(contents):
    return [str(notice) for notice in contents.notices]


@pytest.mark.parametrize(
    ("cases", "answers"),
    [
        ("{}.in", "{}.out"),
        ("LIFT{}.IN", "lift{}.Out"),
        ("{}.in", "{}.ans"),
        ("input{}.txt", "output{}.txt"),
        ("in_{}.txt", "out_{}.txt"),
        ("{}.in.txt", "{}.out.txt"),
        ("{}.txt", "{}.out"),
        ("lift.in{}", "lift.ou{}"),
        ("lift.in.{}", "lift.out.{}"),
        ("time-out{}.in", "time-out{}.out"),
        ("input/{}.txt", "output/{}.txt"),
        ("P1/in/{}.in", "P1/out/{}.out"),
        ("data/{}/lift.in", "data/{}/lift.out"),
        ("电梯输入{}.txt", "电梯输出{}.txt"),
    ],
)
def test_pairs_open_in_natural_order(store, cases, answers):
    files = {cases.format(n): ride(n) for n in (10, 2, 1)}
    files |= {answers.format(n): f"{n - 1}\r\n" for n in (2, 1, 10)}
    contents = read_set([store(files)])
    assert [case.size for case in contents.batch] == [1, 2, 10]
    assert (contents.answers, notices_of(contents)) == (["0", "1", "9"], [])
    assert not contents.on_disk.annotated
    assert contents.files[2] == CaseFile(cases.format(10), range(2, 3), False, answers.format(10))


def test_alike_names_get_their_own_answers_or_none(store):
    files = {"1-1.in": ride(1), "1_1.in": ride(2), "1_1.out": "b", "2.in": ride(3)}
    contents = read_set([store(files | {"2.ans": "c", "2.out": "d"})])
    assert contents.answers == [None, "b", "d"]
    assert notices_of(contents) == ["found no answers to 1-1.in", "passed over 2.ans"]


def test_other_files_are_passed_over_and_hidden_ones_are_not_even_named(store):
    others = ["config.yaml", "gen_input.py", "notes.txt", "3.out", "README"]
    hidden = [".DS_Store", "._1.in", "__MACOSX/a/1.in"]
    contents = read_set([store({"1.in": ride(2)} | dict.fromkeys(others + hidden, b"\0"))])
    assert notices_of(contents) == ["passed over 3.out, config.yaml, gen_input.py and 2 more"]
    assert (len(contents.batch), contents.answers) == (1, None)


def test_a_miscount_in_one_file_shifts_no_other(store):
    files = {"1.in": ride(2) * 2 + "0", "1.out": "1", "2.in": ride(3), "2.out": "2\n7\n7"}
    contents = read_set([store(files | {"3.in": "Title\n" + ride(4), "3.out": "Output\n3"})])
    assert (contents.answers, contents.surplus) == (["1", "", "2", "3"], 2)
    assert [file.terminated for file in contents.files] == [True, False, False]
    assert notices_of(contents) == [
        "3.in: lines read: 2-3",
        "1.out: fewer answers than cases, by 1",
        "2.out: more answers than cases, by 2",
        "3.out: lines skipped as not answers: 1",
    ]


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"2.in": "3 1 2\n1 1\n", "3.in": "1\n1\n"}, "^2.in: line 2 has 2 values of K"),
        ({"a/2.in": "9 5\n"}, "^a/2.in: line 1 has 2 numbers"),
        ({"2.in": ""}, "^2.in: it has no cases"),
    ],
)
def test_a_bad_file_is_named(store, files, fault):
    with pytest.raises(UserError, match=fault):
        read_set([store({"1.in": ride(2)} | files)])


def test_a_program_is_not_taken_for_answers(store):
    contents = read_set([store({"a.in": ride(2), "a.out": b"\x7fELF\0"})])
    assert (contents.answers, notices_of(contents)) == ([None], ["a.out: it is not a text file"])


def test_a_set_needs_cases(store):
    with pytest.raises(UserError, match="it has no files of cases"):
        read_set([store({"1.out": "3", "readme.txt": "9 5"})])


def test_files_chosen_together(tmp_path):
    files = {
        "b.txt": ride(3),
        "a.in": ride(2),
        "a.out": "1",
        "answers.txt": "2",
        "x/a.in": ride(4),
    }
    folder = in_folder(tmp_path, files)

    def chosen(*names):
        contents = read_set([folder / name for name in names])
        return [file.name for file in contents.files], contents.answers

    assert chosen("b.txt", "a.out", "a.in") == (["a.in", "b.txt"], ["1", None])
    assert chosen("answers.txt", "b.txt") == (["b.txt"], ["2"])
    assert chosen("x/a.in", "a.in") == (["a.in", "x/a.in"], ["1", None])
    assert chosen("x", "b.txt") == (["b.txt", "x/a.in"], None)
    assert chosen("a.in", "a.in") == ([], ["1"])


def test_one_plain_file_finds_its_answers(tmp_path):
    folder = in_folder(tmp_path, {"input1.txt": ride(2), "output1.txt": "1\n5"})
    contents = read_set([folder / "input1.txt"])
    assert (contents.files, contents.answers, contents.surplus) == ((), ["1"], 1)
    assert read_set([folder / "input1.txt"], with_answers=False).answers is None


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_in_a_zip_that_does_not_say_their_encoding(tmp_path, encoding):
    name = "数据\\乗1.in".encode(encoding)  # in GBK, 乗 ends in the byte of a backslash
    path = in_zip(tmp_path, {"x" * len(name): ride(2)})
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert read_set([path]).files[0].name == "数据/乗1.in"


def test_a_damaged_index_does_not_hide_files(tmp_path):
    path = in_zip(tmp_path, {"1.in": ride(2), "2.in": ride(3)})
    content = bytearray(path.read_bytes())
    content[content.index(b"PK\x01\x02") + 32] = 255  # the length of the first entry's comment
    path.write_bytes(content)
    with pytest.raises(UserError, match="damaged"):
        read_set([path])


def test_zips_that_cannot_be_trusted_are_refused(tmp_path):
    text = ride(2) + "0\n" + "1 1\n" * source.PIECE  # The reader stops long before the end.
    path = in_zip(tmp_path, {"1.in": text}, ZIP_STORED)
    whole = path.read_bytes()
    flags = whole.index(b"PK\x01\x02") + 8
    for content, fault in [
        (whole[:99], "not a zip, or it is damaged"),
        (whole.replace(b"2 1 2", b"2 2 2"), "1.in: it is damaged"),
        (whole[:flags] + b"\x01" + whole[flags + 1 :], "1.in: it is locked with a password"),
        (in_zip(tmp_path, {"1.in": text}, ZIP_BZIP2).read_bytes(), "unusual method"),
    ]:
        path.write_bytes(content)
        with pytest.raises(UserError, match=fault):
            read_set([path])


def test_the_limits_hold_for_the_whole_set_before_any_file_is_read(store, monkeypatch):
    path = store({f"{n}.in": "x" * 2**19 for n in range(3)})
    monkeypatch.setattr(source, "MOST_BYTES", 2**20)
    with pytest.raises(UserError, match="over the limit of 1 MiB"):
        read_set([path])
    monkeypatch.setattr(discovery, "MOST_FILES", 2)
    with pytest.raises(UserError, match="more files than the limit of"):
        read_set([path])


@pytest.mark.skipif(os.name == "nt", reason="needs pipes and links")
def test_pipes_and_links_that_go_round_hang_nothing(tmp_path):
    folder = in_folder(tmp_path, {"1.in": ride(2)})
    (folder / "again").symlink_to(folder)
    assert notices_of(read_set([folder])) == ["passed over again"]
    os.mkfifo(folder / "2.in")
    with pytest.raises(UserError, match=r"2\.in: it is not an ordinary file"):
        read_set([folder])


def test_reading_reports_its_progress_and_can_be_cancelled(store):
    path = store({f"{n}.{suffix}": "9 5" for n in range(300) for suffix in ("in", "out")})
    reports = []
    read_set([path], progress=reports.append)
    assert reports == sorted(reports) and reports[-1] == 1

    def cancel(fraction):
        if fraction > 0.3:
            raise CancelledError

    with pytest.raises(CancelledError):
        read_set([path], progress=cancel)


def test_a_file_of_answers_belongs_to_one_file_of_cases(tmp_path):
    files = {"A.in": ride(2), "a.in": ride(3), "A.out": "1", "b.in": ride(4), "b.out": "3"}
    contents = read_set([in_zip(tmp_path, files | {"b.txt": "The statement"})])
    paired = {file.name: file.answer_name for file in contents.files}
    assert paired == {"A.in": "A.out", "a.in": "", "b.in": "b.out"}


def test_a_file_that_is_not_text_is_passed_over(store):
    contents = read_set([store({"1.txt": ride(2), "0.dat": b"\0\1", "lift": b"\x7fELF\0"})])
    assert (len(contents.batch), notices_of(contents)) == (1, ["passed over 0.dat, lift"])


KATTIS = {
    "problem.yaml": "name: Lift",
    "data/sample/1.in": ride(2),
    "data/sample/1.ans": "1",
    "data/secret/group1/big.in": ride(3),
    "data/secret/group1/big.ans": "2",
    "data/secret/group1/big.desc": "Three floors",
    "data/invalid_input/1.in": "0 1 1",
    "data/invalid_output/1.in": ride(9),
    "data/invalid_output/1.out": "x",
    "attachments/try.in": ride(9),
}
POLYGON = {
    "problem.xml": "<problem/>",
    "tags": "graphs",
    "tests/01": ride(2),
    "tests/01.a": "1",
    "tests/02": ride(3),
    "tests/02.a": "2",
    "statements/english/example.01": ride(2),
    "statements/english/example.01.a": "1",
    "files/tests/validator-tests/01": "0 1 1",
    "files/tests/checker-tests/01": ride(9),
    "files/tests/checker-tests/01.a": "8",
}


@pytest.mark.parametrize("top", ["", "lift/"])
@pytest.mark.parametrize("package", [KATTIS, POLYGON], ids=["Kattis", "Polygon"])
def test_a_package_opens_as_its_tests(store, package, top):
    contents = read_set([store({top + name: text for name, text in package.items()})])
    assert ([case.size for case in contents.batch], contents.answers) == ([2, 3], ["1", "2"])


def test_invalid_inputs_are_left_out_of_a_part_of_a_package(tmp_path):
    assert read_set([in_folder(tmp_path, KATTIS) / "data"]).answers == ["1", "2"]
