// Unpacks the vertices of engine/meshing/Vertices.h, and does all lighting and fog, which leaves a pixel one
// texture lookup.
VARYING vec4 tile; // the place within the texture, and the texture's column and row in the atlas
VARYING vec3 tint;
VARYING vec3 haze;

@SKY_COLOR@
void MAIN()
{
    ivec3 words = ivec3(abs(VERTEX)) - 1;
    vec3 position = vec3(words.x & 1023, words.y & 8191, (words.x >> 10) & 1023) / 16.0;
    int face = (words.x >> 20) & 7;
    vec3 axis = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))); // none for a plant
    vec3 normal = axis * (float(face & 1) * 2.0 - 1.0);

    vec3 away = position + MODEL_MATRIX[3].xyz - CAMERA_POSITION;
    float range = length(away);
    // A small part of a pixel, to close the cracks where a merged quad passes its neighbours' corners.
    away += sign(VERTEX) * (1.0 - axis) * (range * seamCover);
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);

    float index = float(words.y >> 13);
    float row = floor((index + 0.5) / atlasLayout.x);
    tile = vec4(vec2((words.z >> 14) & 31, words.z >> 19) * (words.x >> 23 == 1 ? 1.0 : 0.0625),
                index - row * atlasLayout.x, row);

    vec2 level = vec2(words.z & 63, (words.z >> 6) & 63) / 60.0;
    vec2 strength = level * (0.25 + 0.75 * level);
    float facing = dot(axis, vec3(-0.16, -0.2, -0.2)) + 0.2 * normal.y + 1.0;
    float sunlit = dot(normal, sunDirection * vec3(0.13, 0.0, 0.13)) * (1.0 - 1.6 * stars);
    vec3 fromSky = daylight * (strength.x * (facing + sunlit));
    vec3 fromBlocks = mix(vec3(1.25, 0.74, 0.38), vec3(1.3, 1.08, 0.76), strength.y) * (strength.y * (0.5 + 0.5 * facing));
    vec3 light = vec3(0.085, 0.09, 0.115) * facing + 0.92 * fromSky + fromBlocks * (1.0 - 0.95 * fromSky.g);
    light *= 1.0 - 0.155 * float((words.z >> 12) & 3);

    // The wall of fog is upright, so the ground stays in view from any height. A thin haze gives depth before it.
    float wall = smoothstep(fog.x, fog.y, mix(range, length(away.xz), clearness));
    float veil = wall + (1.0 - wall) * min(range * 0.0011, 0.5) * min(level.x * 2.0, 1.0);
    tint = light * (1.0 - veil);
    // Seen from underground, what the sky does not reach fades into the dark instead.
    haze = skyColor(away / max(range, 0.001)) * (veil * max(openness, min(level.x * 2.0, 1.0)));
}
