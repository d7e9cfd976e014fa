#pragma once

#include "core/base/Vec2.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

inline QString shown(double value)
{
    return QString::number(value, 'g', 17);
}

inline QString shown(Vec2 v)
{
    return QString("(%1, %2)").arg(shown(v.x), shown(v.y));
}

/// Empty if the two numbers or vectors are close, else what is wrong.
template <typename Value>
QString mismatch(Value actual, std::type_identity_t<Value> expected, double tolerance = 1e-9)
{
    if (glm::distance(actual, expected) <= tolerance)
        return {};
    return QString("%1 is not within %2 of %3")
        .arg(shown(actual))
        .arg(tolerance)
        .arg(shown(expected));
}

} // namespace carom::test

/// Takes the arguments of `mismatch`.
#define COMPARE_NEAR(...)                                                                          \
    do {                                                                                           \
        const QString nearFault = carom::test::mismatch(__VA_ARGS__);                              \
        QVERIFY2(nearFault.isEmpty(), qPrintable(#__VA_ARGS__ ": " + nearFault));                  \
    } while (false)
