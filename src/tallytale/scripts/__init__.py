"""The sandbox in which authors' expressions run, in a process of its own."""
