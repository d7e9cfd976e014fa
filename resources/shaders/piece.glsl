// Places a vertex of an instanced piece.
in vec3 vertexPosition; // On a cube or sphere from -1 to 1.
in vec3 vertexInset;    // How far the bevel pulls it in.
in vec3 vertexNormal;
in vec4 area;           // Centre and half size.
in vec4 build;          // Middle and half size in depth, face, glow.
in vec4 color;          // With its angle in place of alpha.

vec3 turned(vec3 v)
{
    return vec3(mat2(cos(color.w), sin(color.w), -sin(color.w), cos(color.w)) * v.xy, v.z);
}

// From the piece's centre, before it is turned.
vec3 ownPoint()
{
    vec3 halfSize = vec3(area.zw, build.y);
    float bevel = sheen.x * min(min(halfSize.x, halfSize.y), halfSize.z);
    return vertexPosition * halfSize - vertexInset * bevel;
}

vec3 piecePoint()
{
    return vec3(area.xy, build.x) + turned(ownPoint());
}
