"""Card initiative, as Savage Worlds plays it: pure functions over a frozen `Fight`."""
