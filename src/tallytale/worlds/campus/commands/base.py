from tallytale import Command
from tallytale.worlds.campus.data import tr


class CampusCommand(Command):
    """Takes its label and its line in the prompt from this world's `locales/commands.yaml`."""

    catalog = tr
