// A sprite that writes its depth, which its clear pixels must not. Among blocks it takes their light and their fog.
VARYING vec4 lit;

@SPRITE_COLOR@
@SKY_COLOR@
@SURFACE@
@SHADOW_MAPS@
@PIXEL_LIGHT@
void MAIN()
{
    vec4 colour = spriteColor();
    if (dot(colour, vec4(1.0)) < 0.02)
        discard;
    int levels = int(lit.w + 0.5) - 1;
    if (levels >= 0) {
        vec2 level = vec2((levels >> 4) & 15, levels & 15) / 15.0;
        vec4 air = airBefore(lit.xyz, length(lit.xyz), level.x);
        const vec3 up = vec3(0.0, 1.0, 0.0);
        vec3 light = lightOn(up, level, levels >> 8);
#if RICH
        vec4 places;
        vec2 lines;
        placeInCascade(midAxes, shadowRows[1], lit.xyz, up, 1.0, places, lines);
        float within = shareWithin(shadowRows[3].y, length(lit.xyz)) * shadowStrength;
        light += sunlight * (sunOn(lit.xyz, up, level.x, shadowRows[3].y) * litNearby(lit.xyz, up, places, vec3(lines, within)));
#endif
        light = withLamps(light, vec4(lit.xyz + 0.6 * up, 1.0), normalize(up - 0.7 * normalize(lit.xyz)));
        colour.rgb = colour.rgb * light * (1.0 - air.a) + air.rgb * colour.a;
    }
    FRAGCOLOR = colour;
}
