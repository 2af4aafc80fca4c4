VARYING vec2 place;
VARYING vec4 tint;
VARYING vec3 shade;
VARYING vec4 haze; // what the air adds, and the share of the surface that shows through it

@SURFACE_LIGHT@
// A pixel of a model that gives off this light, with its alpha multiplied in.
vec4 modelColor(vec3 emitted)
{
    vec4 colour = texture(picture, place) * tint;
    if (colour.a < alphaRange.x || colour.a >= alphaRange.y)
        discard;
    colour.rgb *= withPixelLight(shade, sunHere());
    return vec4(min(colour.rgb + emitted, RICH == 1 ? 1.5 : 1.0) * haze.a + haze.rgb, 1.0) * max(min(colour.a, 1.0), leastAlpha);
}
