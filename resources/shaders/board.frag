uniform sampler2D ground;

in vec2 groundPoint;
out vec4 fragment;

void main()
{
    fragment = vec4(texture(ground, groundPoint).rgb, 1.0);
}
