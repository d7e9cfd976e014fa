#include "tests/support/TestRegistry.h"

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return carom::test::runNamedTest(QCoreApplication::arguments());
}
