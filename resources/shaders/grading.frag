// Smooths edges, adds the bloom and grades the colours. `grade` is the bloom, the contrast, the saturation, and
// whether it smooths.
float lumaOf(vec3 colour)
{
    return min(dot(colour, vec3(0.3, 0.55, 0.15)), 1.0);
}

// Blurs along an edge, and never across it.
vec4 smoothed(vec2 step)
{
    vec4 own = texture(INPUT, INPUT_UV);
    vec4 around;
    for (int corner = 0; corner < 4; ++corner)
        around[corner] = lumaOf(texture(INPUT, INPUT_UV + step * (vec2(corner & 1, corner >> 1) - 0.5)).rgb);
    vec2 slope = vec2(dot(around, vec4(-1.0, 1.0, -1.0, 1.0)), dot(around, vec4(-1.0, -1.0, 1.0, 1.0)));
    float steepness = length(slope);
    vec2 along = vec2(-slope.y, slope.x) / max(steepness, 0.001);
    // The nearer an edge is to level or upright, the longer its stairs are.
    along *= step * clamp(0.45 / (min(abs(along.x), abs(along.y)) + 0.1), 0.6, 1.5);
    vec4 blurred = 0.5 * (texture(INPUT, INPUT_UV + along) + texture(INPUT, INPUT_UV - along));
    return mix(own, blurred, 0.62 * smoothstep(0.03, 0.14, steepness) * grade.w);
}

void MAIN()
{
    vec4 colour = smoothed(1.0 / INPUT_SIZE);
    vec3 lit = (colour.rgb + texture(bloom, INPUT_UV).rgb * grade.x) * tint;
    // What is too bright rolls off towards white, and keeps its detail. A map keeps its colours.
    vec3 over = max(lit - 0.82, 0.0) * grade.w;
    lit += over / (1.0 + over * 5.2) - over + 0.12 * max(max(over.r, over.g) - 0.25, 0.0);
    lit = mix(vec3(dot(lit, vec3(0.3, 0.55, 0.15))), lit, grade.z);
    FRAGCOLOR = vec4(clamp(mix(vec3(0.45) * colour.a, lit, grade.y), 0.0, 1.0), colour.a);
}
