in vec3 vertexPosition;
out vec3 air;

void main()
{
    air = skyAt(vertexPosition.xy);
    gl_Position = vec4(vertexPosition.xy, 0.0, 1.0);
}
