"""File formats that are nobody's in particular: YAML and JSON, zips and pictures."""
