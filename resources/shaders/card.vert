uniform vec4 cardArea; // Left, bottom, right and top, from -1 to 1.

in vec3 vertexPosition;
out vec2 picturePoint;

void main()
{
    vec2 corner = vertexPosition.xy * 0.5 + 0.5;
    picturePoint = vec2(corner.x, 1.0 - corner.y);
    gl_Position = vec4(mix(cardArea.xy, cardArea.zw, corner), 0.0, 1.0);
}
