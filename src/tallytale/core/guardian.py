"""The parent's password, as a world may use it."""

from typing import Protocol


class Guardian(Protocol):
    """The data folder's one parent's password. Signing in holds for one browser or terminal, until it lies idle."""

    @property
    def has_password(self) -> bool: ...

    @property
    def is_signed_in(self) -> bool:
        """Whether a parent is signed in, in any browser or terminal."""

    @property
    def admits(self) -> bool:
        """Whether it is the parent who is asking."""

    @property
    def child_lock(self) -> bool:
        """Whether the settings, and the worlds that are not `for_children`, need the password."""

    @property
    def events(self) -> list[tuple[str, str]]:
        """When the password was last `set`, `reset` or `missed`, as an ISO time and that word."""

    @property
    def password_shape(self) -> tuple[int, bool]:
        """The password's length in NFKC form, and whether it is all ASCII."""

    def is_password(self, text: str) -> bool:
        """Whether the text is the password. It is slow and counts as no try, so limit how often a player can ask."""

    def set_password(self, password: str) -> None:
        """Replace the password. Raises `Refused` if it is too short or too long."""

    def set_child_lock(self, on: bool) -> None: ...

    def sign_in(self, password: str) -> None:
        """Sign the parent in, or raise `Refused`. Each wrong try after the second makes the next wait twice as long."""

    def stay(self) -> None:
        """Restart the idle time of a parent who is signed in."""

    def sign_out(self) -> None: ...
