#pragma once

#include "core/base/Vec2.h"
#include "core/level/Color.h"

#include <map>
#include <span>
#include <vector>

namespace carom {

/// Writes a `.tscn` file. Godot reads JSON as a value, so values are JSON or made here.
class SceneText {
public:
    using Entries = std::vector<std::pair<std::string, std::string>>;
    struct Node {
        std::string name;
        std::string type;
        Entries properties;
        Entries metadata; ///< Godot 4 takes only identifiers as keys.
    };

    /// `version` is Godot's, 3 or 4.
    explicit SceneText(int version) : m_version(version) {}

    /// The first in Godot 4, and the second in Godot 3.
    std::string either(const char* four, const char* three) const
    {
        return m_version == 4 ? four : three;
    }
    bool isOld() const { return m_version < 4; }

    /// Returns its path. The first is the root, whose `parent` is empty.
    std::string add(const std::string& parent, const Node& node);
    /// Returns the value that refers to it. Equal ones are shared.
    std::string resource(const std::string& type, const Entries& properties);
    std::string text() const;

    /// Such as `Vector2(1, 2)`.
    static std::string call(const std::string& type, const std::vector<double>& numbers);
    static std::string number(double value);
    static std::string color(Color value);

private:
    int m_version;
    std::map<std::string, int> m_ids;
    std::string m_resources;
    std::string m_nodes;
};

} // namespace carom
