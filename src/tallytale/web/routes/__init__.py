"""The HTTP API, one file for each screen. The front end's types are generated from its schema."""
