// Unpacks the vertices of engine/meshing/Vertices.h. On `low` it does all lighting and fog, which leaves a pixel one
// texture lookup.
VARYING vec4 tile; // the place within the texture, and the texture's column and row in the atlas
VARYING vec3 tint;
VARYING vec3 haze;
VARYING vec2 water; // its depth, or below 0 for what is none; and the share of it that shows through the air

@SKY_COLOR@
@SURFACE@
@SHADOW_MAPS@
@VERTEX_LIGHT@
@ATLAS@
void MAIN()
{
    ivec3 words = (floatBitsToInt(VERTEX) & 0x7FFFFFFF) - 0x800000;
    vec3 position = vec3(words.x & 1023, words.y & 8191, (words.x >> 10) & 1023) / 16.0;
    int face = (words.x >> 20) & 7;
    vec3 axis = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))); // none for a plant
    vec3 normal = axis * (float(face & 1) * 2.0 - 1.0);

    vec3 away = position + MODEL_MATRIX[3].xyz - CAMERA_POSITION;
    float range = length(away);
    vec3 swayed = vec3(0.0);
    float brightness = 1.0;
#if RICH
    int material = (words.x >> 24) & 3;
    float amount = float(words.x >> 26);
    // Gusts are long, so that a merged quad stays close to its neighbours.
    vec3 place = away + eye;
    float gust = sin(dot(place, vec3(0.31, 0.12, 0.22)) - 1.7 * seconds);
    float flutter = sin(dot(place, vec3(0.19, 0.3, -0.43)) + 2.9 * seconds);
    swayed = vec3(gust + 0.4 * flutter, 0.25 * flutter, 0.6 * gust - 0.5 * flutter) *
             (material != 1 ? 0.0 : wind * (face == 6 ? amount * 0.016 : 0.075));
    water = vec2(material != 2 ? -1.0 : face == 3 ? amount * 0.5 : 2.0, 0.0);
    brightness = material == 3 ? 1.25 : 1.0;
#endif
    // A small part of a pixel, to close the cracks where a merged quad passes its neighbours' corners.
    vec3 widened = sign(VERTEX) * (1.0 - axis) * (range * seamCover);
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * (away + widened + swayed), 1.0);

    tile = vec4(vec2((words.z >> 14) & 31, (words.z >> 19) & 31) * ((words.x & 0x800000) != 0 ? 1.0 : 0.0625),
                tileOf(float((words.y >> 13) & 2047)));

    vec2 level = vec2(words.z & 63, (words.z >> 6) & 63) / 60.0;
    vec4 air = airBefore(away, range, level.x);
    float occlusion = float((words.z >> 12) & 3);
    tint = lightOn(normal, level, (words.y >> 24) | (words.z >> 24 << 6)) * ((1.0 - 0.155 * occlusion) * (1.0 - air.a) * brightness);
    haze = air.rgb;
#if RICH
    water.y = 1.0 - air.a;
    // Light comes through leaves and blades, so they take some from any side.
    normal = face == 6 ? normalize(toLight + vec3(0.0, 1.0, 0.0)) : normal;
#else
    normal.y += face == 6 ? 1.0 : 0.0;
#endif
    passOnForLight(away, normal, level.x, (1.0 - 0.07 * occlusion) * (1.0 - air.a));
}
