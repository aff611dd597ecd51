"""`tallytale persona` and `tallytale style`. What they do is imported only when one runs, so that help is quick."""

import click


def commands_for(kind: str, example: str) -> click.Group:
    """The commands that keep the library's personas, or its styles."""

    def manage(action: str, name: str | None = None, rest: tuple[str, ...] = ()) -> None:
        from tallytale.cli import telling

        telling.manage(kind, action, name, rest)

    @click.group(kind, invoke_without_command=True, help=f"List your {kind}s, or change them.")
    @click.pass_context
    def group(ctx: click.Context) -> None:
        if ctx.invoked_subcommand is None:
            manage("list")

    @group.command("set", help=f"Make or change one: set {example}")
    @click.argument("name")
    @click.argument("points", metavar="[KEY=VALUE]...", nargs=-1)
    def change(name: str, points: tuple[str, ...]) -> None:
        manage("set", name, points)

    @group.command(help="Give one another name.")
    @click.argument("name")
    @click.argument("new_name")
    def rename(name: str, new_name: str) -> None:
        manage("rename", name, (new_name,))

    @group.command(help="Begin new saves with NAME, or with none.")
    @click.argument("name", required=False)
    def default(name: str | None) -> None:
        manage("default", name)

    @group.command(help="Delete one. Saves keep their own copy.")
    @click.argument("name")
    def delete(name: str) -> None:
        manage("delete", name)

    @group.command("restore", help="Undo a deletion.")
    @click.argument("name")
    def bring_back(name: str) -> None:
        manage("restore", name)

    return group
