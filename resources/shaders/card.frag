uniform sampler2D picture;

in vec2 picturePoint;
out vec4 fragment;

void main()
{
    fragment = texture(picture, picturePoint);
}
