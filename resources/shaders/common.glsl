#version 330 core
// Put in front of every other shader.

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 lamp;    // The point light.
uniform vec4 board;   // Left, bottom, right, top.
uniform float depth;  // A brick's thickness; the board lies half of it behind the field's plane.
uniform vec4 roll;    // Radius, turn, focus and reach; a radius of 0 leaves the field flat.
uniform vec3 backdrop;

// Where the field's x, y and z point in the world, at that x.
mat3 axesAt(float x)
{
    if (roll.x == 0.0)
        return mat3(1.0);
    float angle = (x - roll.y) / roll.x;
    return mat3(cos(angle), sin(angle), 0.0, 0.0, 0.0, 1.0, sin(angle), -cos(angle), 0.0);
}

vec3 inWorld(vec3 point)
{
    return roll.x == 0.0 ? point : axesAt(point.x) * vec3(0.0, point.y, roll.x + point.z);
}

// A rolled field fades out toward two and a half reaches from its focus.
float hazeAt(float y)
{
    return roll.x == 0.0 ? 0.0 : smoothstep(0.9, 2.4, abs(y - roll.z) / roll.w);
}
