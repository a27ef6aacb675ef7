from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.pdf import needs_poppler, page_texts
from tests.processes import NO_DISPLAY, liftgui, on_linux

pytestmark = pytest.mark.slow


@pytest.fixture
def frogs(tmp_path):
    path = tmp_path / "frogs.in"
    path.write_text("24 24\n12 2\n0 0\n", encoding="utf-8")
    return path


def words_in(drawing):
    return " ".join(" ".join(ElementTree.parse(drawing).getroot().itertext()).split())


def test_export_needs_no_display(frogs, tmp_path):
    for name in ("a.png", "a.svg", "a.gif", "a.pdf"):
        done = liftgui("export", frogs, "--case", 2, "-o", tmp_path / name, environment=NO_DISPLAY)
        assert (done.returncode, done.stderr) == (0, "")
    with Image.open(tmp_path / "a.png") as still, Image.open(tmp_path / "a.gif") as film:
        assert (still.size, film.size) == ((1920, 1080), (960, 540))
        assert film.n_frames > 30 and film.info["loop"] == 0
    assert "Jump 4: 7 m back, from rock 9 to 2." in words_in(tmp_path / "a.svg")
    assert not ElementTree.parse(tmp_path / "a.svg").findall(".//{*}image")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_method_is_drawn_with_its_code_and_against_the_right_search(frogs, tmp_path):
    done = liftgui("export", frogs, "--method", "rocks-only", "-o", tmp_path / "a.svg")
    assert (done.returncode, done.stderr) == (0, "")
    words = words_in(tmp_path / "a.svg")
    assert "Marking rocks only: out of reach" in words and "Breadth-first: 8 jumps" in words
    assert "≠ seen[y] = true;" in words and b"monospace" in (tmp_path / "a.svg").read_bytes()


def test_the_code_can_be_python(frogs, tmp_path):
    liftgui("export", frogs, "--view", "search", "--code", "python", "-o", tmp_path / "a.svg")
    words = words_in(tmp_path / "a.svg")
    assert "queue = deque([(0, 0)])" in words and "q.push" not in words


def test_a_case_is_counted_through_the_files_of_a_zip(tmp_path):
    with ZipFile(tmp_path / "set.zip", "w") as archive:
        archive.writestr("1.in", "9 5\n0 0\n")
        archive.writestr("2.in", "12 2\n0 0\n")
    done = liftgui("export", "set.zip", "--case", 2, "-o", "a.svg", cwd=tmp_path)
    assert done.returncode == 0 and "N = 12, M = 2" in words_in(tmp_path / "a.svg")


@needs_poppler
@pytest.mark.parametrize(("options", "sizes"), [([], [24, 12]), (["--case", 2], [12])])
def test_a_worksheet_has_every_case_or_the_one_named(frogs, tmp_path, options, sizes):
    done = liftgui("export", frogs, "--view", "worksheet", *options, "-o", tmp_path / "a.pdf")
    assert (done.returncode, done.stderr) == (0, "")
    for page, size in zip(page_texts(tmp_path / "a.pdf"), 2 * sizes, strict=True):
        assert f"Frog: N = {size}," in page


@pytest.mark.parametrize(
    ("cases", "fault"),
    [
        ("9 5\n" * 21, "1 to 20 cases, not 21"),
        ("50 5\n51 5\n", "case 2 is too large to work by hand: N is 51"),
        ("31 1 2\n" + "1 " * 31, "N is 31, but a worksheet's limit is 30"),
    ],
)
def test_a_worksheet_refuses_too_many_cases_or_too_large_a_one(tmp_path, cases, fault):
    (tmp_path / "a.in").write_text(cases, encoding="utf-8")
    done = liftgui("export", "a.in", "--view", "worksheet", "-o", "a.pdf", cwd=tmp_path)
    assert done.returncode == 2 and fault in done.stderr and not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (["-o", "a.bmp"], "must end in .png, .svg, .gif, .pdf"),
        (["-o", "absent/a.png"], "could not be written"),
        (["-o", "a.png", "--case", "3"], "no case 3"),
        (["-o", "a.png", "--method", "mark-late"], "breadth-first, greedy, rocks-only"),
        (["-o", "a.png", "--method", "greedy", "--view", "route"], "--view search"),
        (["-o", "a.pdf", "--method", "greedy", "--view", "worksheet"], "--view search"),
        (["-o", "a.png", "--view", "worksheet"], "must end in .pdf"),
        (["-o", "a.pdf", "--view", "worksheet", "--case", "0"], "no case 0"),
    ],
)
def test_a_bad_export_writes_nothing(frogs, tmp_path, options, fault):
    done = liftgui("export", frogs, *options, cwd=tmp_path)
    assert done.returncode == 2 and fault in done.stderr
    assert list(tmp_path.iterdir()) == [frogs]


@on_linux
def test_a_write_with_no_room_keeps_the_old_file(frogs, tmp_path):
    import resource

    def leave_no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    (tmp_path / "a.png").write_bytes(b"old")
    done = liftgui("export", frogs, "-o", tmp_path / "a.png", preexec_fn=leave_no_room)
    assert done.returncode == 2 and "could not be written" in done.stderr
    assert (tmp_path / "a.png").read_bytes() == b"old" and len(list(tmp_path.iterdir())) == 2
