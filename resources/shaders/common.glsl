// Put in front of every other shader. ROLLED says whether the field is.

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 lamp;    // The point light.
uniform vec4 board;   // Left, bottom, right, top.
uniform float depth;  // A brick's thickness; the board lies half of it behind the field's plane.
uniform vec4 roll;    // Radius, turn, focus and reach; the radius of a flat field is 0.
uniform vec3 ambient;
uniform vec3 lampLight;
uniform vec3 sheen;   // Bevel, gloss and glow.
uniform vec3 skyTop;
uniform vec3 skyBottom;
uniform vec4 sunLight;
uniform vec3 sun;     // Its place in the view, and its reach.

// From -1 to 1 across the view, and up it.
vec3 skyAt(vec2 place)
{
    float near = max(1.0 - distance(place, sun.xy) / sun.z, 0.0);
    vec3 air = mix(skyBottom, skyTop, clamp(place.y * 0.5 + 0.5, 0.0, 1.0));
    return mix(air, sunLight.rgb, sunLight.a * near * near);
}

// Where the field's x, y and z point in the world, at that x.
mat3 axesAt(float x)
{
    if (!ROLLED)
        return mat3(1.0);
    float angle = (x - roll.y) / roll.x;
    return mat3(cos(angle), sin(angle), 0.0, 0.0, 0.0, 1.0, sin(angle), -cos(angle), 0.0);
}

vec3 inWorld(vec3 point)
{
    return !ROLLED ? point : axesAt(point.x) * vec3(0.0, point.y, roll.x + point.z);
}

// In the ground's picture.
vec2 onGround(vec2 point)
{
    vec2 size = board.zw - board.xy;
    return vec2(point.x - board.x, board.w - point.y) / (ROLLED ? size.xx : size);
}

// A rolled field fades out toward two and a half reaches from its focus.
float hazeAt(float y)
{
    return !ROLLED ? 0.0 : smoothstep(1.3, 2.4, abs(y - roll.z) / roll.w);
}
