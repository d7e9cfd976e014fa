#include "editor/scene/Scene.h"

#include <cmath>

namespace carom {

int Scene::indexOf(const Face& face)
{
    const auto index = int(std::ranges::find(faces, face) - faces.begin());
    if (index == std::ssize(faces))
        faces.push_back(face);
    return index;
}

void addLines(Scene& scene, const std::vector<Vec2>& points, QRgb color, double pixels)
{
    for (size_t point = 1; point < points.size(); ++point)
        scene.strokes.push_back(
            {.from = points[point - 1], .to = points[point], .color = color, .pixels = pixels});
}

void addOutline(Scene& scene, const Box& box, QRgb color, double pixels)
{
    addLines(scene, {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low},
             color, pixels);
}

QRgb dimmed(QRgb color, double share)
{
    const auto part = [&](int (*channel)(QRgb)) {
        return int(std::lerp(channel(boardColor), channel(color), share));
    };
    return qRgb(part(qRed), part(qGreen), part(qBlue));
}

} // namespace carom
