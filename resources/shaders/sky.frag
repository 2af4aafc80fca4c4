VARYING vec3 view;

@SKY_COLOR@
void MAIN()
{
    vec3 direction = normalize(view);
    vec3 colour = skyColor(direction);
    float aboveHorizon = smoothstep(-0.02, 0.06, direction.y) * clearness;

    // The sky turns about this axis, with the sun on one side and the moon on the other.
    vec3 pole = vec3(0.0, -0.3903, 0.9207);
    vec3 turned = vec3(dot(direction, pole), dot(direction, cross(pole, sunDirection)), dot(direction, sunDirection));

    vec3 cell = floor(turned * 190.0);
    vec3 scatter = fract(cell * vec3(0.1031, 0.1137, 0.0973));
    scatter += dot(scatter, scatter.yzx + 33.33);
    float star = max(fract((scatter.x + scatter.y) * scatter.z) * 220.0 - 219.0, 0.0);
    star *= 1.0 - smoothstep(0.25, 0.55, length(turned * 190.0 - cell - 0.5));
    colour += vec3(0.9, 0.93, 1.0) * (star * stars * aboveHorizon);

    vec2 onDisc = turned.xy * 5.2;
    if (max(abs(onDisc.x), abs(onDisc.y)) < 0.5) {
        vec4 disc = turned.z > 0.0 ? textureLod(sun, onDisc + 0.5, 0.0) : textureLod(moon, onDisc + 0.5, 0.0);
        colour = mix(colour, disc.rgb, disc.a * aboveHorizon);
    }

    vec4 cloud = textureLod(clouds, cloudPlace.xy + direction.xz * (cloudPlace.z / max(direction.y, 0.02)), 0.0);
    vec3 cloudColour = mix(cloud.rgb * daylight * (1.0 - 0.45 * stars), colour, 0.2);
    colour = mix(colour, cloudColour, cloud.a * 0.88 * smoothstep(0.05, 0.32, direction.y) * clearness);

    FRAGCOLOR = vec4(colour, 1.0);
}
