"""The story's command for things. Each of them changes hands through `holders.py`."""
