#include "core/scene/Scenery.h"

#include <array>

namespace carom {

const Scenery& sceneryOf(const Settings& settings, FieldTheme own)
{
    // In the order of `FieldTheme`.
    // clang-format off
    static const std::array<Scenery, size_t(FieldTheme::Workshop)> all{{
        {.sky = {0xff141a4d, 0xff4b2a8c, 0x8c3f9dff, {-0.75, 0.8}},
         .frame = 0xff8d9ddb, .trim = 0xff5fe3ff, .pole = 0xffb9c4f5, .towerBall = 0xffffe066,
         .ambient = 0xff6b7089, .lamp = 0xffb0a899},
        {.sky = {0xff2f8ff0, 0xffc9f0ff, 0xa0ffffff, {0.7, 0.85}}, .ground = 0xff1d5c9e,
         .frame = 0xfff2f6fc, .trim = 0xffffb224, .pole = 0xfffbfcff, .towerBall = 0xffffc21a,
         .ambient = 0xff8f949e, .lamp = 0xff8a8579, .sheen = {0.22, 0.3}},
        {.sky = {0xff46288c, 0xffff9a5c, 0xc8ffe39a, {0.65, -0.7}}, .ground = 0xff55264f,
         .frame = 0xffe8a877, .trim = 0xffffe08a, .pole = 0xffffe6cc, .towerBall = 0xfffff8ec,
         .ambient = 0xff806b80, .lamp = 0xffb39673, .sheen = {0.3, 0.45}},
        {.sky = {0xffff82c0, 0xffffeab8, 0x96b5f3ff, {-0.8, -0.5}}, .ground = 0xff632c7a,
         .frame = 0xfffff1f7, .trim = 0xff3fe0b5, .pole = 0xfffff6fa, .towerBall = 0xff7a4dff,
         .ambient = 0xff948a96, .lamp = 0xff85807d, .sheen = {0.55, 0.9}},
        {.sky = {0xff060313, 0xff2c0a52, 0x9bff2bd1, {0, -1.1}}, .ground = 0xff171040,
         .frame = 0xff3a2f7d, .trim = 0xff2bf5ff, .pole = 0xff41348a, .towerBall = 0xff8dfbff,
         .ambient = 0xff4d4773, .lamp = 0xff7080a3, .sheen = {0.12, 0.6, 0.55}},
        {.sky = {0xff12302e, 0xff6e5a2b, 0x78ffcf70, {0.75, 0.75}}, .ground = 0xff1b463f,
         .frame = 0xffcda24b, .trim = 0xffffeab0, .pole = 0xffdcb968, .towerBall = 0xfff7f3e8,
         .ambient = 0xff6e6b61, .lamp = 0xffbaad8c, .sheen = {0.16, 0.1}}}};
    // clang-format on
    return all[size_t(settings.field.theme == FieldTheme::Auto ? own : settings.field.theme) - 1];
}

} // namespace carom
