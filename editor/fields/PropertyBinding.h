#pragma once

#include "core/level/Pack.h"

#include <QString>

#include <functional>

namespace carom {

/// Ties a property to the place in a pack where its value lives.
struct PropertyBinding {
    /// For a value that a level can take over from its pack.
    struct Override {
        std::function<bool()> get;
        std::function<void(Pack&, bool)> set;
    };

    PropertyInfo info; ///< Its key names the widgets.
    QString owner;     ///< Whose property it is, such as "Gravity", for undo names.
    std::function<double()> get;
    std::function<Result<void>(Pack&, double)> set;
    bool resettable = true;
    /// Only needed where a reset is more than setting the default.
    std::function<void(Pack&)> reset;
    std::optional<Override> level;
    /// Whether the things that are edited together disagree. `get` then speaks for one of them.
    std::function<bool()> differs;

    QString objectName() const { return QString::fromStdString(info.key); }
    /// The key without its last part: `gravity` for `gravity.y`.
    QString parentName() const { return objectName().section('.', 0, -2); }
    /// Such as "Gravity: Vertical".
    QString title() const;
    bool overridden() const { return level && level->get(); }
    bool mixed() const { return differs && differs(); }
};

/// What stands in place of values that differ.
QString mixedText();

/// The undo name for a change of `what`.
QString changeName(const QString& what);

} // namespace carom
