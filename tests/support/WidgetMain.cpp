#include "tests/support/Sandbox.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const carom::test::Sandbox sandbox;
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return carom::test::runNamedTest(QApplication::arguments());
}
