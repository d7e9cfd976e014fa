uniform sampler2D ground;

in vec2 groundPoint;
in vec3 light;
in vec3 air;
out vec4 fragment;

void main()
{
    // Mirrored here, since a software renderer samples far faster from a texture that is not.
    fragment = vec4(texture(ground, 1.0 - abs(mod(groundPoint, 2.0) - 1.0)).rgb * light + air, 1.0);
}
