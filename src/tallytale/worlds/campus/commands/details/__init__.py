"""The `new` command, by which the story gives details of what it invents."""
