// Shadows are drawn with this too, and opaque, so that two of them are no darker than one.
uniform sampler2D ground;

in vec2 boardPoint;
flat in float lit;
out vec4 fragment;

void main()
{
    fragment = vec4(texture(ground, vec2(boardPoint.x, 1.0 - boardPoint.y)).rgb * lit, 1.0);
    if (boardPoint != clamp(boardPoint, 0.0, 1.0))
        discard;
}
