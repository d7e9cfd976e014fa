#include "editor/document/PresetFolder.h"

#include "core/formats/files/ReadFile.h"
#include "core/formats/qt/SaveFile.h"

#include <QCollator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace carom {

PresetFolder::PresetFolder()
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets")
{
    for (const QFileInfo& file : m_folder.entryInfoList({"*.json"}, QDir::Files)) {
        const std::string path = file.filePath().toStdString();
        if (auto preset = readFile(path).and_then(parsePreset)) {
            m_entries.push_back({std::move(*preset), file.filePath()});
        } else {
            preset.error().file = path;
            m_warnings.push_back(std::move(preset.error()));
        }
    }
    std::ranges::stable_sort(m_entries, QCollator(), [](const Entry& entry) {
        return QString::fromStdString(entry.preset.name);
    });
}

const PresetFolder::Entry* PresetFolder::find(const std::string& name, GameMode mode) const
{
    const QString wanted = QString::fromStdString(name);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.preset.mode == mode &&
               wanted.compare(QString::fromStdString(entry.preset.name), Qt::CaseInsensitive) == 0;
    });
    return found == m_entries.end() ? nullptr : &*found;
}

Result<void> PresetFolder::save(const OwnPreset& preset) const
{
    m_folder.mkpath(".");
    const Entry* old = find(preset.name, preset.mode);
    return saveBytes(old ? old->path : freePath(preset.name), writePreset(preset));
}

Result<void> PresetFolder::remove(const Entry& entry)
{
    QFile file(entry.path);
    if (!file.exists() || file.remove())
        return {};
    return tl::unexpected(
        Problem{.code = "unwritable",
                .message = {CAROM_TR("cannot be deleted: %1"), {file.errorString().toStdString()}},
                .file = entry.path.toStdString()});
}

QString PresetFolder::freePath(const std::string& name) const
{
    constexpr int longestStem = 40;
    static const QRegularExpression unsafe(R"(\W+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const QString stem =
        QString::fromStdString(name).toLower().replace(unsafe, "_").left(longestStem);
    QString file = stem + ".json";
    for (int number = 2; m_folder.exists(file); ++number)
        file = stem + '-' + QString::number(number) + ".json";
    return m_folder.filePath(file);
}

} // namespace carom
