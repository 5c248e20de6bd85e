"""What the page talks to: commands, screens and saves."""
