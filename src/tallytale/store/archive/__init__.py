"""A save as one versioned file, with every branch. It holds no settings, and so no key.

The file is one JSON object: the `Header`'s fields, and then a list for each of the `SECTIONS`. We write each item of
those on a line of its own, so that a file of any size is written and read a line at a time.
"""
