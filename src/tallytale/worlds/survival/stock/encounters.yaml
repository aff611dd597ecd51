# The stock has none, since each belongs to a place and its story.
[]
