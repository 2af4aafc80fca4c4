// Skins the vertices of app/scene/CrowdPart.cpp. UV1 holds the joints, TANGENT the weights and BINORMAL its colour and
// morph deltas. INSTANCE_DATA is the frame, the frame of the clip before, the share of that clip, and the light.
vec4 poseRow(int index)
{
    return texelFetch(poses, ivec2(index & 1023, index >> 10), 0);
}

// The top three rows of a joint's matrix, as columns.
mat3x4 jointIn(int frame, int joint)
{
    int first = frame * frameRows + joint * 3;
    return mat3x4(poseRow(first), poseRow(first + 1), poseRow(first + 2));
}

mat3x4 jointAt(float frame, int joint)
{
    float share = fract(frame);
    mat3x4 matrix = jointIn(int(frame), joint);
    return share > 0.0 ? matrix * (1.0 - share) + jointIn(int(frame) + 1, joint) * share : matrix;
}

float weightAt(float frame, int target)
{
    int row = int(frame) * frameRows + weightRow + (target >> 2);
    float share = fract(frame);
    return mix(poseRow(row), poseRow(share > 0.0 ? row + frameRows : row), share)[target & 3];
}

// Poses a point and its normal, in the space of the model.
void pose(inout vec3 point, inout vec3 normal, vec2 joints, vec3 shares, ivec3 bits, vec3 clips)
{
    ivec2 pairs = ivec2(joints + 0.5);
    ivec4 indices = ivec4(pairs.x & 1023, pairs.x >> 10, pairs.y & 1023, pairs.y >> 10);
    vec4 weights = vec4(shares, 1.0 - shares.x - shares.y - shares.z);
    mat3x4 skin = slots == 0 ? jointIn(0, indices[0]) : mat3x4(0.0);
    for (int slot = 0; slot < 4; ++slot) {
        if (slot < slots && weights[slot] > 0.00001) {
            skin += jointAt(clips.x, indices[slot]) * (weights[slot] * (1.0 - clips.z));
            if (clips.z > 0.0)
                skin += jointAt(clips.y, indices[slot]) * (weights[slot] * clips.z);
        }
    }

    for (int delta = 0; delta < bits.z >> 10; ++delta) {
        int first = 2 * (bits.y + delta);
        vec4 shift = texelFetch(morphs, ivec2(first & 1023, first >> 10), 0);
        int target = int(shift.w + 0.5);
        float weight = mix(weightAt(clips.x, target), weightAt(clips.y, target), clips.z);
        point += shift.xyz * weight;
        normal += texelFetch(morphs, ivec2((first + 1) & 1023, first >> 10), 0).xyz * weight;
    }

    point = vec4(point, 1.0) * skin;
    normal = vec4(normal, 0.0) * skin;
}
