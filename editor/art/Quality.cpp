#include "editor/art/Quality.h"

#include <QCoreApplication>
#include <QSettings>

namespace carom {
namespace {

constexpr auto qualityKey = "options/view.quality";
constexpr auto smoothEdgesKey = "options/view.smoothEdges";

struct Row {
    const char* key;
    const char* name;
    Finish finish;
};

constexpr Row rows[]{
    {"lowest", QT_TRANSLATE_NOOP("carom::Quality", "Lowest"), {false, false, false, 0.25, 0.5}},
    {"low", QT_TRANSLATE_NOOP("carom::Quality", "Low"), {false, false, false, 0.5, 1}},
    {"medium", QT_TRANSLATE_NOOP("carom::Quality", "Medium"), {false, true, true, 1, 1}},
    {"high", QT_TRANSLATE_NOOP("carom::Quality", "High"), {true, true, true, 1, 1}}};

} // namespace

Finish finishOf(Quality quality)
{
    return rows[int(quality)].finish;
}

QString nameOf(QualityChoice choice)
{
    return choice ? QCoreApplication::translate("carom::Quality", rows[int(*choice)].name)
                  : QCoreApplication::translate("carom::Quality", "Automatic");
}

QString keyOf(QualityChoice choice)
{
    return choice ? rows[int(*choice)].key : "automatic";
}

QualityChoice storedQuality()
{
    const QSettings settings;
    // Older settings have a switch for anti-aliasing instead.
    const QString key =
        settings.value(qualityKey, settings.value(smoothEdgesKey).toBool() ? "high" : "")
            .toString();
    for (const QualityChoice choice : qualityChoices) {
        if (keyOf(choice) == key)
            return choice;
    }
    return std::nullopt;
}

void storeQuality(QualityChoice choice)
{
    QSettings().setValue(qualityKey, keyOf(choice));
}

} // namespace carom
