in vec3 vertexPosition;

out vec2 groundPoint;
out float height;
out float lit;

void main()
{
    vec2 point = mix(board.xy, board.zw, vertexPosition.xy * 0.5 + 0.5);
    if (ROLLED)
        point.y = min(roll.z + 2.5 * roll.w * vertexPosition.y, board.w);
    groundPoint = onGround(point);
    height = point.y;
    vec3 placed = inWorld(vec3(point, -0.5 * depth));
    lit = !ROLLED ? 1.0 : 1.5 + 1.1 * dot(axesAt(point.x)[2].xy, normalize(lamp.xy));
    gl_Position = viewProjection * vec4(placed, 1.0);
}
