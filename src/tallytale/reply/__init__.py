"""From the text that a model writes to prose and proposed commands. No I/O."""
