VARYING vec4 drop;

void MAIN()
{
    float cover = drop.w > 0.5 ? 1.0 - smoothstep(0.6, 1.0, length(drop.xy)) : 0.6 * (1.0 - drop.x * drop.x) * (1.0 - drop.y * drop.y);
    FRAGCOLOR = vec4(min(daylight * (drop.w > 0.5 ? vec3(1.3) : vec3(1.0, 1.08, 1.2)) + 0.08, 1.0), 1.0) * (cover * drop.z);
}
