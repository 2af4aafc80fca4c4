"""The models of Wildlands. Lengths are in texels, 16 to a block; +Y is up, +Z the front and +X a creature's left."""
