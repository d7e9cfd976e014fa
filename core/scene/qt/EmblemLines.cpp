#include "core/scene/qt/EmblemLines.h"

namespace carom {
namespace {

using Line = QList<QPointF>;

QPainterPath drawing(std::initializer_list<Line> lines, std::initializer_list<QRectF> circles = {})
{
    QPainterPath path;
    for (const Line& line : lines)
        path.addPolygon(line);
    for (const QRectF& circle : circles)
        path.addEllipse(circle);
    return path;
}

} // namespace

QPainterPath emblemLines(Emblem emblem)
{
    // clang-format off
    switch (emblem) {
    case Emblem::None: break;
    case Emblem::Bomb: return drawing({{{0.3, -0.3}, {0.7, -0.8}, {1.1, -0.7}}},
        {{-0.85, -0.5, 1.35, 1.35}, {-0.45, -0.1, 0.55, 0.55}});
    case Emblem::Deadly: return drawing({{{-0.8, -0.8}, {0.8, 0.8}}, {{-0.8, 0.8}, {0.8, -0.8}}});
    case Emblem::Goal: return drawing({{{-0.6, 1}, {-0.6, -0.9}, {0.9, -0.4}, {-0.6, 0.1}}});
    case Emblem::Heals: return drawing({{{-1.3, 0}, {-0.6, 0}, {-0.25, -0.8}, {0.25, 0.8}, {0.6, 0}, {1.3, 0}}});
    case Emblem::Grows: return drawing({{{0, 0.9}, {0, -0.9}}, {{-0.9, -0.4}, {0, 0.4}, {0.9, -0.4}}});
    case Emblem::Hidden: return drawing({{{-1.1, -0.4}, {-0.5, 0.15}, {0.5, 0.15}, {1.1, -0.4}},
        {{-0.5, 0.15}, {-0.8, 0.75}}, {{0.5, 0.15}, {0.8, 0.75}}});
    case Emblem::Points: return drawing({{{0, -0.9}, {0.55, 0.8}, {-0.9, -0.25}, {0.9, -0.25}, {-0.55, 0.8}, {0, -0.9}}});
    case Emblem::Life: return drawing({{{0, 0.9}, {-0.9, -0.1}, {-0.8, -0.65}, {-0.4, -0.8}, {0, -0.35},
        {0.4, -0.8}, {0.8, -0.65}, {0.9, -0.1}, {0, 0.9}}});
    case Emblem::Wider: return drawing({{{-1.3, 0}, {1.3, 0}}, {{-0.7, -0.65}, {-1.35, 0}, {-0.7, 0.65}},
        {{0.7, -0.65}, {1.35, 0}, {0.7, 0.65}}});
    case Emblem::Narrower: return drawing({{{-1.1, -0.7}, {-0.35, 0}, {-1.1, 0.7}}, {{1.1, -0.7}, {0.35, 0}, {1.1, 0.7}}});
    case Emblem::Faster: return drawing({{{-0.9, -0.7}, {-0.2, 0}, {-0.9, 0.7}}, {{0.2, -0.7}, {0.9, 0}, {0.2, 0.7}}});
    case Emblem::Slower: return drawing({{{-0.7, -0.85}, {0.7, -0.85}, {-0.7, 0.85}, {0.7, 0.85}, {-0.7, -0.85}}});
    case Emblem::ExtraBall: return drawing({{{-1.3, 0}, {-0.3, 0}}, {{-0.8, -0.5}, {-0.8, 0.5}}}, {{0.25, -0.5, 1, 1}});
    case Emblem::Split: return drawing({}, {{-1.15, 0.25, 0.4, 0.4}, {-0.2, -0.7, 0.4, 0.4}, {0.75, 0.25, 0.4, 0.4}});
    case Emblem::Sticky: return drawing({{{-0.7, -0.8}, {-0.7, 0.3}, {-0.3, 0.8}, {0.3, 0.8}, {0.7, 0.3}, {0.7, -0.8}}});
    case Emblem::Missile: return drawing({{{0, 0.9}, {0, -0.9}}, {{-0.7, -0.15}, {0, -0.9}, {0.7, -0.15}}});
    case Emblem::Pierce: return drawing({{{0.4, -1}, {-0.55, 0.05}, {0.55, -0.05}, {-0.4, 1}}});
    case Emblem::Floor: return drawing({{{-1.2, 0.8}, {1.2, 0.8}}, {{-0.7, -0.7}, {0, 0.2}, {0.7, -0.7}}});
    case Emblem::Shower: return drawing({{{-0.7, -0.8}, {-1.1, 0.3}}, {{0.2, -0.4}, {-0.2, 0.8}}, {{1.1, -0.8}, {0.7, 0.3}}});
    case Emblem::Freeze: return drawing({{{0, -0.95}, {0, 0.95}}, {{-0.85, -0.5}, {0.85, 0.5}}, {{-0.85, 0.5}, {0.85, -0.5}}});
    case Emblem::Random: return drawing({{{-0.55, -0.5}, {-0.3, -0.9}, {0.3, -0.9}, {0.55, -0.45}, {0, 0}, {0, 0.25}},
        {{0, 0.85}, {0, 0.9}}});
    case Emblem::Joker: return drawing({{{-0.8, 0.75}, {-1.1, -0.5}, {-0.4, 0}, {0, -0.85}, {0.4, 0}, {1.1, -0.5},
        {0.8, 0.75}, {-0.8, 0.75}}});
    case Emblem::Darkness: return drawing({{{0.1, -0.9}, {-0.55, -0.6}, {-0.8, 0}, {-0.55, 0.65}, {0.1, 0.9}, {0.8, 0.45},
        {0.2, 0.3}, {-0.1, -0.25}, {0.1, -0.9}}});
    case Emblem::Chaos: return drawing({{{-1.3, 0.6}, {-0.8, -0.7}, {-0.2, 0.8}, {0.2, -0.4}, {0.6, 0.3}, {1.3, -0.8}}});
    case Emblem::Ghost: return drawing({{{-0.75, 0.9}, {-0.75, -0.4}, {-0.35, -0.9}, {0.35, -0.9}, {0.75, -0.4}, {0.75, 0.9},
        {0.35, 0.5}, {0, 0.9}, {-0.35, 0.5}, {-0.75, 0.9}}});
    case Emblem::EndAll: return drawing({{{-0.6, 0.6}, {0.6, -0.6}}}, {{-0.85, -0.85, 1.7, 1.7}});
    case Emblem::AddTime: return drawing({{{0, -0.45}, {0, 0.05}, {0.35, 0.2}}}, {{-0.9, -0.9, 1.8, 1.8}});
    case Emblem::GoodMagnet: return drawing({{{-1.3, 0.8}, {-1.3, -0.4}, {-0.8, -0.8}, {-0.3, -0.4}, {-0.3, 0.8}},
        {{0.35, 0}, {1.35, 0}}, {{0.85, -0.5}, {0.85, 0.5}}});
    case Emblem::BadMagnet: return drawing({{{-1.3, 0.8}, {-1.3, -0.4}, {-0.8, -0.8}, {-0.3, -0.4}, {-0.3, 0.8}},
        {{0.35, 0}, {1.35, 0}}});
    case Emblem::WeakBall: return drawing({{{0.85, -0.7}, {0.85, 0.7}}, {{0.45, 0.3}, {0.85, 0.75}, {1.25, 0.3}}},
        {{-1.2, -0.55, 1.1, 1.1}});
    case Emblem::Reveal: return drawing({{{-1.3, 0}, {-0.5, -0.7}, {0.5, -0.7}, {1.3, 0}, {0.5, 0.7}, {-0.5, 0.7}, {-1.3, 0}}},
        {{-0.15, -0.15, 0.3, 0.3}});
    case Emblem::Soften: return drawing({{{-0.9, 0.9}, {0.1, -0.1}}, {{0.6, -1}, {0.6, -0.2}}, {{0.2, -0.6}, {1, -0.6}}});
    }
    // clang-format on
    return {};
}

} // namespace carom
