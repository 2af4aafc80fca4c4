// The colour of the air in a unit direction. The fog fades to it, so distant ground meets the sky without a seam.
vec3 skyColor(vec3 direction)
{
    float low = 1.0 - clamp(direction.y, 0.0, 1.0);
    low *= low * low;
    float nearSun = max(dot(direction, sunDirection), 0.0);
    nearSun *= nearSun;
    return mix(zenith, horizon, low) + glow * (nearSun * nearSun * (0.25 + 0.75 * low));
}
