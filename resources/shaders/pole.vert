in vec3 vertexPosition; // Round the pole, up it, and from its side in to its axis.
in vec3 vertexNormal;   // Only the cap's points up.

out vec2 groundPoint;
out vec3 light;
out vec3 air;

void main()
{
    vec2 point = vec2(mix(board.x, board.z, vertexPosition.x * 0.5 + 0.5),
                      min(roll.z + 2.5 * roll.w * vertexPosition.y, board.w));
    float outward = mix(-0.5 * depth, -roll.x, vertexPosition.z);
    gl_Position = viewProjection * vec4(inWorld(vec3(point, outward)), 1.0);
    groundPoint = onGround(vec2(vertexNormal.z > 0.0 ? board.x : point.x, point.y));
    float facing = max(0.25 + 0.75 * dot(axesAt(point.x)[2].xy, normalize(lamp.xy)), 0.0);
    float haze = hazeAt(point.y);
    light = (ambient + lampLight * (vertexNormal.z > 0.0 ? 1.0 : 0.8 * facing)) * (1.0 - haze);
    air = skyAt(gl_Position.xy / gl_Position.w) * haze;
}
