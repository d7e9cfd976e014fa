#include "core/formats/godot/SceneText.h"

#include "core/base/Message.h"

#include <cmath>
#include <utility>

namespace carom {
namespace {

std::string linesOf(const SceneText::Entries& entries, const char* prefix = "")
{
    std::string text;
    for (const auto& [key, value] : entries)
        text.append(prefix).append(key).append(" = ").append(value) += '\n';
    return text;
}

} // namespace

std::string SceneText::add(const std::string& parent, const Node& node)
{
    m_nodes += "\n[node name=\"" + node.name + "\" type=\"" + node.type +
               (parent.empty() ? "" : "\" parent=\"" + parent) + "\"]\n" + linesOf(node.properties);
    if (!isOld()) {
        m_nodes += linesOf(node.metadata, "metadata/");
    } else if (!node.metadata.empty()) {
        const char* before = "__meta__ = {\n\"";
        for (const auto& [key, value] : node.metadata)
            m_nodes.append(std::exchange(before, ",\n\"")).append(key).append("\": ").append(value);
        m_nodes += "\n}\n";
    }
    return parent.empty() ? "." : parent == "." ? node.name : parent + '/' + node.name;
}

std::string SceneText::resource(const std::string& type, const Entries& properties)
{
    const std::string lines = linesOf(properties);
    const auto [known, isNew] = m_ids.try_emplace(type + lines, int(m_ids.size()) + 1);
    const std::string count = std::to_string(known->second);
    const std::string id = isOld() ? count : '"' + type + '_' + count + '"';
    if (isNew)
        m_resources += "\n[sub_resource type=\"" + type + "\" id=" + id + "]\n" + lines;
    return "SubResource(" + id + ')';
}

std::string SceneText::text() const
{
    return "[gd_scene load_steps=" + std::to_string(m_ids.size() + 1) +
           " format=" + either("3", "2") + "]\n" + m_resources + m_nodes;
}

std::string SceneText::call(const std::string& type, const std::vector<double>& numbers)
{
    std::string list;
    for (const double value : numbers)
        list += (list.empty() ? "" : ", ") + number(value);
    return type + '(' + list + ')';
}

std::string SceneText::number(double value)
{
    constexpr double steps = 1e6;
    return numberText(std::floor(value * steps + 0.5) / steps);
}

std::string SceneText::color(Color value)
{
    const auto channel = [&](unsigned shift) { return (value.rgb >> shift & 255U) / 255.0; };
    return call("Color", {channel(16), channel(8), channel(0), 1});
}

} // namespace carom
