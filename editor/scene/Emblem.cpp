#include "editor/scene/Emblem.h"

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

Emblem emblemOf(const PowerUp& powerUp)
{
    switch (powerUp.effect) {
    case Effect::Points: return Emblem::Points;
    case Effect::Life: return Emblem::Life;
    case Effect::PaddleWidth: return powerUp.amount > 1 ? Emblem::Wider : Emblem::Narrower;
    case Effect::BallSpeed: return powerUp.amount > 1 ? Emblem::Faster : Emblem::Slower;
    case Effect::ExtraBall: return Emblem::ExtraBall;
    case Effect::Split: return Emblem::Split;
    case Effect::Sticky: return Emblem::Sticky;
    case Effect::Missile: return Emblem::Missile;
    case Effect::Pierce: return Emblem::Pierce;
    case Effect::Floor: return Emblem::Floor;
    }
    return Emblem::None;
}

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
    }
    // clang-format on
    return {};
}

} // namespace carom
