"""Running a sitting, for any feature: commands, the state between them, turns and results."""
