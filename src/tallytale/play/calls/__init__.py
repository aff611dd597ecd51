"""Model calls: what each is told, how it streams, and what it costs."""
