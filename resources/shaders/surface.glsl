// The light on a surface, but for that of the sun on RICH and of lamps. `level` is that of the sky and of blocks, from 0
// to 1, and `hue` is a LightTint of engine/voxel/LightTint.h.
vec3 lightOn(vec3 normal, vec2 level, int hue)
{
    vec2 strength = level * (0.25 + 0.75 * level);
    float facing = dot(normal * normal, vec3(-0.16, -0.2, -0.2)) + 0.2 * normal.y + 1.0;
#if RICH
    // The side that faces the sun has the brighter half of the sky, and the ground's warmth.
    vec3 fromSky = (skylight * facing + sunlight * (0.07 + 0.07 * dot(normal.xz, toLight.xz) - 0.05 * normal.y)) * strength.x;
    float outshone = min(daylight.g, 1.0) * strength.x;
#else
    float sunlit = dot(normal, sunDirection * vec3(0.13, 0.0, 0.13)) * (1.0 - 1.6 * stars);
    vec3 fromSky = daylight * (strength.x * (facing + sunlit));
    float outshone = fromSky.g;
#endif
    vec3 colour = hue == 0 ? mix(vec3(1.25, 0.74, 0.38), vec3(1.3, 1.08, 0.76), strength.y)
                           : vec3(ivec3(hue, hue >> 4, hue >> 8) & 15) * (1.3 / 15.0);
    // Daylight takes the place of an ambient light that is brighter than the usual.
    return mix(ambient.rgb, min(ambient.rgb, 0.115), min(1.2 * outshone, 1.0)) * facing + 0.92 * fromSky + colour * (strength.y * (0.5 + 0.5 * facing) * (1.0 - 0.95 * outshone));
}

// The colour that the air adds between the eye and a point, and then the share of the point that it hides.
vec4 airBefore(vec3 away, float range, float skyLevel)
{
    // The wall of fog is upright, so the ground stays in view from any height. A haze gives depth before it.
    float wall = smoothstep(fog.x, fog.y, mix(range, length(away.xz), clearness));
    float thickness = range * fog.z;
#if RICH
    // Mist thins out upwards. This is its mean density along the line of sight.
    vec2 depth = clamp((mistTop - vec2(0.0, away.y)) / 7.0, -20.0, 20.0) + vec2(0.0, 0.01);
    vec2 under = log(1.0 + exp(depth));
    float misty = range * mist * (abs(depth.x - depth.y) < 0.005 ? 1.0 / (1.0 + exp(-depth.x)) : (under.x - under.y) / (depth.x - depth.y));
    float hazed = 1.0 - (1.0 - thickness * inversesqrt(1.0 + thickness * thickness) * fog.w) * (0.15 + 0.85 * exp(-misty));
#else
    float hazed = thickness * inversesqrt(1.0 + thickness * thickness) * fog.w;
#endif
    float veil = wall + (1.0 - wall) * hazed * min(skyLevel * 2.0, 1.0);
    // Seen from underground, what the sky does not reach fades into the dark instead.
    return vec4(skyColor(away / max(range, 0.001)) * (veil * max(openness, min(skyLevel * 2.0, 1.0))), veil);
}
