#pragma once

#include <cstddef>

namespace carom::test {

struct AnyField {
    template <typename T>
    operator T() const;
};

/// How many members a plain struct has.
template <typename Struct, typename... Fields>
consteval size_t fieldCount()
{
    if constexpr (requires { Struct{Fields{}..., AnyField{}}; })
        return fieldCount<Struct, Fields..., AnyField>();
    else
        return sizeof...(Fields);
}

} // namespace carom::test
