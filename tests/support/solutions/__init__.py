"""A second way to solve each of the quiz's generators, mostly by brute force. Nothing here imports the product."""
