"""Saves as files."""

from io import BytesIO

from tallytale.play.files import export, save_files


def exported(session, kind="save"):
    return b"".join(export.exported(session, kind))


def imported(runtime, data):
    """The new save's id."""
    return save_files.import_save(runtime, BytesIO(data))
