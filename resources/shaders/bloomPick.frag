// What is bright, at a quarter of the size.
void MAIN()
{
    vec2 step = 1.0 / INPUT_SIZE;
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        vec3 colour = texture(INPUT, INPUT_UV + step * (2.0 * vec2(corner & 1, corner >> 1) - 1.0)).rgb;
        sum += min(colour, 3.0) * smoothstep(threshold, threshold + 0.5, dot(colour, vec3(0.45, 0.4, 0.15)));
    }
    FRAGCOLOR = vec4(sum * 0.25, 1.0);
}
