// Places a vertex of an instanced solid.
in vec3 vertexPosition; // On a cube or sphere from -1 to 1.
in vec3 vertexInset;    // How far the bevel pulls it in.
in vec3 vertexNormal;
in vec4 area;           // Centre and half size.
in vec4 build;          // Middle and half size in depth, face, glow.
in vec4 color;

vec3 solidPoint()
{
    vec3 halfSize = vec3(area.zw, build.y);
    float bevel = 0.26 * min(min(halfSize.x, halfSize.y), halfSize.z);
    return vec3(area.xy, build.x) + vertexPosition * halfSize - vertexInset * bevel;
}
