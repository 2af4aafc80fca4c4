"""The art of the village template."""
