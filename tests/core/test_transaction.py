import os
import sys
from pathlib import Path

import pytest

from liftgui.core import transaction
from liftgui.core.errors import UserError
from liftgui.core.progress import CancelledError
from liftgui.core.transaction import Transaction, save, stamps_of


def test_a_cancelled_save_leaves_the_old_file_and_nothing_else(tmp_path):
    def pieces():
        yield b"new"
        raise CancelledError

    (path := tmp_path / "x.in").write_bytes(b"old")
    with pytest.raises(CancelledError):
        save(path, pieces())
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_an_interrupt_just_after_the_swap_leaves_a_whole_file(tmp_path, monkeypatch):
    def swap_and_interrupt(*arguments, swap=transaction._swap, **options):
        swap(*arguments, **options)
        raise KeyboardInterrupt

    monkeypatch.setattr(transaction, "_swap", swap_and_interrupt)
    (path := tmp_path / "x.in").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        save(path, [b"new"])
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])


@pytest.mark.parametrize("name", ["missing/x.in", "."])
def test_a_failure_names_the_file(tmp_path, name):
    with pytest.raises(UserError, match="could not be written"):
        save(tmp_path / name, [b"new"])


@pytest.mark.skipif(sys.platform != "linux", reason="links, modes and names of any bytes")
def test_a_file_keeps_its_name_its_mode_and_its_links(tmp_path):
    (path := tmp_path / os.fsdecode("电梯.in".encode("gbk"))).write_bytes(b"old")
    path.chmod(0o640)
    (link := tmp_path / "link").symlink_to(path)
    save(link, [b"new"])
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o640)
    assert link.is_symlink() and set(tmp_path.iterdir()) == {path, link}


def test_save_keeps_hard_links(tmp_path):
    (path := tmp_path / "x.in").write_bytes(b"older")
    (link := tmp_path / "link").hardlink_to(path)
    with Transaction(None) as writing, writing.open(path) as file:
        file.write(b"new")
    assert link.samefile(path) and link.read_bytes() == b"new"
    assert writing.stamps == stamps_of([path]) and set(tmp_path.iterdir()) == {path, link}


def test_failed_transaction_restores_hard_linked_file(tmp_path, monkeypatch):
    def fail_to_replace(*_):
        raise PermissionError(13, "In use")

    (path := tmp_path / "x.in").write_bytes(b"old")
    (link := tmp_path / "link").hardlink_to(path)
    original_stamps = stamps_of([path])
    monkeypatch.setattr(Path, "replace", fail_to_replace)
    with pytest.raises(UserError, match="In use"), Transaction(None) as writing:
        for target in path, tmp_path / "x.out":
            with writing.open(target) as file:
                file.write(b"newer")
    assert link.read_bytes() == b"old" and stamps_of([path]) == original_stamps
