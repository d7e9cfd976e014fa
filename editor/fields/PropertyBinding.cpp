#include "editor/fields/PropertyBinding.h"

#include "editor/common/Texts.h"

#include <QCoreApplication>

namespace carom {

QString PropertyBinding::title() const
{
    return QCoreApplication::translate("carom::PropertyBinding", "%1: %2")
        .arg(owner, translated(info.label));
}

QString mixedText()
{
    return QCoreApplication::translate("carom::PropertyBinding", "Mixed", "values that differ");
}

QString changeName(const QString& what)
{
    return QCoreApplication::translate("carom::PropertyBinding", "Change %1").arg(what);
}

} // namespace carom
