// One direction of a blur that has a tight core and a wide skirt.
void MAIN()
{
    vec2 step = way * vec2(INPUT_SIZE.y / INPUT_SIZE.x, 1.0) * 0.0095;
    vec3 sum = vec3(0.0);
    for (float tap = -5.0; tap <= 5.0; ++tap)
        sum += texture(INPUT, INPUT_UV + step * tap).rgb * (0.15 * exp(-0.5 * tap * tap) + 0.092 * exp(-0.065 * tap * tap));
    FRAGCOLOR = vec4(sum, 1.0);
}
