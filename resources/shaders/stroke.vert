uniform float pixelSize; // In field units, at a distance of 1.

in vec3 vertexPosition;
in vec4 area;  // Its two ends.
in vec4 build; // Radius, further pixels, style, lift.
in vec4 color;

out vec2 offset; // From the stroke's middle line or centre, in radii.
flat out vec4 ink;
flat out float style;

void main()
{
    vec2 span = area.zw - area.xy;
    vec2 along = length(span) > 0.0 ? normalize(span) : vec2(1.0, 0.0);
    vec2 end = vertexPosition.x < 0.0 ? area.xy : area.zw;
    float pixel = pixelSize * abs((viewProjection * vec4(inWorld(vec3(end, 0.0)), 1.0)).w);
    float radius = build.x + build.y * pixel;
    // A line has square ends, so that the pieces of a curve do not overlap.
    vec2 reach = vertexPosition.xy * vec2(min(build.z, 1.0), 1.0) * (radius + 2.0 * pixel);
    offset = reach / radius;
    ink = color;
    // What lies behind the pole is not seen.
    if (ROLLED)
        ink.a *= smoothstep(-0.75, -0.55, dot(axesAt(end.x)[2].xy, normalize(eye.xy))) * (1.0 - hazeAt(end.y));
    style = build.z;
    vec2 point = end + along * reach.x + vec2(-along.y, along.x) * reach.y;
    gl_Position = viewProjection * vec4(inWorld(vec3(point, build.w * depth)), 1.0);
}
