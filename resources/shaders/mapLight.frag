VARYING vec3 light;

void MAIN()
{
    // The blending doubles the product.
    FRAGCOLOR = vec4(light * 0.5, 0.5);
}
