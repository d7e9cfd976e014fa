// Shadows are drawn with this too, and opaque, so that two of them are no darker than one.
in vec2 boardPoint;
flat in float lit;
out vec4 fragment;

void main()
{
    vec2 size = board.zw - board.xy;
    vec2 squares = boardPoint * size * 14.0 / max(size.x, size.y);
    vec2 toLine = abs(fract(squares + 0.5) - 0.5) / fwidth(squares);
    float line = 1.0 - min(min(toLine.x, toLine.y), 1.0);
    if (boardPoint != clamp(boardPoint, 0.0, 1.0))
        discard;

    vec2 fromPool = boardPoint - vec2(0.42, 0.66);
    float pool = 1.0 / (1.0 + 2.2 * dot(fromPool, fromPool));
    vec3 ground = vec3(0.165, 0.21, 0.37) * pool + vec3(0.03, 0.04, 0.07) * line;
    fragment = vec4(ground * lit, 1.0);
}
