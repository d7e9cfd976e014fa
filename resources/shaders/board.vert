in vec3 vertexPosition;

out vec2 boardPoint;
flat out float lit;

void main()
{
    boardPoint = vertexPosition.xy * 0.5 + 0.5;
    lit = 1.0;
    gl_Position = viewProjection * vec4(mix(board.xy, board.zw, boardPoint), -0.5 * depth, 1.0);
}
