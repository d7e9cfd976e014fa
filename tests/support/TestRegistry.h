#pragma once

#include <QTest>

#include <memory>

namespace carom::test {

using MakeTest = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, MakeTest make);

/// Runs the test class that the first argument names; further arguments go to Qt Test.
int runNamedTest(QStringList arguments);

} // namespace carom::test

/// Stands after a test class, in a file of the same name.
#define CAROM_TEST(Class)                                                                          \
    [[maybe_unused]] static const bool registered##Class = carom::test::registerTest(              \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
