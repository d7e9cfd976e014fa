#include "core/formats/json/JsonOut.h"

#include "core/formats/json/JsonTree.h"

#include <algorithm>

namespace carom {

JsonOut JsonOut::raw(std::string json)
{
    JsonOut value;
    value.m_type = Type::Raw;
    value.m_raw = std::move(json);
    return value;
}

JsonOut JsonOut::string(std::string_view text)
{
    return raw(jsonString(text));
}

JsonOut JsonOut::number(double value)
{
    return raw(numberText(value));
}

JsonOut JsonOut::strings(std::span<const std::string> texts)
{
    std::string list;
    for (const std::string& text : texts)
        list += (list.empty() ? "" : ", ") + jsonString(text);
    return raw('[' + list + ']');
}

JsonOut JsonOut::array()
{
    JsonOut value;
    value.m_type = Type::Array;
    return value;
}

JsonOut& JsonOut::add(std::string key, JsonOut value)
{
    value.m_key = std::move(key);
    m_children.push_back(std::move(value));
    return *this;
}

JsonOut& JsonOut::addDotted(std::string_view dottedKey, JsonOut value)
{
    const size_t dot = dottedKey.find('.');
    if (dot == std::string_view::npos)
        return add(std::string(dottedKey), std::move(value));
    member(dottedKey.substr(0, dot)).addDotted(dottedKey.substr(dot + 1), std::move(value));
    return *this;
}

JsonOut& JsonOut::addAll(const UnknownKeys& keys)
{
    std::vector<const UnknownKey*> fresh;
    for (const UnknownKey& unknown : keys) {
        if (!has(unknown.path))
            fresh.push_back(&unknown);
    }
    for (const UnknownKey* unknown : fresh) {
        JsonOut* parent = this;
        for (const std::string& key : std::span(unknown->path).first(unknown->path.size() - 1))
            parent = &parent->member(key);
        parent->add(unknown->path.back(), raw(unknown->json));
    }
    return *this;
}

bool JsonOut::has(std::span<const std::string> path) const
{
    const auto found = std::ranges::find(m_children, path.front(), &JsonOut::m_key);
    return found != m_children.end() && (path.size() == 1 || found->has(path.subspan(1)));
}

JsonOut& JsonOut::member(std::string_view key)
{
    if (!m_children.empty() && m_children.back().m_key == key)
        return m_children.back();
    const auto found = std::ranges::find(m_children, key, &JsonOut::m_key);
    return found != m_children.end() ? *found : add(std::string(key), {}).m_children.back();
}

std::string JsonOut::text() const
{
    std::string all;
    write(all, 0);
    return all + '\n';
}

std::string JsonOut::line() const
{
    std::string all;
    write(all, -1);
    return all;
}

bool JsonOut::fitsOnOneLine() const
{
    const auto isRaw = [](const JsonOut& child) { return child.m_type == Type::Raw; };
    return m_children.empty() || (m_type == Type::Object && std::ranges::all_of(m_children, isRaw));
}

void JsonOut::write(std::string& text, int depth) const
{
    if (m_type == Type::Raw) {
        text += m_raw;
        return;
    }
    const bool oneLine = depth < 0 || fitsOnOneLine();
    const auto gap = [&](int indent) {
        if (!oneLine)
            text.append(1, '\n').append(2 * size_t(indent), ' ');
        else if (depth >= 0 && !m_children.empty())
            text += ' ';
    };
    text += m_type == Type::Object ? '{' : '[';
    for (const JsonOut& child : m_children) {
        gap(depth + 1);
        if (m_type == Type::Object)
            text += jsonString(child.m_key) + (depth < 0 ? ":" : ": ");
        child.write(text, oneLine ? -1 : depth + 1);
        if (&child != &m_children.back())
            text += ',';
    }
    gap(depth);
    text += m_type == Type::Object ? '}' : ']';
}

} // namespace carom
