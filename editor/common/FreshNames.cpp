#include "editor/common/FreshNames.h"

namespace carom {

std::string FreshNames::numbered(const QString& pattern) const
{
    int number = m_count + 1;
    while (m_taken.contains(pattern.arg(number)))
        ++number;
    return pattern.arg(number).toStdString();
}

std::string FreshNames::copyOf(const QString& original) const
{
    QString name = tr("%1 copy").arg(original);
    for (int number = 2; m_taken.contains(name); ++number)
        name = tr("%1 copy %2").arg(original, QString::number(number));
    return name.toStdString();
}

} // namespace carom
