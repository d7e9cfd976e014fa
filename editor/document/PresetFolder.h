#pragma once

#include "core/formats/carom/PresetFile.h"

#include <QDir>

namespace carom {

/// The designer's own presets, in the user's data folder. Each has a file of its own, so that a
/// damaged one costs no other and is never written over.
class PresetFolder {
public:
    struct Entry {
        OwnPreset preset;
        QString path;
    };

    /// Reads the folder as it is now.
    PresetFolder();

    /// In the order of their names.
    const std::vector<Entry>& entries() const { return m_entries; }
    /// One for each file that could not be read.
    const std::vector<Problem>& warnings() const { return m_warnings; }
    /// Null if that game has none of the name, in any letter case.
    const Entry* find(const std::string& name, GameMode mode) const;

    /// Takes the place of one with the same name. This object does not change.
    Result<void> save(const OwnPreset& preset) const;
    static Result<void> remove(const Entry& entry);

private:
    QString freePath(const std::string& name) const;

    QDir m_folder;
    std::vector<Entry> m_entries;
    std::vector<Problem> m_warnings;
};

} // namespace carom
