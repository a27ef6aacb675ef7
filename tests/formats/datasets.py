"""Sets of files for the tests, as a dictionary of names and contents."""

from zipfile import ZIP_DEFLATED, ZipFile

YES, NO = "Let me try!\n", "Don't make fun of me!\n"


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def in_folder(place, files):
    folder = place / "set"
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def in_zip(place, files, method=ZIP_DEFLATED):
    with ZipFile(place / "set.ZIP", "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return place / "set.ZIP"


def files_in(path):
    if path.is_dir():
        files = filter(lambda each: each.is_file(), path.rglob("*"))
        return {file.relative_to(path).as_posix(): file.read_bytes().decode() for file in files}
    with ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}
