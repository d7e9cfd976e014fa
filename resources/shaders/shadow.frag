// Opaque, so that two shadows are no darker than one.
uniform sampler2D ground;

in vec2 groundPoint;
out vec4 fragment;

void main()
{
    fragment = vec4(texture(ground, groundPoint).rgb * 0.45, 1.0);
    if (groundPoint != clamp(groundPoint, 0.0, 1.0))
        discard;
}
