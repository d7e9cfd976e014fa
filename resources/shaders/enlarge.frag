uniform sampler2D canvas;

in vec2 canvasPoint;
out vec4 fragment;

void main()
{
    fragment = texture(canvas, canvasPoint);
}
