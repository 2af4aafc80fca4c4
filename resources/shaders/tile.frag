VARYING vec2 place;
VARYING vec4 area;
VARYING vec4 tint;
VARYING float smoothed;

// A texel of the picture, never of its neighbour in the atlas, with its alpha multiplied in.
vec4 texelAt(vec2 at)
{
    ivec4 box = ivec4(area + 0.5);
    ivec2 texel = ivec2(box.x & 8191, box.y) + clamp(ivec2(floor(at)), ivec2(0), box.zw - 1);
    int page = box.x >> 13;
    vec4 colour = page == 0   ? texelFetch(page0, texel, 0)
                  : page == 1 ? texelFetch(page1, texel, 0)
                  : page == 2 ? texelFetch(page2, texel, 0)
                              : texelFetch(page3, texel, 0);
    return vec4(colour.rgb * colour.a, colour.a);
}

void MAIN()
{
    vec2 across = dFdx(place);
    vec2 down = dFdy(place);
    vec4 colour;
    if (max(dot(across, across), dot(down, down)) > 1.2) {
        colour = 0.25 * (texelAt(place + 0.125 * across + 0.375 * down) + texelAt(place - 0.125 * across - 0.375 * down) +
                         texelAt(place + 0.375 * across - 0.125 * down) + texelAt(place - 0.375 * across + 0.125 * down));
    } else if (smoothed > 0.5) {
        vec2 share = fract(place - 0.5);
        colour = mix(mix(texelAt(place - 0.5), texelAt(place + vec2(0.5, -0.5)), share.x),
                     mix(texelAt(place + vec2(-0.5, 0.5)), texelAt(place + 0.5), share.x), share.y);
    } else {
        colour = texelAt(place);
    }
    if (colour.a < 0.002)
        discard;
    FRAGCOLOR = colour * vec4(tint.rgb, 1.0) * tint.a;
}
