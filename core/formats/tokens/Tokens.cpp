#include "core/formats/tokens/Tokens.h"

#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/edits/PackEdits.h"
#include "core/formats/json/JsonTree.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Words.h"

namespace carom::grid {
namespace {

/// Programs that know only fractions save 1 as `1.0`.
std::string_view withoutPoint(std::string_view token)
{
    const std::string_view whole = token.substr(0, token.size() - 2);
    return token.ends_with(".0") && isWhole(whole) ? whole : token;
}

/// The token's only character, or 0.
char32_t keyOf(std::string_view token)
{
    const char32_t key = token.empty() ? 0 : takeCodePoint(token).value_or(0);
    return token.empty() && isPaletteKey(key) ? key : 0;
}

} // namespace

Emptiness emptinessOf(std::string_view token)
{
    token = withoutPoint(token);
    if (token.empty() || token == ".")
        return Emptiness::Blank;
    if (token == "-1")
        return Emptiness::MinusOne;
    if (token == "_" || token == "-" || token == "0x00" ||
        token.find_first_not_of('0') == std::string_view::npos)
        return Emptiness::Usual;
    const bool spelt = token.find_first_not_of("._-") == std::string_view::npos ||
                       isOneOf(lowerCase(token), {"empty", "gap", "none", "blank", "nothing", "air",
                                                  "space", "void", "null", "false"});
    return spelt ? Emptiness::Spelt : Emptiness::None;
}

bool isPlainToken(std::string_view token)
{
    token = withoutPoint(token);
    const size_t length = lengthOf(token);
    if (length <= 1 || (isWhole(token) && length <= 11) || emptinessOf(token) != Emptiness::None)
        return true;
    const bool isFraction = parseNumber(token) && token.find('.') < length - 1 && isDigit(token[0]);
    const bool isCode = length <= 5 && !hasWord(token) && !isFraction && !token.ends_with(':') &&
                        token.find_first_of(" \t\"=,;()[]{}<>") == std::string_view::npos;
    return isCode || starterKindOf(token) || colorCalled(token);
}

const BrickKind* starterKindOf(std::string_view token)
{
    static const std::vector<BrickKind> kinds = newPack().bricks;
    const auto found =
        std::ranges::find_if(kinds, [key = keyOf(token), token](const BrickKind& kind) {
            return kind.key == key || (token.size() == kind.name.size() &&
                                       startsWithWord(token, lowerCase(kind.name)));
        });
    return found == kinds.end() ? nullptr : &*found;
}

std::string identityOf(std::string_view token)
{
    if (const BrickKind* kind = starterKindOf(token))
        return toUtf8(kind->key);
    return colorCalled(token) ? lowerCase(token) : std::string(token);
}

BrickKind kindOf(const std::string& token)
{
    const BrickKind* starter = starterKindOf(token);
    BrickKind kind = starter ? *starter
                             : BrickKind{.key = keyOf(token),
                                         .name = token,
                                         .color = colorMentionedIn(token).value_or(Color())};
    kind.token = token;
    return kind;
}

std::string plainValue(const std::string& json)
{
    const auto tree = JsonTree::parse(json);
    return tree && json.starts_with('"') ? std::string((*tree)->root().text) : json;
}

std::optional<Message> takeProperty(BrickKind& kind, const std::string& name,
                                    const std::string& json)
{
    const std::string key = lowerCase(name);
    const std::string text = plainValue(json);
    if (key == "name" && !text.empty()) {
        kind.name = text;
        return {};
    }
    if (key == "color" || key == "colour") {
        kind.color = colorCalled(text).value_or(kind.color);
        if (Color::parse(text))
            return {};
    }
    const auto rows = brickProperties();
    const auto row =
        std::ranges::find(rows, key, [](const auto& known) { return lowerCase(known.key); });
    const Result<double> value = row == rows.end() ? Result<double>() : row->parse(trimmed(text));
    if (row != rows.end() && value)
        row->set(kind, *value);
    else
        kind.properties[name] = json;
    return value ? std::nullopt : std::optional(value.error().message);
}

} // namespace carom::grid
