uniform sampler2D atlas;

flat in vec3 paint;
in vec3 light;
in vec3 shine;
in vec2 atlasPoint;
in float printed;
out vec4 fragment;

void main()
{
    // A face is seen aslant, and the usual level would blur it across as well as along.
    vec4 ink = texture(atlas, atlasPoint, -0.8);
    fragment = vec4(mix(paint, ink.rgb, ink.a * printed) * light + shine, 1.0);
}
