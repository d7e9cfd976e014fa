#pragma once

#include "core/lab/Tuning.h"
#include "core/report/Plot.h"

#include <QCoreApplication>

namespace carom {

/// The charts of the playtest lab.
class LabPlots {
    Q_DECLARE_TR_FUNCTIONS(carom::LabPlots)

public:
    enum class Measure { WinRate, TimeToClear };

    /// Colours that stay apart with any kind of colour blindness.
    static constexpr QRgb mainColor = 0x3f9fe0;
    static constexpr QRgb otherColor = 0xe69f00;

    /// `pinned` is another variant's, or null.
    static Plot timeToClear(const Results& results, const Results* pinned = nullptr);
    static Plot leftOverTime(const Results& results, const Results* pinned, bool floors);
    /// A level with no games is left out.
    static Plot difficultyCurve(std::span<const Summary> levels);
    /// `titles` are those of the axes.
    static Plot sweep(std::span<const Axis> axes, const QStringList& titles,
                      std::span<const SweepPoint> points, Measure measure);

    static QString heatName(HeatKind kind, bool floors);
    /// A value of such a map, with its unit.
    static QString heatText(HeatKind kind, double value);
    static QString percentText(double share);
    static QString secondsText(std::optional<double> seconds);
    static QString caveat();
};

} // namespace carom
