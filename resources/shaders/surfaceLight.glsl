@LIGHT_VARYINGS@
@SKY_COLOR@
@SHADOW_MAPS@
@PIXEL_LIGHT@
// How much of the sun this pixel takes.
float sunHere()
{
#if RICH
    return facing.w * litNearby(spot.xyz, facing.xyz, midPlaces, midLines);
#else
    return 0.0;
#endif
}

// Adds that and the lamps to the light that its vertices have.
vec3 withPixelLight(vec3 light, float sun)
{
#if RICH
    light += sunlight * sun;
#endif
    return withLamps(light, spot, facing.xyz);
}
