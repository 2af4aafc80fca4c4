"""The art of the platformer, explorer and defence templates."""
