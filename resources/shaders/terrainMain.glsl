VARYING vec2 water;

@ATLAS_TEXEL@
@SURFACE_LIGHT@
void MAIN()
{
    vec4 texel = atlasTexel();
    if (texel.a < alphaCutoff)
        discard;
    FRAGCOLOR = vec4(texel.rgb * withPixelLight(tint, sunHere()) + haze, 1.0);
}
