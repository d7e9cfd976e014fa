// Flattens a piece onto the board, along the rays of the lamp.
out vec2 groundPoint;

void main()
{
    vec3 ray = piecePoint() - lamp;
    vec3 point = lamp + ray * (-0.5 * depth - lamp.z) / ray.z;
    groundPoint = onGround(point.xy);
    gl_Position = viewProjection * vec4(point, 1.0);
}
