#if LAMPS
@LAMP_TABLES@
// Whether no sealed face lies between two points, which count from the corner of the lamp's sections.
bool isInSight(int lamp, vec3 from, vec3 to)
{
    ivec3 cell = ivec3(floor(from));
    ivec3 left = ivec3(floor(to)) - cell;
    ivec3 way = sign(left);
    vec3 each = 1.0 / max(abs(to - from), 0.00001);
    vec3 next = mix(fract(from), 1.0 - fract(from), greaterThan(way, ivec3(0))) * each + 1e9 * vec3(equal(way, ivec3(0)));
    int steps = abs(left.x) + abs(left.y) + abs(left.z);
    for (; steps > 0; --steps) {
        int axis = next.x <= min(next.y, next.z) ? 0 : next.y <= next.z ? 1 : 2;
        ivec3 along = ivec3(equal(ivec3(axis), ivec3(0, 1, 2)));
        // A face belongs to the cell on its higher side.
        ivec3 owner = cell + max(way * along, 0);
        int section = (owner.x >> 4) + 3 * (owner.z >> 4) + 9 * (owner.y >> 4);
        int slot = int(lampFact(lamp, 3 + (section >> 2))[section & 3]);
        float row = texelFetch(occluders, ivec2(axis * 256 + (owner.y & 15) * 16 + (owner.z & 15), slot), 0).r;
        if (((int(row * 65535.0 + 0.5) >> (owner.x & 15)) & 1) != 0)
            break;
        cell += way * along;
        next += each * vec3(along);
    }
    return steps == 0;
}

vec3 lampLight(vec3 away, vec3 normal)
{
    vec3 sum = vec3(0.0);
    int bits = 0;
    for (int word = -1; word + 1 < lampWords || bits != 0;) {
        if (bits == 0)
            bits = lampsNear(away.xz, ++word);
        int lamp = max(lowestLamp(bits, word), 0);
        vec4 place = lampFact(lamp, 0);
        vec3 toLamp = place.xyz - away;
        float distance = length(toLamp) + 0.0001;
        // The hand that holds a lamp is lit all round.
        float facing = max(dot(normal, toLamp) / distance, 0.5 - 0.7 * distance);
        float strength = bits == 0 ? 0.0 : falloff(distance, place.w) * smoothstep(0.0, 0.08, facing) * (0.6 + 0.4 * facing);
        if (strength > 0.0) {
            vec3 own = lampFact(lamp, 2).xyz;
            sum += isInSight(lamp, own - toLamp + normal * 0.07, own) ? lampFact(lamp, 1).rgb * strength : vec3(0.0);
        }
        bits &= bits - 1;
    }
    return sum * inversesqrt(1.0 + 0.12 * dot(sum, sum));
}
#endif

#if RICH
// Percentage-closer filtering over 3 by 3 texels.
float litFinely(sampler2D map, vec2 place, float depth)
{
    place = clamp(place, 2.0, 1022.0) - 1.0;
    ivec2 at = ivec2(place);
    vec2 share = fract(place);
    vec2 before = 0.5 * (1.0 - share) * (1.0 - share);
    vec2 after = 0.5 * share * share;
    mat3 lit;
    for (int texel = 0; texel < 9; ++texel)
        lit[texel / 3][texel % 3] = step(texelFetch(map, at + ivec2(texel % 3, texel / 3), 0).r, depth);
    return dot(vec3(before.x, 1.0 - before.x - after.x, after.x) * lit, vec3(before.y, 1.0 - before.y - after.y, after.y));
}

// The same over 2 by 2 texels of app/scene/ModelShadows.h.
float litPastModels(vec3 away, vec3 normal)
{
    vec3 place = (modelShadowAxes * vec4(away + CAMERA_POSITION + normal * 0.09, 1.0)).xyz;
    place.xy = clamp(place.xy - 0.5, vec2(0.0), vec2(textureSize(modelShadows, 0) - 2));
    ivec2 at = ivec2(place.xy);
    vec2 share = fract(place.xy);
    vec4 lit = step(vec4(texelFetch(modelShadows, at, 0).r, texelFetch(modelShadows, at + ivec2(1, 0), 0).r,
                         texelFetch(modelShadows, at + ivec2(0, 1), 0).r, texelFetch(modelShadows, at + 1, 0).r), vec4(max(place.z, 0.0) + 0.0001));
    return mix(mix(lit.x, lit.y, share.x), mix(lit.z, lit.w, share.x), share.y);
}

// The share of the sun that the shadows within the far cascade leave of it. DISTANT is for what lies wholly beyond the near one.
float litNearby(vec3 away, vec3 normal, vec4 places, vec3 lines)
{
    float lit = mix(1.0, litCoarsely(midShadows0, midShadows1, places, lines.xy, shadowRows[1].w, 40.0), lines.z);
#ifndef DISTANT
    float range = length(away);
    placeInCascade(nearAxes, shadowRows[0], away, normal, 1.65, places, lines.xy);
    float fine = mix(litFinely(nearShadows0, vec2(places.x, lines.x), places.y), litFinely(nearShadows1, vec2(places.z, lines.y), places.w), shadowRows[0].w);
    lit = mix(lit, mix(1.0, fine, shadowStrength), shareWithin(shadowRows[3].x, range));
    lit *= mix(1.0, litPastModels(away, normal), shareWithin(shadowRows[3].z, range) * shadowStrength);
    // Under water, the waves draw a net of light.
    vec2 bed = (away + eye).xz - (away.y + eye.y) * vec2(0.3, 0.2);
    bed += 0.55 * sin(bed.yx * 1.3 + seconds * vec2(1.1, 0.8));
    float mesh = 1.0 - 0.5 * abs(sin(bed.x * 2.1 + 0.7 * seconds) + sin(bed.y * 2.3 - 0.6 * seconds));
    lit *= mix(0.7 + 1.1 * mesh * mesh * mesh * mesh * mesh * mesh, 1.0, max(clearness, min(range / 30.0, 1.0)));
#endif
    return lit;
}
#endif

// The light of the lamps, on top of some other.
vec3 withLamps(vec3 light, vec4 place, vec3 normal)
{
#if LAMPS
    light += lampLight(place.xyz, normal) * (place.w * clamp(1.15 - light.g, 0.1, 1.0));
#endif
    return light;
}
