#pragma once

#include "core/lab/Runs.h"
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
    static constexpr QRgb timeOutColor = 0xcc79a7;

    /// `pinned` is another variant's, or null.
    static Plot timeToClear(const Results& results, const Results* pinned = nullptr);
    static Plot leftOverTime(const Results& results, const Results* pinned, bool floors);
    /// A level with no games is left out.
    static Plot difficultyCurve(std::span<const Summary> levels);
    static Plot runs(const RunSummary& runs);
    /// `titles` are those of the axes.
    static Plot sweep(std::span<const Axis> axes, const QStringList& titles,
                      std::span<const SweepPoint> points, Measure measure);

    static QString heatName(HeatKind kind, bool floors);
    /// A value of such a map, with its unit.
    static QString heatText(HeatKind kind, double value);
    /// The share of games won, and that of those that timed out if there are any.
    static QString rateText(const Summary& summary);
    /// The same for a narrow place.
    static QString shortRateText(const Summary& summary);
    /// How many are lost in a game, and to what.
    static QString livesText(const Summary& summary);
    static QString percentText(double share);
    static QString secondsText(std::optional<double> seconds);
    static QString caveat();
};

} // namespace carom
