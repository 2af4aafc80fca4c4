@LIGHT_VARYINGS@
// Hands a vertex on to pixelLight.glsl. It takes a `share` of any light.
void passOnForLight(vec3 away, vec3 normal, float skyLevel, float share)
{
#if LAMPS || RICH
    spot = vec4(away, share);
    facing = vec4(normal, 0.0);
#endif
#if RICH
    facing.w = sunOn(away, normal, skyLevel, shadowRows[3].y) * share;
    vec2 lines;
    placeInCascade(midAxes, shadowRows[1], away, normal, 1.0, midPlaces, lines);
    midLines = vec3(lines, shareWithin(shadowRows[3].y, length(away)) * shadowStrength);
#endif
}
