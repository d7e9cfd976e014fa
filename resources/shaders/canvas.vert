in vec3 vertexPosition;
out vec2 canvasPoint;

void main()
{
    canvasPoint = vertexPosition.xy * 0.5 + 0.5;
    gl_Position = vec4(vertexPosition.xy, 0.0, 1.0);
}
