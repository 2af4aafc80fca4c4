VARYING vec4 tile;
VARYING vec3 tint;
VARYING vec3 haze;

void MAIN()
{
    // The mipmap is chosen before the coordinate wraps, and never one in which tiles have run together.
    vec2 across = dFdx(tile.xy);
    vec2 down = dFdy(tile.xy);
    float footprint = max(dot(across, across), dot(down, down));
    float level = 0.5 * log2(min(footprint * 0.6, 1.0) * atlasLayout.y * atlasLayout.y);
    vec4 texel = textureLod(atlas, tile.zw + (fract(tile.xy) * 0.998 + 0.001) / atlasLayout.x, level);
    if (texel.a < alphaCutoff)
        discard;
    FRAGCOLOR = vec4(texel.rgb * tint + haze, max(texel.a, leastAlpha));
}
