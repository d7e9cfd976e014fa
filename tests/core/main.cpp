#include "tests/support/TestRegistry.h"

#include <QGuiApplication>

int main(int argc, char* argv[])
{
    // Contact sheets have captions.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return carom::test::runNamedTest(QCoreApplication::arguments());
}
