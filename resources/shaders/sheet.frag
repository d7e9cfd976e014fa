uniform sampler2D cells;
uniform vec2 atlasCells;
uniform vec2 seam; // In cells.

in vec3 light;
in vec3 shine;
in vec2 atlasPoint;
out vec4 fragment;

// How much seam there is from the sheet's corner up to here.
vec2 seamUpTo(vec2 cell)
{
    return floor(cell) * seam + min(fract(cell), seam);
}

void main()
{
    vec2 cell = atlasPoint * atlasCells * vec2(textureSize(cells, 0));
    vec4 paint = texelFetch(cells, ivec2(cell), 0);
    // Averaged over the pixel, so that fine seams make no moire.
    vec2 pixel = fwidth(cell) + 1e-4;
    vec2 from = cell + 0.5 * (seam - pixel);
    vec2 top = 1.0 - (seamUpTo(from + pixel) - seamUpTo(from)) / pixel;
    fragment = vec4(paint.rgb * light * mix(0.55, 1.0, top.x * top.y) + shine, paint.a);
}
