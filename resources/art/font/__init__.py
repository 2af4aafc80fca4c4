"""Hearth, the pixel font of the bundled games."""
