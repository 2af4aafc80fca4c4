VARYING vec3 view;

@SKY_COLOR@
// How much of the clouds shows at the sine of an angle towards their layer. Ground in the fog has the sky's colour
// and would cut its outline out of clouds below, so those begin beneath it.
float cloudsShown(float rise, float from, float to)
{
    float slope = max(-cloudPlace.z * 2560.0 - 150.0, 0.0) * 0.8 / fog.y;
    float fogged = slope * inversesqrt(1.0 + slope * slope);
    return smoothstep(from + 0.8 * fogged, to + fogged, rise);
}

#if RICH
// Marches through the layer of clouds, from the side that faces the eye. The alpha is multiplied in.
vec4 cloudsTowards(vec3 direction, vec3 sky)
{
    const int slices = 4;
    const float thickness = 46.0 / 2560.0;
    float rise = direction.y * sign(cloudPlace.z);
    vec2 stride = direction.xz / max(rise, 0.02);
    vec2 entry = stride * abs(cloudPlace.z);
    float ragged = 0.11 * (textureLod(cloudDensity, (cloudPlace.xy + entry) * 5.0, 0.0).r - 0.5);
    float towardsSun = cloudAt(entry + toLight.xz * 0.014);
    vec3 shadowed = mix(skylight * (1.1 - 0.6 * stars), sky, 0.35);
    vec3 bright = (mix(skylight, horizon, 0.5) * 0.74 + sunlight * (0.72 + 0.3 * pow(max(dot(direction, toLight), 0.0), 8.0))) * (1.0 - 0.25 * stars);
    vec4 sum = vec4(0.0);
    for (int slice = 0; slice < slices; ++slice) {
        float share = float(slice) / float(slices - 1);
        float height = cloudPlace.z > 0.0 ? share : 1.0 - share;
        float inside = cloudAt(entry + stride * (thickness * share * min(rise * 5.0, 1.0))) + ragged;
        float cover = smoothstep(0.0, 0.09, inside - 0.34 * (height - 0.25) * (height - 0.25));
        float lit = clamp(0.55 + 0.75 * height - 2.0 * inside * (1.0 - height) + 2.2 * (inside - towardsSun), 0.0, 1.0);
        sum += vec4(mix(shadowed * (1.0 - 0.2 * clamp(inside + 2.0 * ragged, 0.0, 1.0)), bright, lit), 1.0) * (0.8 * cover * (1.0 - sum.a));
    }
    return sum * cloudsShown(rise, 0.02, 0.26);
}
#endif

void MAIN()
{
    vec3 direction = normalize(view);
    vec3 colour = skyColor(direction);
    float aboveHorizon = smoothstep(-0.02, 0.06, direction.y) * skyShown.x;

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
        colour = mix(colour, disc.rgb * (RICH == 1 && turned.z > 0.0 ? 1.0 + 0.9 * disc.a * disc.a * disc.a : 1.0), disc.a * aboveHorizon);
    }

#if RICH
    float nearLight = max(dot(direction, toLight), 0.0);
    colour += sunlight * (aboveHorizon * (0.2 * pow(nearLight, 40.0) + 0.22 * pow(nearLight, 500.0)));
    vec4 cloud = cloudsTowards(direction, skyColor(direction)) * skyShown.y;
    colour = colour * (1.0 - cloud.a) + cloud.rgb;
#else
    float rise = direction.y * sign(cloudPlace.z);
    vec4 cloud = textureLod(clouds, cloudPlace.xy + direction.xz * (abs(cloudPlace.z) / max(rise, 0.02)), 0.0);
    vec3 cloudColour = mix(cloud.rgb * daylight * (1.0 - 0.45 * stars), colour, 0.2);
    colour = mix(colour, cloudColour, cloud.a * 0.88 * cloudsShown(rise, 0.05, 0.32) * skyShown.y);
#endif

    FRAGCOLOR = vec4(colour, 1.0);
}
