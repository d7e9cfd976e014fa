#pragma once

#include "core/level/Holders.h"
#include "core/level/LoadedPack.h"

#include <tuple>

namespace carom {

/// A pack's values by their keys in the file. It never changes, so threads may share it.
class PackFacts {
public:
    struct Fact {
        const char* text = nullptr;
        std::optional<double> number;
    };

    explicit PackFacts(LoadedPack loaded);
    PackFacts(const PackFacts&) = delete;
    PackFacts& operator=(const PackFacts&) = delete;

    const Pack& pack() const { return m_pack; }
    const std::string& warnings() const { return m_warnings; }
    /// With neither a text nor a number if there is no such key.
    Fact find(const HolderPlace& place, std::string_view key) const;

private:
    struct Written {
        std::string text;
        std::optional<double> number;
    };
    using Key = std::tuple<Holder, int, int, std::string>;

    void write(const HolderPlace& place, std::string key, Written value);
    void writeProperties(const HolderPlace& place);

    Pack m_pack;
    std::string m_warnings;
    std::map<Key, Written> m_written; ///< What the pack does not hold as a text of its own.
};

} // namespace carom
