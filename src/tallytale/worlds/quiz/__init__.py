"""Earn game time with maths."""
