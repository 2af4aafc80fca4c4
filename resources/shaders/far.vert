// Unpacks the vertices of engine/meshing/FarMesher.h.
VARYING vec3 colour;

@SKY_COLOR@
@SURFACE@
@SHADOW_MAPS@
// Whether the column with this corner, from the camera, is drawn in full.
bool isDetailed(vec2 corner)
{
    return length(clamp(vec2(0.0), corner, corner + 16.0)) < detail;
}

void MAIN()
{
    ivec3 words = (floatBitsToInt(VERTEX) & 0x7FFFFFFF) - 0x800000;
    int face = (words.x >> 20) & 7;
    vec3 axis = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2)));
    vec3 normal = axis * (float(face & 1) * 2.0 - 1.0);
    vec3 corner = MODEL_MATRIX[3].xyz - CAMERA_POSITION;
    vec2 column = corner.xz + 16.0 * vec2((words.y >> 9) & 31, (words.y >> 14) & 31);

    // Where both are drawn, it lies under the true ground and over the true water, which would blend with it.
    vec3 away = corner + vec3(words.x & 1023, float(words.y & 511) - 0.06, (words.x >> 10) & 1023);
    float range = length(away);
    // As for the true ground, but never upwards: a wall would show as dots along a flat border.
    away += min(sign(VERTEX), vec3(1.0, 0.0, 1.0)) * (1.0 - axis) * (range * 0.00012);
    bool isHidden = isDetailed(column) || (words.x >> 23 == 1 && !isDetailed(column + 16.0 * normal.xz));
    POSITION = isHidden ? vec4(2.0, 2.0, 2.0, 1.0) : PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);
    // Along its upper edge a wall ties with the ground, and must lose.
    POSITION.z += (1.0 - axis.y) * POSITION.w * 5e-7;

    // The shade stands for the occlusion of the corners that are no longer there.
    vec3 paint = vec3(words.z & 255, (words.z >> 8) & 255, words.z >> 16) / 255.0 * (0.88 + 0.08 * normal.y);
    vec4 air = airBefore(away, range, 1.0);
    vec3 lit = paint * lightOn(normal, vec2(1.0, 0.0), 0);
#if RICH
    lit += paint * sunlight * sunOn(away, normal, 1.0, 0.001);
    // Water mirrors the sky as it does in translucentMain.glsl.
    vec3 mirrored = vec3(away.x, abs(away.y), away.z) / range;
    lit = mix(lit, skyColor(mirrored), float((words.y >> 19) & 1) * (0.1 + 0.8 * pow(1.0 - mirrored.y, 3.0)));
#endif
    colour = lit * (1.0 - air.a) + air.rgb;
}
