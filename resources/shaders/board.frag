uniform sampler2D ground;

in vec2 groundPoint;
in float height;
in float lit;
out vec4 fragment;

void main()
{
    // Mirrored here, since a software renderer samples far faster from a texture that is not.
    vec2 share = ROLLED ? 1.0 - abs(mod(groundPoint, 2.0) - 1.0) : groundPoint;
    vec3 color = texture(ground, share).rgb;
    fragment = vec4(ROLLED ? mix(color * lit, backdrop, hazeAt(height)) : color, 1.0);
}
