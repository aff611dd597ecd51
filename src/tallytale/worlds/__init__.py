"""The bundled worlds. They use the public API and register by entry point, like any other."""
