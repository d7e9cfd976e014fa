#pragma once

#include "core/base/Problem.h"

#include <type_traits>

namespace carom {

enum class ValueType { Number, Integer, Flag, Choice };

struct Choice {
    const char* key;
    const char* label;
};

struct Interval {
    double low = 0;
    double high = 1;
};

/// Describes one value that designers set. Files, the schema, panels and the reference are all
/// made from these. Values travel as doubles: a flag is 0 or 1, a choice its index.
struct PropertyInfo {
    std::string key; ///< Dotted, such as `gravity.y`.
    const char* label = "";
    const char* help = "";
    const char* unit = "";
    ValueType type = ValueType::Number;
    double defaultValue = 0;
    Interval range;
    Interval usualRange; ///< What a slider spans.
    std::vector<Choice> choices;
    int sinceVersion = 1;            ///< Of the file format: earlier ones play it as its default.
    const char* zeroLabel = nullptr; ///< What a field shows for 0, where that is no amount.

    /// The value itself, if this property may take it.
    Result<double> checked(double value) const;
    /// The nearest value that this property may take; the default for what is not a number.
    double nearest(double value) const;
    /// Reads a value as typed on a command line, in either letter case.
    Result<double> parse(std::string_view text) const;
    /// The value as JSON.
    std::string json(double value) const;
    /// Says what is allowed, and that `found` is not.
    Message complaint(const std::string& found) const;
};

/// A property with the means to read and write it in an `Owner`.
template <typename Owner>
struct Property : PropertyInfo {
    double (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, double) = nullptr;
};

template <typename Member>
void assignValue(Member& member, double value)
{
    if constexpr (std::is_floating_point_v<Member>)
        member = value;
    else
        member = static_cast<Member>(static_cast<int>(value));
}

/// Binds `info` to the member that the captureless lambda `Access` returns.
template <typename Owner, typename Access>
Property<Owner> bindProperty(const char* key, Access /*access*/, PropertyInfo info)
{
    using Member = std::remove_cvref_t<std::invoke_result_t<Access, Owner&>>;
    info.key = key;
    if constexpr (std::is_enum_v<Member>) {
        info.type = ValueType::Choice;
        info.range = {0, double(info.choices.size() - 1)};
    } else if constexpr (std::is_same_v<Member, bool>) {
        info.type = ValueType::Flag;
    } else if constexpr (std::is_integral_v<Member>) {
        info.type = ValueType::Integer;
    }
    return {std::move(info), [](const Owner& owner) { return double(Access{}(owner)); },
            [](Owner& owner, double value) { assignValue(Access{}(owner), value); }};
}

/// A property's key and its member, which are spelt the same.
#define CAROM_MEMBER(path) #path, [](auto& owner) -> auto& { return owner.path; }

} // namespace carom
