// Flattens a piece onto the board, along the rays of the lamp.
out vec2 boardPoint;
out float lit;

void main()
{
    vec3 ray = piecePoint() - lamp;
    vec3 point = lamp + ray * (-0.5 * depth - lamp.z) / ray.z;
    boardPoint = point.xy;
    lit = 0.45;
    // A rolled field has no flat board to catch them.
    gl_Position = roll.x > 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : viewProjection * vec4(point, 1.0);
}
