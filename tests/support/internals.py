"""What lies behind the library API. Only this file knows the private names."""


def runtime_of(engine):
    """Returns the `Runtime` behind an `Engine`."""
    return engine._runtime


def session_of(game):
    """Returns the `Session` behind a `Game`."""
    return game._session
