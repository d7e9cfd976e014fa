#include "core/formats/grid/text/TextLines.h"

#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/grid/text/Headers.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace carom::grid {
namespace {

using Role = TextLine::Role;

constexpr limits::Limit mostLines{2'000'000, CAROM_TR("more than the limit of 2 million lines")};

bool isComment(std::string_view line)
{
    line = trimmed(line);
    if (line.starts_with("/*") && line.ends_with("*/"))
        return hasWord(line);
    if (!line.starts_with('#') && !line.starts_with("//"))
        return false;
    if (Color::parse(line.substr(0, line.find_first_of(" \t,;"))))
        return false;
    // `#` is also a brick, and then more of them follow, among tokens that are cells too.
    const std::string_view rest = line.substr(std::min(line.find_first_not_of("#/"), line.size()));
    if (line.starts_with("// ") || line == "//")
        return !rest.ends_with('/');
    if (rest.empty() || rest.find_first_of(",;\t") == 0)
        return false;
    const bool apart = rest.starts_with(' ');
    const size_t end = rest.find_last_not_of("# ");
    return hasWord(rest) &&
           (apart ? rest.substr(0, end).find(" # ") == std::string_view::npos
                  : rest.find_first_of("#.") >= rest.find(' ') && !rest.ends_with('#') &&
                        std::ranges::any_of(
                            rest, [](char sign) { return sign == ' ' || isDigit(sign); }));
}

/// Without a comment at its end.
std::string_view contentOf(std::string_view line)
{
    for (const char* mark : {" //", "\t//", " # ", "\t# "}) {
        const size_t at = line.rfind(mark);
        if (at == std::string_view::npos || trimmed(line.substr(0, at)).empty())
            continue;
        const std::string_view remark = trimmed(line.substr(at + 3));
        if (hasWord(remark) && !isPlainToken(remark.substr(0, remark.find(' '))))
            return line.substr(0, line.find_last_not_of(" \t", at) + 1);
    }
    return line;
}

/// Such as `speed = 3`, `R: red` or `sep=;`.
bool isSetting(std::string_view line)
{
    const size_t sign = line.find_first_of("=:");
    return sign != std::string_view::npos && hasWord(line) &&
           (line.find(line[sign], sign + 1) == std::string_view::npos || line[sign] == '=') &&
           std::ranges::count_if(line.substr(0, sign),
                                 [](char part) { return part == ',' || part == ' '; }) < 3;
}

/// A lone `#` beside a comment is one too, and so are the two rules of a box round one.
void extendComments(TextLines& sorted)
{
    std::vector<TextLine>& lines = sorted.lines;
    const auto marks = [&](size_t index) {
        const std::string_view text = index < lines.size() ? trimmed(sorted.at(index)) : "";
        return text.find_first_not_of('#') == std::string_view::npos ? text.size() : 0;
    };
    for (size_t first = 0; first < lines.size(); ++first) {
        if (lines[first].role != Role::Comment)
            continue;
        size_t end = first;
        while (end < lines.size() && (lines[end].role == Role::Comment || marks(end) == 1))
            lines[end++].role = Role::Comment;
        while (marks(first - 1) == 1)
            lines[--first].role = Role::Comment;
        const auto widthAt = [&](size_t index) {
            return index < lines.size() ? trimmed(sorted.at(index)).size() : 0;
        };
        // Between two grids they may be the last row of one and the first of the next.
        if (marks(first - 1) > 2 && marks(first - 1) == marks(end) &&
            widthAt(first - 2) != marks(end) && lines[first - 1].role != Role::Comment)
            lines[first - 1].role = lines[end].role = Role::Comment;
        first = end;
    }
}

Parting partingOf(const TextLines& sorted, bool isSheet)
{
    constexpr size_t enoughBytes = 1 << 16;
    const std::string_view first = sorted.lines.empty() ? "" : sorted.at(0);
    for (const Parting parting : {Parting::Commas, Parting::Semicolons, Parting::Tabs}) {
        if (startsWithWord(first, std::string("sep=") + separatorOf(parting)))
            return parting;
    }
    std::vector<std::string_view> sample;
    for (size_t index = 0, bytes = 0; index < sorted.lines.size() && bytes < enoughBytes; ++index) {
        if (sorted.lines[index].role == Role::Doubtful && !isSetting(sorted.at(index)))
            bytes += sample.emplace_back(sorted.at(index).substr(0, enoughBytes)).size();
    }
    const bool oneColumn =
        isSheet && std::ranges::all_of(sample, [](std::string_view line) {
            const Row row = splitRow(line, Parting::Commas).value_or(Row());
            return row.size() == 1 && (lengthOf(row[0].token) == 1 || starterKindOf(row[0].token) ||
                                       colorCalled(row[0].token));
        });
    return oneColumn ? Parting::Commas : guessParting(sample);
}

class Sorter {
public:
    explicit Sorter(TextLines& sorted) : m_sorted(sorted), m_lines(sorted.lines) {}

    Result<void> run()
    {
        if (auto measured = measure(); !measured)
            return measured;
        forEachDoubtful([&](size_t index) { findSureRow(index); });
        if (m_known.empty())
            takeAllOrNone();
        passOverHeaders(m_sorted);
        // Down and then up, since a line that becomes a row vouches for the next.
        forEachDoubtful([&](size_t index) { settle(index); });
        for (size_t index = m_lines.size(); index-- > 0;) {
            if (m_lines[index].role == Role::Doubtful && !settle(index))
                m_lines[index].role = Role::Text;
        }
        return {};
    }

private:
    bool ofCharacters() const { return m_sorted.parting == Parting::Characters; }
    bool isRow(size_t index) const { return index < m_lines.size() && m_lines[index].isRow(); }

    template <typename Visit>
    void forEachDoubtful(Visit visit)
    {
        for (size_t index = 0; index < m_lines.size(); ++index) {
            if (m_lines[index].role == Role::Doubtful)
                visit(index);
        }
    }

    Result<void> measure()
    {
        int unclosed = 0;
        forEachDoubtful([&](size_t index) {
            const std::string_view line = m_sorted.at(index);
            const auto row = splitRow(line, m_sorted.parting);
            if (!row && unclosed == 0 && line.find(separatorOf(m_sorted.parting)) < line.find('"'))
                unclosed = int(index) + 1;
            m_lines[index].width = row ? int(row->size()) : 0;
            if (!row || isSetting(line))
                m_lines[index].role = Role::Text;
            else if (row->empty())
                m_lines[index].role = Role::Blank;
            else if (!ofCharacters())
                m_vocabulary.learn(*row);
        });
        if (unclosed > 0)
            return failure("bad-syntax", {CAROM_TR("a quotation mark is never closed")}, unclosed);
        return {};
    }

    void makeRow(size_t index, const Row& row)
    {
        constexpr size_t mostTokens = 10'000;
        m_lines[index].role = Role::Cells;
        for (const RowCell& cell : row) {
            if (m_known.size() < mostTokens)
                m_known.insert(cell.token);
        }
    }

    void findSureRow(size_t index)
    {
        if (m_lines[index].width < 2 || (ofCharacters() && hasWord(m_sorted.at(index))))
            return;
        const Row row = m_sorted.cellsAt(index);
        if (ofCharacters() || m_vocabulary.shareOfCells(row) == 1)
            makeRow(index, row);
    }

    /// For a text in which no line is a row beyond doubt, such as one column, or words.
    void takeAllOrNone()
    {
        std::map<int, std::vector<size_t>> byWidth;
        forEachDoubtful([&](size_t index) { byWidth[m_lines[index].width].push_back(index); });
        const auto most = std::ranges::max_element(byWidth, {}, [](const auto& entry) {
            return std::pair(entry.second.size(), entry.first);
        });
        if (most == byWidth.end())
            return;
        std::vector<std::string_view> texts;
        std::set<std::string> distinct;
        double cellShare = 0;
        for (const size_t index : most->second) {
            const Row row = m_sorted.cellsAt(index);
            texts.push_back(m_sorted.at(index).substr(0, row.back().span.end));
            cellShare += m_vocabulary.shareOfCells(row) / double(most->second.size());
            for (const RowCell& cell : row)
                distinct.insert(cell.token);
        }
        const bool recur =
            most->first > 1 && distinct.size() * 2 <= texts.size() * size_t(most->first);
        const bool taken = ofCharacters()
                               ? (most->first == 1 ? texts.size() > 1 : areRowsOfLetters(texts))
                           : m_sorted.parting == Parting::Spaces ? recur
                                                                 : recur || cellShare > 0.49;
        for (const size_t index : taken ? most->second : std::vector<size_t>())
            makeRow(index, m_sorted.cellsAt(index));
    }

    /// Makes a row of a line that the rows beside it vouch for.
    bool settle(size_t index)
    {
        const auto beside = [&](int step) {
            size_t other = index + step;
            for (int blanks = 0;
                 blanks < 3 && other < m_lines.size() && m_lines[other].role == Role::Blank;
                 ++blanks)
                other += step;
            return other;
        };
        const size_t before = beside(-1);
        const size_t after = beside(1);
        if (!isRow(before) && !isRow(after))
            return false;
        const Row row = m_sorted.cellsAt(index);
        const int width = m_lines[index].width;
        size_t filled = 0;
        size_t known = 0;
        for (const RowCell& cell : row) {
            filled += cell.token.empty() ? 0 : 1;
            known += !cell.token.empty() && m_known.contains(cell.token) ? 1 : 0;
        }
        const bool between = isRow(index - 1) && isRow(index + 1);
        const bool asWideAsBefore = isRow(before) && m_lines[before].width == width;
        const bool asWideAsAfter = isRow(after) && m_lines[after].width == width;
        bool taken = false;
        if (width == 1) {
            const bool overFullRows = isRow(index + 1) && isRow(index + 2) &&
                                      m_lines[index + 1].width > 2 &&
                                      m_lines[index + 1].width == m_lines[index + 2].width;
            const bool isGap =
                between && !isWhole(row[0].token) && m_known.contains(lowerCase(row[0].token));
            const bool isCount = overFullRows && isWhole(row[0].token);
            const bool endsRaggedly = isRow(index - 1) && isRow(index - 2) &&
                                      m_lines[index - 1].width == 2 && m_lines[index - 2].width > 2;
            const bool startsRaggedly = isRow(index + 1) && m_lines[index + 1].width <= 3 &&
                                        !overFullRows && !isWhole(row[0].token) &&
                                        isPlainToken(row[0].token);
            const bool standsIn = between && !overFullRows && isPlainToken(row[0].token);
            taken = isGap || endsRaggedly || startsRaggedly || standsIn ||
                    (known == 1 && !isCount && (isRow(index - 1) || isRow(index + 1)));
        } else if (mentions(m_sorted.at(index), {"level", "stage", "round"}) ||
                   (known < filled && isOneOf(lowerCase(trimmed(m_sorted.at(index))),
                                              {"begin", "start", "end", "stop", "eof"}))) {
            taken = false;
        } else if (ofCharacters()) {
            // Titles have small letters after a capital, or spaces; rows seldom have both cases.
            const std::string_view text = m_sorted.at(index);
            const bool oneCase =
                filled == row.size() &&
                (lowerCase(text) == text ||
                 std::ranges::none_of(text, [](char sign) { return sign >= 'a' && sign <= 'z'; }));
            taken = known == filled || ((asWideAsBefore || asWideAsAfter) && known * 2 >= filled) ||
                    (oneCase && asWideAsBefore && (asWideAsAfter || before + 1 == index));
        } else {
            const double share = m_vocabulary.shareOfCells(row);
            const bool isNumberedTitle = m_sorted.parting == Parting::Spaces && width == 2 &&
                                         !asWideAsBefore && isWhole(row[1].token);
            taken =
                known == filled ||
                ((asWideAsBefore || asWideAsAfter) &&
                 (share > 0.6 || (known * 2 >= filled && !isNumberedTitle))) ||
                (asWideAsBefore && before + 1 == index && separatorOf(m_sorted.parting) != '\0' &&
                 (filled > 1 || row[0].token.empty())) ||
                (between && share > 0.6);
        }
        if (taken)
            makeRow(index, row);
        return taken;
    }

    TextLines& m_sorted;
    std::vector<TextLine>& m_lines;
    Vocabulary m_vocabulary;
    std::unordered_set<std::string> m_known; ///< The tokens of the rows so far.
};

} // namespace

bool areRowsOfLetters(std::span<const std::string_view> lines)
{
    constexpr size_t mostLetters = 12;
    std::set<char> letters;
    for (const std::string_view line : lines) {
        if (line.size() != lines.front().size() || countWords(line) > 2)
            return false;
        letters.insert(line.begin(), line.end());
    }
    return lines.size() > 1 && letters.size() <= mostLetters &&
           letters.size() * (letters.size() > 8 ? 3 : 2) <= lines.size() * lines.front().size();
}

Result<TextLines> sortLines(std::string_view text, std::optional<Parting> parting, bool isSheet)
{
    if (const auto few = limits::check(mostLines, linesIn(text)); !few)
        return tl::unexpected(few.error());
    TextLines sorted{text};
    for (Lines lines(text); !lines.atEnd();) {
        std::string_view line = lines.take();
        const auto begin = size_t(line.data() - text.data());
        // DOS ended its texts with this.
        line = line.substr(0, line.find('\x1a'));
        const Role role = line.find_first_not_of(' ') == std::string_view::npos ? Role::Blank
                          : isComment(line)                                     ? Role::Comment
                                                                                : Role::Doubtful;
        sorted.lines.push_back(
            {{begin, begin + (role == Role::Doubtful ? contentOf(line) : line).size()}, role});
    }
    extendComments(sorted);
    sorted.parting = parting ? *parting : partingOf(sorted, isSheet);
    return Sorter(sorted).run().map([&] { return std::move(sorted); });
}

} // namespace carom::grid
