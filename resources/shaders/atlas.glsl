// Finds a texture in the atlas: its column and row.
vec2 tileOf(float index)
{
    float row = floor((index + 0.5) / atlasLayout.x);
    return vec2(index - row * atlasLayout.x, row);
}
