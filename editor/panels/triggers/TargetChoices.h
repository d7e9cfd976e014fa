#pragma once

#include "core/level/Pack.h"

#include <QCoreApplication>
#include <QStringList>

namespace carom {

/// What a drop-down offers as the target of an event or an action.
class TargetChoices {
    Q_DECLARE_TR_FUNCTIONS(carom::TargetChoices)

public:
    /// `own` is among them even if it does not exist. `entered` leaves out what is solid.
    TargetChoices(const Pack& pack, const Level& level, const Operands& takes,
                  const TriggerTarget& own, bool entered);

    const QStringList& texts() const { return m_texts; }
    int current() const { return m_current; }
    /// An object gets an id if it has none.
    TriggerTarget take(Level& level, int choice) const;

private:
    void add(const QString& text, const TriggerTarget& target, int object = -1);

    QStringList m_texts;
    std::vector<std::pair<TriggerTarget, int>> m_choices;
    int m_current = 0;
};

} // namespace carom
