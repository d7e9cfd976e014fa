#pragma once

#include "core/level/Pack.h"

#include <QString>

/// The core's texts, in the designer's language.
namespace carom {

/// For a text that the core has marked with `CAROM_TR`.
QString translated(const char* text);
QString translated(const Message& message);
/// With its file, line, level and key.
QString translated(const Problem& problem);
/// Likewise, as a line of a list: without its file's folder, or else with a capital.
QString briefly(Problem problem);

/// The level's name, or its number if it has none.
QString levelTitle(const Pack& pack, int level);

/// Its id, or its type and index if it has none.
QString objectTitle(const Level& level, int object);

/// A brick kind's or power-up's name, or its key if it has none.
template <typename Entry>
QString entryTitle(const Entry& entry)
{
    return entry.name.empty() ? QString::fromUcs4(&entry.key, 1)
                              : QString::fromStdString(entry.name);
}

/// For tooltips and other places where Qt would take a designer's text for markup.
QString asRichText(const QString& plain);

/// Its name, or that of its effect if it has none.
QString nameOf(const PowerUp& powerUp);

} // namespace carom
