// Skins and lights the vertices of app/scene/Crowd.cpp. UV1 holds the joints, TANGENT the weights and BINORMAL the
// colour. INSTANCE_DATA is the frame, the frame of the clip before, the share of that clip, and the light.
VARYING vec2 place;
VARYING vec3 tint;
VARYING vec3 haze;

@SKY_COLOR@
@SURFACE@

vec4 poseRow(int index)
{
    return texelFetch(poses, ivec2(index & 1023, index >> 10), 0);
}

// The top three rows of a joint's matrix, as columns.
mat3x4 jointIn(int frame, int joint)
{
    int first = (frame * joints + joint) * 3;
    return mat3x4(poseRow(first), poseRow(first + 1), poseRow(first + 2));
}

mat3x4 jointAt(float frame, int joint)
{
    float share = fract(frame);
    mat3x4 matrix = jointIn(int(frame), joint);
    return share > 0.0 ? matrix * (1.0 - share) + jointIn(int(frame) + 1, joint) * share : matrix;
}

void MAIN()
{
    ivec2 pairs = ivec2(UV1 + 0.5);
    ivec4 indices = ivec4(pairs.x & 1023, pairs.x >> 10, pairs.y & 1023, pairs.y >> 10);
    vec4 weights = vec4(TANGENT, 1.0 - TANGENT.x - TANGENT.y - TANGENT.z);
    mat3x4 skin = slots == 0 ? jointIn(0, indices[0]) : mat3x4(0.0);
    for (int slot = 0; slot < 4; ++slot) {
        if (slot < slots && weights[slot] > 0.00001) {
            skin += jointAt(INSTANCE_DATA.x, indices[slot]) * (weights[slot] * (1.0 - INSTANCE_DATA.z));
            if (INSTANCE_DATA.z > 0.0)
                skin += jointAt(INSTANCE_DATA.y, indices[slot]) * (weights[slot] * INSTANCE_DATA.z);
        }
    }

    vec3 away = (INSTANCE_MODEL_MATRIX * vec4(vec4(VERTEX, 1.0) * skin, 1.0)).xyz - CAMERA_POSITION;
    vec3 normal = normalize(mat3(INSTANCE_MODEL_MATRIX) * (vec4(NORMAL, 0.0) * skin));
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);

    int levels = int(INSTANCE_DATA.w + 0.5);
    vec2 level = vec2(levels >> 4, levels & 15) / 15.0;
    vec4 air = airBefore(away, length(away), level.x);
    place = UV0;
    tint = mix(lightOn(normal, level), vec3(1.05), INSTANCE_COLOR.a) * INSTANCE_COLOR.rgb * BINORMAL * (1.0 - air.a);
    haze = air.rgb;
}
