VARYING vec2 place;
VARYING vec3 tint;
VARYING vec3 haze;

void MAIN()
{
    vec4 texel = texture(picture, place);
    if (texel.a < alphaCutoff)
        discard;
    FRAGCOLOR = vec4(texel.rgb * tint + haze, 1.0);
}
