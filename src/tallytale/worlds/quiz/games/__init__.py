"""Starting, watching and closing real games. `server.py` does it, and the engine calls that over MCP."""
