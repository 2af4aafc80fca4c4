#if RICH
// Reads the maps of app/scene/SunShadows.h. A cascade has two, for the angles of the sun on each side of the present one.
// Its `axes` give the column and the depth of a point in each, and `rows` the scale of rows, their two offsets and the
// share of the second map.
const vec3 skyPole = vec3(0.0, -0.39029, 0.92069);

// The share of a point at some range that a cascade is in charge of, where it reaches so far.
float shareWithin(float reach, float range)
{
    return clamp(5.0 - range * 5.0 / reach, 0.0, 1.0);
}

// The two columns and depths of a point, and its two rows. It is lifted so many texels off its surface, which then never shades itself.
void placeInCascade(mat4 axes, vec4 rows, vec3 away, vec3 normal, float lift, out vec4 places, out vec2 lines)
{
    vec3 point = away + CAMERA_POSITION + normal * (lift / rows.x);
    places = vec4(point, 1.0) * axes;
    lines = dot(point, skyPole) * rows.x + rows.yz;
}

// Where texels are small in the view, one filtered depth of each map is enough. A shadow sets in over `softness`.
float litCoarsely(sampler2D first, sampler2D second, vec4 places, vec2 lines, float share, float softness)
{
    vec2 casters = vec2(textureLod(first, vec2(places.x, lines.x) / 1024.0, 0.0).r, textureLod(second, vec2(places.z, lines.y) / 1024.0, 0.0).r);
    vec2 lit = clamp(1.0 + (places.yw - casters) * (65535.0 / softness), 0.0, 1.0);
    return mix(lit.x, lit.y, share);
}

// How much of the sun reaches a vertex, apart from the shadows that are nearer than `within`.
float sunOn(vec3 away, vec3 normal, float skyLevel, float within)
{
    vec4 places;
    vec2 lines;
    placeInCascade(farAxes, shadowRows[2], away, normal, 1.0, places, lines);
    float shaded = 1.0 - litCoarsely(farShadows0, farShadows1, places, lines, shadowRows[2].w, 64.0);
    float lit = 1.0 - shaded * (1.0 - shareWithin(within, length(away))) * shadowStrength;
    vec2 overhead = away.xz / 2560.0 + toLight.xz * ((cloudPlace.z - away.y / 2560.0) / max(toLight.y, 0.35));
    lit *= 1.0 - 0.55 * smoothstep(0.0, 0.12, cloudAt(overhead)) * shadowStrength * step(away.y, cloudPlace.z * 2560.0);
    return lit * smoothstep(0.05, 0.45, skyLevel) * sqrt(max(dot(normal, toLight) - 0.02, 0.0));
}
#endif
