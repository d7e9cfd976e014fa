// Shadows are drawn with this too, and opaque, so that two of them are no darker than one.
uniform sampler2D ground;

in vec2 boardPoint;
in float lit;
out vec4 fragment;

void main()
{
    vec2 size = board.zw - board.xy;
    vec2 share = vec2(boardPoint.x - board.x, board.w - boardPoint.y) / (roll.x > 0.0 ? size.xx : size);
    fragment = vec4(mix(texture(ground, share).rgb * lit, backdrop, hazeAt(boardPoint.y)), 1.0);
    if (roll.x == 0.0 && share != clamp(share, 0.0, 1.0))
        discard;
}
