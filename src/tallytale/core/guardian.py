"""The parent's password, as a world may use it."""

from typing import Protocol


class Guardian(Protocol):
    """There is one password for the data folder. Signing in holds for one browser or terminal, until it lies idle."""

    @property
    def has_password(self) -> bool: ...

    @property
    def is_signed_in(self) -> bool:
        """Whether a parent is, anywhere."""

    @property
    def admits(self) -> bool:
        """Whether it is the parent who is asking."""

    @property
    def child_lock(self) -> bool:
        """Whether the settings, and the worlds that are not `for_children`, need the password."""

    @property
    def events(self) -> list[tuple[str, str]]:
        """When the password was last `set`, `reset` or `missed`, as an ISO time and that word."""

    def set_password(self, password: str) -> None:
        """Raises `Refused`."""

    def set_child_lock(self, on: bool) -> None: ...

    def sign_in(self, password: str) -> None:
        """Raises `Refused`. Each wrong try after the second makes the next wait twice as long."""

    def stay(self) -> None:
        """The parent is still there."""

    def sign_out(self) -> None: ...

    def scrub(self, words: str) -> str:
        """The words, without the password if they hold it."""
