#pragma once

#include <QString>

#include <array>
#include <optional>

namespace carom {

/// How much the 3D view spends on its looks.
enum class Quality { Lowest, Low, Medium, High };

struct Finish {
    bool smoothEdges;
    bool shadows;
    bool smoothGround;
    double particleShare;
    double renderScale; ///< Of the view's width and height. Text stays sharp at any.
};

Finish finishOf(Quality quality);

/// With none, the quality follows the time that frames take.
using QualityChoice = std::optional<Quality>;
inline constexpr std::array<QualityChoice, 5> qualityChoices{
    std::nullopt, Quality::High, Quality::Medium, Quality::Low, Quality::Lowest};

QString nameOf(QualityChoice choice);
/// What stands for it in the settings.
QString keyOf(QualityChoice choice);
QualityChoice storedQuality();
void storeQuality(QualityChoice choice);

} // namespace carom
