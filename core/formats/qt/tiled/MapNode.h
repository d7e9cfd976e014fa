#pragma once

#include "core/base/Limits.h"
#include "core/base/Lines.h"

#include <map>

namespace carom::tiled {

/// A part of a Tiled map, in the shape that TMX gives it. Both syntaxes are read into these and
/// written from them. Whatever reads them throws its first error as a `Problem`.
struct MapNode {
    std::string name;                                            ///< In lower case.
    std::vector<std::pair<std::string, std::string>> attributes; ///< With names in lower case.
    std::vector<MapNode> children;
    std::string text;
    int line = 0;
    std::string_view file; ///< Empty in the map's own file.

    /// Null if there is no such attribute.
    const std::string* find(std::string_view attribute) const;
    std::string string(std::string_view attribute) const;
    /// In lower case, and without white space around it.
    std::string keyword(std::string_view attribute) const;
    double number(std::string_view attribute, double missing = 0) const;
    int whole(std::string_view attribute, int least, int missing = 0) const;
    bool flag(std::string_view attribute, bool missing) const;
    /// What a designer calls a tile or an object: its `type`, or in Tiled 1.9 its `class`.
    std::string userType() const;

    /// The first child of that name, or null.
    const MapNode* child(std::string_view childName) const;

    /// The `property` nodes by their names.
    std::map<std::string, const MapNode*> properties() const;
    /// Empty if there is no such property.
    std::string property(std::string_view propertyName) const;
    /// Of a `property` node.
    std::string value() const { return find("value") ? string("value") : text; }
    void addProperty(std::string propertyName, std::string type, std::string propertyValue);

    Problem warning(const char* code, Message message) const;
    [[noreturn]] void refuse(const char* code, Message message) const;
    void expectWithin(const limits::Limit& limit, size_t count) const;
};

} // namespace carom::tiled
