#include "core/formats/qt/tiled/MapNode.h"

#include "core/base/Text.h"
#include "core/level/Property.h"

#include <algorithm>

namespace carom::tiled {
namespace {

constexpr double largestNumber = 2e9;

double parsed(const MapNode& node, std::string_view attribute, const PropertyInfo& allowed)
{
    const std::string* text = node.find(attribute);
    if (!text)
        return allowed.defaultValue;
    const auto value = allowed.parse(trimmed(*text));
    if (value)
        return *value;
    Problem problem = node.warning("bad-value", value.error().message);
    problem.severity = Severity::Error;
    problem.key = node.name + '.' + std::string(attribute);
    throw std::move(problem);
}

} // namespace

const std::string* MapNode::find(std::string_view attribute) const
{
    for (const auto& [key, content] : attributes) {
        if (key == attribute)
            return &content;
    }
    return nullptr;
}

std::string MapNode::string(std::string_view attribute) const
{
    const std::string* content = find(attribute);
    return content ? *content : "";
}

std::string MapNode::keyword(std::string_view attribute) const
{
    return lowerCase(trimmed(string(attribute)));
}

double MapNode::number(std::string_view attribute, double missing) const
{
    return parsed(*this, attribute,
                  {.defaultValue = missing, .range = {-largestNumber, largestNumber}});
}

int MapNode::whole(std::string_view attribute, int least, int missing) const
{
    return int(parsed(*this, attribute,
                      {.type = ValueType::Integer,
                       .defaultValue = double(missing),
                       .range = {double(least), largestNumber}}));
}

bool MapNode::flag(std::string_view attribute, bool missing) const
{
    const std::string word = keyword(attribute);
    return word.empty() ? missing : word != "0" && word != "false";
}

std::string MapNode::userType() const
{
    return string(string("type").empty() ? "class" : "type");
}

const MapNode* MapNode::child(std::string_view childName) const
{
    const auto found = std::ranges::find(children, childName, &MapNode::name);
    return found == children.end() ? nullptr : &*found;
}

std::map<std::string, const MapNode*> MapNode::properties() const
{
    std::map<std::string, const MapNode*> all;
    if (const MapNode* list = child("properties")) {
        for (const MapNode& entry : list->children)
            all[entry.string("name")] = &entry;
    }
    return all;
}

std::string MapNode::property(std::string_view propertyName) const
{
    const auto all = properties();
    const auto found = all.find(std::string(propertyName));
    return found == all.end() ? "" : found->second->value();
}

void MapNode::addProperty(std::string propertyName, std::string type, std::string propertyValue)
{
    if (children.empty() || children.front().name != "properties")
        children.insert(children.begin(), {"properties"});
    children.front().children.push_back({"property",
                                         {{"name", std::move(propertyName)},
                                          {"type", std::move(type)},
                                          {"value", std::move(propertyValue)}}});
}

Problem MapNode::warning(const char* code, Message message) const
{
    return {.code = code,
            .message = std::move(message),
            .severity = Severity::Warning,
            .file = std::string(file),
            .line = line};
}

void MapNode::refuse(const char* code, Message message) const
{
    throw Problem{
        .code = code, .message = std::move(message), .file = std::string(file), .line = line};
}

void MapNode::expectWithin(const limits::Limit& limit, size_t count) const
{
    if (count > limit.most)
        refuse("limit", {limit.complaint});
}

} // namespace carom::tiled
