#include "tests/support/TestRegistry.h"

#include <QMap>

namespace carom::test {
namespace {

QMap<QString, MakeTest>& registry()
{
    static QMap<QString, MakeTest> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, MakeTest make)
{
    registry()[name] = make;
    return true;
}

int runNamedTest(QStringList arguments)
{
    const MakeTest make = registry().value(arguments.value(1));
    if (!make) {
        qCritical("Name one of: %s", qPrintable(registry().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace carom::test
