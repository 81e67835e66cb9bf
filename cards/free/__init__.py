"""Free play: a kitchen table of zones, where the players are the referees."""
