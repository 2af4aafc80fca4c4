// The light on a surface. `level` is that of the sky and of blocks, from 0 to 1.
vec3 lightOn(vec3 normal, vec2 level)
{
    vec2 strength = level * (0.25 + 0.75 * level);
    float facing = dot(normal * normal, vec3(-0.16, -0.2, -0.2)) + 0.2 * normal.y + 1.0;
    float sunlit = dot(normal, sunDirection * vec3(0.13, 0.0, 0.13)) * (1.0 - 1.6 * stars);
    vec3 fromSky = daylight * (strength.x * (facing + sunlit));
    vec3 fromBlocks = mix(vec3(1.25, 0.74, 0.38), vec3(1.3, 1.08, 0.76), strength.y) * (strength.y * (0.5 + 0.5 * facing));
    return vec3(0.085, 0.09, 0.115) * facing + 0.92 * fromSky + fromBlocks * (1.0 - 0.95 * fromSky.g);
}

// The colour that the air adds between the eye and a point, and then the share of the point that it hides.
vec4 airBefore(vec3 away, float range, float skyLevel)
{
    // The wall of fog is upright, so the ground stays in view from any height. A thin haze gives depth before it.
    float wall = smoothstep(fog.x, fog.y, mix(range, length(away.xz), clearness));
    float veil = wall + (1.0 - wall) * min(range * 0.0011, 0.5) * min(skyLevel * 2.0, 1.0);
    // Seen from underground, what the sky does not reach fades into the dark instead.
    return vec4(skyColor(away / max(range, 0.001)) * (veil * max(openness, min(skyLevel * 2.0, 1.0))), veil);
}
