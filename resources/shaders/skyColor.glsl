// The colour of the air in a unit direction. The fog fades to it, so distant ground meets the sky without a seam.
vec3 skyColor(vec3 direction)
{
    float low = 1.0 - max(direction.y, -direction.y * ambient.w);
    low *= low * low;
    float nearSun = max(dot(direction, sunDirection), 0.0);
    nearSun *= nearSun;
    return mix(zenith, horizon, low) + glow * (nearSun * nearSun * (0.25 + 0.75 * low));
}

#if RICH
// The parts of `weather`, as app/scene/Atmosphere.cpp packs them.
#define toLight weather[0].xyz
#define sunlight weather[1].rgb
#define cloudCover weather[1].w
#define skylight weather[2].rgb
#define wind weather[2].w
#define mist weather[3].x
#define mistTop weather[3].y
#define seconds weather[3].z
#define shadowStrength weather[3].w

// How far a place in the layer of clouds lies inside one. It counts from the eye, in widths of their picture.
float cloudAt(vec2 offset)
{
    return textureLod(cloudDensity, cloudPlace.xy + offset, 0.0).r - 1.0 + cloudCover * 1.05 - 0.03;
}
#endif
