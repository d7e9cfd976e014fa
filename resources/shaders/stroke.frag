in vec2 offset;
flat in vec4 ink;
flat in float style; // Line, disc, ring, glow.
out vec4 fragment;

void main()
{
    float away = length(offset);
    vec2 outward = offset / max(away, 1e-6);
    float pixel = length(vec2(dot(dFdx(offset), outward), dot(dFdy(offset), outward)));
    float inside = (1.0 - away) / max(pixel, 1e-6);
    float fade = max(1.0 - away, 0.0);
    float cover = style < 1.5 ? inside + 0.5 : style < 2.5 ? 1.25 - abs(inside) : fade * fade;
    fragment = vec4(ink.rgb, ink.a * clamp(cover, 0.0, 1.0));
}
