"""SillyTavern's files. Nothing in one is ever run or fetched."""
