"""The records that the rest of the app passes around. They are immutable, and know no JSON."""
