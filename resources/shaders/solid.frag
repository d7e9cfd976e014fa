uniform sampler2D atlas;

in vec3 diffuse;
in vec3 shine;
in vec2 atlasPoint;
in float printed;
out vec4 fragment;

void main()
{
    vec4 ink = texture(atlas, atlasPoint);
    fragment = vec4(mix(diffuse, ink.rgb, ink.a * printed) + shine, 1.0);
}
