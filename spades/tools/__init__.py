"""The command line, the engine, the arena and the site builder. Never loaded in the browser."""
