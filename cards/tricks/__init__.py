"""What the games of tricks share.

For the rules: `ranking` (trumps), `trick` (following suit, taking the trick) and `words`.
For computers: `sight` (what a seat has seen), `playout` (cards as bits) and `search`.
"""
