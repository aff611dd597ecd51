"""What the story invents: a module for each kind, with its budget, its defaults and what keeps it in use."""
