#pragma once

#include <QCoreApplication>
#include <QSet>

namespace carom {

/// Makes up names that no item of a list has yet.
class FreshNames {
    Q_DECLARE_TR_FUNCTIONS(carom::FreshNames)

public:
    template <typename Item>
    explicit FreshNames(const std::vector<Item>& items) : m_count(int(items.size()))
    {
        for (const Item& item : items)
            m_taken.insert(QString::fromStdString(item.name));
    }

    /// `pattern` with the new item's number, or the next that is free, in place of `%1`.
    std::string numbered(const QString& pattern) const;
    std::string copyOf(const QString& original) const;

private:
    int m_count;
    QSet<QString> m_taken;
};

} // namespace carom
