in vec3 vertexPosition;
out vec2 groundPoint;

void main()
{
    vec2 point = mix(board.xy, board.zw, vertexPosition.xy * 0.5 + 0.5);
    groundPoint = onGround(point);
    gl_Position = viewProjection * vec4(point, -0.5 * depth, 1.0);
}
