"""A stranger's zip file, read in memory and within limits."""

import io
import re
import struct
import zipfile
import zlib

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip

_MOST_MEMBERS = 20_000
_LEAVES = re.compile(r"^/|^[A-Za-z]:|(?:^|/)\.\.(?:/|$)")
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, ValueError, EOFError, RuntimeError, OSError, OverflowError)


class Zip:
    """A zip archive in memory.

    `names` are its files. Opening and reading raise `Refused` if it is damaged, too large, or leaves its folder.
    """

    def __init__(self, data: bytes) -> None:
        # Counted first, since opening it builds a record for each.
        if data.count(b"PK\x01\x02") > _MOST_MEMBERS:
            raise Refused(tr("file.zip_crowded", limit=_MOST_MEMBERS))
        try:
            self._file = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise Refused(tr("file.zip_damaged", detail=clip(str(error)))) from None
        members = {each.filename.replace("\\", "/"): each for each in self._file.infolist()}
        if leaving := next(filter(_LEAVES.search, members), None):
            raise Refused(tr("file.zip_leaves", name=clip(leaving)))
        if sum(each.file_size for each in members.values()) > limits.FILE_BYTES:
            raise Refused(tr("file.unpacks_too_large", limit=limits.FILE_BYTES // 1024**2))
        self._members = {name: each for name, each in members.items() if not name.endswith("/")}
        self.names = list(self._members)

    def read(self, name: str) -> bytes:
        if (member := self._members.get(name)) is None:
            raise Refused(tr("file.zip_lacks", name=clip(name)))
        # Only these two stop at the size that the member declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refused(tr("file.zip_method"))
        try:
            with self._file.open(member) as stream:
                return stream.read(member.file_size + 1)
        except _DAMAGE as error:
            raise Refused(tr("file.zip_damaged", detail=clip(str(error)))) from None
