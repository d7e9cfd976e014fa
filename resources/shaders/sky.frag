in vec3 air;
out vec4 fragment;

void main()
{
    fragment = vec4(air, 1.0);
}
