// Flattens a piece onto the board, along the rays of the lamp.
out vec2 boardPoint;
flat out float lit;

void main()
{
    vec3 ray = piecePoint() - lamp;
    vec3 point = lamp + ray * (-0.5 * depth - lamp.z) / ray.z;
    boardPoint = (point.xy - board.xy) / (board.zw - board.xy);
    lit = 0.45;
    gl_Position = viewProjection * vec4(point, 1.0);
}
