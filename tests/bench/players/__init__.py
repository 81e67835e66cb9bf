"""A module for each game, whose `measure(scale)` prints how well its computer plays."""
