"""Saves as files."""

from io import BytesIO

from tallytale.play import transfer


def exported(session, kind="save"):
    return b"".join(transfer.exported(session, kind))


def imported(runtime, data):
    """The new save's id."""
    return transfer.import_save(runtime, BytesIO(data))
