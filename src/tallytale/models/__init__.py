"""Hosted, embedded and scripted models behind one protocol."""
