"""The turn loop and rehearsal: the only layer that joins worlds, models and the store."""
