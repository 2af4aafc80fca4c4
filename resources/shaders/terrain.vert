// Unpacks the vertices of engine/meshing/Vertices.h, and does all lighting and fog, which leaves a pixel one
// texture lookup.
VARYING vec4 tile; // the place within the texture, and the texture's column and row in the atlas
VARYING vec3 tint;
VARYING vec3 haze;

@SKY_COLOR@
@SURFACE@
@ATLAS@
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

    tile = vec4(vec2((words.z >> 14) & 31, words.z >> 19) * (words.x >> 23 == 1 ? 1.0 : 0.0625),
                tileOf(float(words.y >> 13)));

    vec2 level = vec2(words.z & 63, (words.z >> 6) & 63) / 60.0;
    vec4 air = airBefore(away, range, level.x);
    tint = lightOn(normal, level) * (1.0 - 0.155 * float((words.z >> 12) & 3)) * (1.0 - air.a);
    haze = air.rgb;
}
