"""The state as lines of a prompt: only what this turn needs, however large the camp has grown."""
