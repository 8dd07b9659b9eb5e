import pytest
from drawings import write

from lacewing.errors import OutputError
from lacewing.staging import staged_file, staged_folder


def fill(target, text, *, overwrite=False, interrupt=False):
    with staged_folder(target, overwrite=overwrite) as folder:
        write(folder / "deep" / "file", text)
        if interrupt:
            raise KeyboardInterrupt


def test_an_interrupted_folder_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        fill(tmp_path / "out", "new", interrupt=True)
    assert list(tmp_path.iterdir()) == []


def test_an_interrupted_file_keeps_the_old_one(tmp_path):
    target = write(tmp_path / "file", "old")

    def rewrite():
        with staged_file(target) as partial:
            write(partial, "new")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        rewrite()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_folder_is_replaced_only_when_asked_and_only_by_a_whole_one(tmp_path):
    fill(out := tmp_path / "out", "old")
    with pytest.raises(OutputError, match="--overwrite"):
        fill(out, "new")
    with pytest.raises(KeyboardInterrupt):
        fill(out, "new", overwrite=True, interrupt=True)
    assert (out / "deep/file").read_bytes() == b"old"
    fill(out, "new", overwrite=True)
    assert (out / "deep/file").read_bytes() == b"new"
    assert list(tmp_path.iterdir()) == [out]


def test_overwrite_spares_a_folder_with_the_users_own_files(tmp_path):
    fill(out := tmp_path / "out", "old")
    write(out / "my notes.txt")
    with pytest.raises(OutputError, match="my notes"):
        fill(out, "new", overwrite=True)


def test_an_empty_folder_may_be_used(tmp_path):
    fill(tmp_path, "new")
    assert (tmp_path / "deep/file").exists()
