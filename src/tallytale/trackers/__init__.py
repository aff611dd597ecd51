"""Trackers: what every story has, as a component that any world can take on."""
