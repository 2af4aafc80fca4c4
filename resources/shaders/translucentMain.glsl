VARYING vec2 water;

@ATLAS_TEXEL@
@SURFACE_LIGHT@
#if RICH
// The slope of the waves along x and z, and their height.
vec3 wavesAt(vec2 place)
{
    const vec4 alongX = vec4(0.71, -1.13, 2.3, -3.1);
    const vec4 alongZ = vec4(0.52, 1.21, -1.7, -4.3);
    vec4 phase = alongX * place.x + alongZ * place.y + vec4(-1.1, 1.5, -2.1, 2.9) * seconds;
    phase += 1.3 * sin(phase.wxyz * vec4(0.13, 0.43, 0.41, 0.37) + phase.zwxy * vec4(-0.11, 0.07, 0.53, 0.61));
    // A wave fades before it is too fine for the pixels, where it would draw moire.
    vec4 seen = clamp(1.15 - fwidth(phase) * 0.75, 0.0, 1.0);
    vec4 slope = cos(phase) * vec4(0.5, 0.36, 0.2, 0.1) * seen * seen;
    return vec3(dot(slope, alongX), dot(slope, alongZ), slope.x + slope.y + slope.z);
}

// With its alpha multiplied in.
vec4 waterColor(vec4 texel, vec3 light, float sun)
{
    float range = length(spot.xyz);
    vec3 view = spot.xyz / range;
    vec3 waves = wavesAt(spot.xz + eye.xz);
    vec3 normal = normalize(facing.xyz - vec3(waves.x, 0.0, waves.y) * ((0.045 + 0.13 * wind) / (1.0 + range * 0.012)));
    bool isAbove = dot(facing.xyz, view) < 0.0;

    // The bed shows through the shallows, and the deep takes the red out first.
    float deep = 1.0 - exp(-0.42 * water.x);
    vec3 shallow = mix(texel.rgb, texel.rbb * vec3(0.9, 1.02, 0.95), 0.55);
    vec4 body = vec4(mix(shallow, texel.rgb * texel.rgb * 0.72 + texel.rgb * 0.12, deep) * light, 1.0) * (isAbove ? mix(0.3, 0.97, deep) : texel.a);

    // Crests gather the light, and troughs spread it.
    body.rgb *= 1.0 + (0.1 * waves.z + 0.35 * smoothstep(0.62, 0.95, waves.z) - 0.07 * waves.x) / (1.0 + range * 0.03);

    vec3 mirrored = reflect(view, normal);
    mirrored.y = abs(mirrored.y);
    float cloud = smoothstep(0.0, 0.12, cloudAt(mirrored.xz * (cloudPlace.z / max(mirrored.y, 0.12)))) * smoothstep(0.04, 0.3, mirrored.y);
    vec3 sky = mix(skyColor(mirrored), skylight + 0.6 * sunlight, 0.7 * cloud * step(0.0, cloudPlace.z));
    float grazing = 1.0 - abs(dot(view, normal));
    // Under a roof there is no sky to mirror.
    float open = clamp((tint.b / max(water.y, 0.01) - 0.13) / (0.8 * skylight.b), 0.0, 1.0);
    vec4 colour = mix(body, vec4(sky * water.y, 1.0), (0.1 + 0.8 * pow(grazing, 3.0)) * open * (isAbove ? 1.0 : 0.3));

    float foam = 1.0 - smoothstep(0.08, 0.34, water.x + 0.13 * waves.z + 0.07 * sin(1.3 * seconds + spot.x + eye.x));
    colour = mix(colour, vec4(light * 0.95, 1.0), foam * 0.62);

    float aligned = max(dot(isAbove ? mirrored : normalize(view + normal - facing.xyz), toLight), 0.0);
    return colour + vec4(sunlight * (min(sun * 5.0, water.y) * (3.2 * pow(aligned, 700.0) + 0.3 * pow(aligned, 40.0))), 0.0);
}
#endif

void MAIN()
{
    vec4 texel = atlasTexel();
    float sun = sunHere();
    vec3 light = withPixelLight(tint, sun);
    vec4 colour = vec4(texel.rgb * light, 1.0) * texel.a;
#if RICH
    colour = water.x < 0.0 ? colour : waterColor(texel, light, sun);
#endif
    FRAGCOLOR = vec4(colour.rgb + haze * colour.a, colour.a);
}
