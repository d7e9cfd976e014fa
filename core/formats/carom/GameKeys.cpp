#include "core/formats/carom/GameKeys.h"

#include "core/base/Text.h"
#include "core/formats/carom/PackText.h"

#include <charconv>

namespace carom {

JsonOut bitsJson(uint64_t bits)
{
    return JsonOut::string(std::to_string(bits));
}

JsonOut embeddedPackJson(const Pack& pack)
{
    std::string text = writeCarom(pack);
    text.pop_back();
    return JsonOut::raw(std::move(text));
}

void GameReader::expectFormat(const JsonValue& root, const char* name)
{
    enter(required(root, "format"), [&](const JsonValue& value) {
        if (lowerCase(string(value)) != name)
            refuse(value, "format", {CAROM_TR("must be \"%1\", not %2"), {name, describe(value)}});
    });
}

void GameReader::each(const JsonValue& root, const char* key, const Read& read,
                      const limits::Limit& limit)
{
    enter(required(root, key), [&](const JsonValue& list) { forEach(list, limit, read); });
}

int64_t GameReader::whole(const JsonValue& value, int64_t least, int64_t most) const
{
    return int64_t(
        valueOf(value, {.type = ValueType::Integer, .range = {double(least), double(most)}}));
}

int GameReader::versionUpTo(const JsonValue& value, int newest) const
{
    if (value.type == JsonValue::Type::Number && value.number > newest)
        refuse(value, "newer-version", {CAROM_TR("the file needs a newer Carom")});
    return int(whole(value, 1, newest));
}

double GameReader::number(const JsonValue& value) const
{
    return valueOf(value, {.range = {-1e15, 1e15}});
}
bool GameReader::flag(const JsonValue* value) const
{
    return value && valueOf(*value, {.type = ValueType::Flag}) != 0;
}

uint64_t GameReader::bits(const JsonValue& value) const
{
    const std::string text = string(value);
    uint64_t bits = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), bits);
    if (error != std::errc() || end != text.data() + text.size())
        refuse(value, "bad-value",
               {CAROM_TR("must be the digits of a whole number, not %1"), {describe(value)}});
    return bits;
}

Pack GameReader::pack(const JsonValue& value) const
{
    auto loaded = parseCarom(value.json());
    if (!loaded) {
        const Problem& problem = loaded.error();
        refuse(
            value, problem.code,
            {"%1", {(problem.key.empty() ? "" : problem.key + ": ") + problem.message.english()}});
    }
    return std::move(loaded->pack);
}

} // namespace carom
