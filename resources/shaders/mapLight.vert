// A grid over the whole view of a tile map, which multiplies it by the hour's colour and the light of the lamps.
// `ground` takes a place in the view to the ground from the camera, and `wallPlace` takes that into `walls`.
VARYING vec3 light;

@LAMP_TABLES@
// The walls on a line, in blocks. A lamp's own post does not count.
float wallsBetween(vec2 lamp, vec2 place)
{
    float distance = length(place - lamp);
    float steps = ceil(distance * 4.0);
    float sum = 0.0;
    for (float step = 0.5; step < steps && sum * distance < steps; ++step) {
        float wall = textureLod(walls, mix(lamp, place, step / steps) * wallPlace.z + wallPlace.xy, 0.0).r;
        sum += wall * smoothstep(0.5, 0.8, distance * step / steps);
    }
    return sum * distance / max(steps, 1.0);
}

void MAIN()
{
    POSITION = vec4(VERTEX.x, VERTEX.y * NDC_Y_UP, NEAR_CLIP_VALUE * 0.9999, 1.0);
    vec2 place = ground.xy * VERTEX.x + ground.zw * VERTEX.y;
    vec3 sum = vec3(0.0);
    for (int word = 0; word < lampWords; ++word) {
        for (int bits = lampsNear(place, word); bits != 0; bits &= bits - 1) {
            int lamp = lowestLamp(bits, word);
            vec4 own = lampFact(lamp, 0);
            float strength = falloff(length(own.xz - place), own.w);
            // The face of a wall is lit, and what lies behind it is not.
            if (strength > 0.0)
                sum += lampFact(lamp, 1).rgb * (strength * (1.0 - smoothstep(0.15, 0.95, wallsBetween(own.xz, place))));
        }
    }
    light = ambient + max(1.25 - ambient.g * 1.25, 0.0) * (1.0 - exp(-1.5 * sum)) * 1.2;
}
