VARYING vec4 tile;
VARYING vec3 tint;
VARYING vec3 haze;

vec4 atlasTexel()
{
    // The mipmap is chosen before the coordinate wraps, and never one in which tiles have run together.
    vec2 across = dFdx(tile.xy);
    vec2 down = dFdy(tile.xy);
    float footprint = max(dot(across, across), dot(down, down));
    // The nearest level is half the exponent of this float. Fetching by hand is quicker on software renderers.
    float texels = 2.0 * min(footprint * 0.6, 1.0) * atlasLayout.y * atlasLayout.y;
    int level = max(((floatBitsToInt(texels) >> 23) - 127) >> 1, 0);
    ivec2 place = ivec2((tile.zw + fract(tile.xy) * 0.998 + 0.001) * atlasLayout.y);
    int side = int(atlasLayout.x * atlasLayout.y);
    ivec2 corner = ivec2(min(level, 1) * side, side - (side >> max(level - 1, 0)));
    return texelFetch(atlas, corner + (place >> level), 0);
}
