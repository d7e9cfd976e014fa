#include "core/formats/grid/model/Legend.h"

#include "core/base/Text.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

namespace carom::grid {
namespace {

/// For a file in which every cell is a brick.
std::string likelyEmpty(const GridFile& file)
{
    const auto tokens = std::span(file.tokens).subspan(1);
    const bool numeric = !tokens.empty() && std::ranges::all_of(tokens, isWhole, &Token::text);
    const bool padded =
        std::ranges::any_of(tokens, [](const Token& token) { return token.text.starts_with('0'); });
    if (numeric && std::ranges::count(tokens, "0", &Token::text) == 0)
        return padded ? "00" : "0";
    const FoundGrid& first = file.grids.front();
    const bool hasRowsOfText = first.shape == Shape::Lines || first.shape == Shape::Texts;
    return hasRowsOfText && separatorOf(first.parting) == '\0' ? "." : "";
}

/// A kind that was not imported is known by its key or its name, if the file has that.
std::string tokenFor(const BrickKind& kind, const GridFile& file)
{
    if (!kind.token.empty())
        return kind.token;
    for (const std::string& own : {toUtf8(kind.key), kind.name}) {
        for (const Token& token : file.tokens) {
            if (!own.empty() && identityOf(token.text) == identityOf(own) &&
                (token.text == own || lowerCase(token.text) == lowerCase(kind.name)))
                return token.text;
        }
    }
    return {};
}

} // namespace

Legend::Legend(const Pack& pack, const GridFile& file)
    : m_file(file),
      m_tokens{file.reading.empty.empty() ? likelyEmpty(file) : file.reading.empty.front()},
      m_identities(1)
{
    for (const BrickKind& kind : pack.bricks) {
        m_tokens.push_back(tokenFor(kind, file));
        // Its key may be taken for another kind's token, which the file then means.
        if (kind.token.empty() &&
            std::ranges::count(pack.bricks, m_tokens.back(), &BrickKind::token) > 0)
            m_tokens.back().clear();
        m_identities.push_back(identityOf(m_tokens.back()));
    }
}

bool Legend::isEmpty(const RowCell& cell) const
{
    return cell.token.empty() ||
           (!cell.guarded && std::ranges::count(m_file.reading.empty, cell.token) > 0);
}

bool Legend::stands(const RowCell& cell, Tile tile) const
{
    if (tile == noTile || isEmpty(cell))
        return tile == noTile && (isEmpty(cell) || (cell.token == m_tokens[0] && !cell.guarded));
    return cell.token == m_tokens[tile] || identityOf(cell.token) == m_identities[tile];
}

const std::string& Legend::tokenOf(Tile tile)
{
    m_wroteEmpty = m_wroteEmpty || tile == noTile;
    return m_tokens[tile];
}

std::optional<std::string> Legend::madeUpEmpty() const
{
    return m_wroteEmpty && m_file.reading.empty.empty() ? std::optional(m_tokens[0]) : std::nullopt;
}

} // namespace carom::grid
