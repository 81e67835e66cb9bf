"""Black Jack by the simple rules and by a casino's."""
