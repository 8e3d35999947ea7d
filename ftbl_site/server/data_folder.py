"""The folder that holds the SQLite file and the generated secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from ftbl_site.server.environment import give_up


def secret_key(folder: Path) -> str:
    """The folder's key, made at first use."""
    path = folder / "secret-key"
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _write_once(path, secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        _cannot_write(folder, error)


def make_database_password(folder: Path) -> None:
    """Once bare, for PostgreSQL's image, and once as the password file that its clients read."""
    bare = folder / "database-password"
    try:
        _write_once(bare, secrets.token_hex(24))
        _write_once(folder / "pgpass", f"*:*:*:*:{bare.read_text()}\n")
    except OSError as error:
        _cannot_write(folder, error)


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        _cannot_write(folder, error)


def _write_once(path: Path, text: str) -> None:
    """Of processes that start together the first wins, and none reads half a key."""
    draft = path.with_suffix(f".{secrets.token_hex(4)}")
    draft.touch(mode=0o600)
    draft.write_text(text)
    with suppress(FileExistsError):
        os.link(draft, path)
    draft.unlink()


def _cannot_write(folder: Path, error: OSError) -> NoReturn:
    give_up(f"Cannot write to the data folder {folder} ({error.strerror}). Set FTBL_DATA_DIR.")
