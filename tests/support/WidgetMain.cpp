#include "editor/common/Languages.h"
#include "tests/support/Sandbox.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const carom::test::Sandbox sandbox;
    // Qt Test's stack dump hangs after a crash in the allocator.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    carom::speak("en");
    return carom::test::runNamedTest(QApplication::arguments());
}
