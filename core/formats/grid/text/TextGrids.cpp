#include "core/formats/grid/text/TextGrids.h"

#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/grid/model/NoLevel.h"
#include "core/formats/grid/text/Headers.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <set>

namespace carom::grid {
namespace {

using Role = TextLine::Role;

/// Lines from a row to just after a row.
struct Block {
    size_t first = 0;
    size_t end = 0;
    int width = 0;
    bool rectangular = true;

    size_t rows() const { return end - first; }
};

bool isBlank(const Row& row)
{
    return std::ranges::all_of(row, &std::string::empty, &RowCell::token);
}

class Scanner {
public:
    Scanner(GridFile& file, TextLines sorted) : m_file(file), m_sorted(std::move(sorted)) {}

    Result<void> run(std::optional<BlankLines> blankLines)
    {
        joinBlocks(unbrokenBlocks(), blankLines);
        dropStrayBlocks();
        if (auto plausible = refuseOtherText(); !plausible)
            return plausible;
        const bool titlesFollow = !m_blocks.empty() &&
                                  findTitle(m_sorted, 0, m_blocks.front().first).empty() &&
                                  !findTitle(m_sorted, m_blocks.back().end, lines().size()).empty();
        for (size_t index = 0; index < m_blocks.size(); ++index) {
            const size_t before = index == 0 ? 0 : m_blocks[index - 1].end;
            const size_t after =
                index + 1 == m_blocks.size() ? lines().size() : m_blocks[index + 1].first;
            if (auto added = addGrid(m_blocks[index], before); !added)
                return added;
            FoundGrid& found = m_file.grids.back();
            findSize(m_sorted, before, m_blocks[index].first, found);
            if (m_blocks.size() > 1)
                found.name = titlesFollow ? findTitle(m_sorted, m_blocks[index].end, after)
                                          : findTitle(m_sorted, before, m_blocks[index].first);
        }
        const auto passedOver = std::ranges::count_if(lines(), [](const TextLine& line) {
            return line.role == Role::Text || line.role == Role::Comment;
        });
        if (!areLevels(m_file, size_t(passedOver)))
            return noLevel(m_codeLines > 0 ? taken::forCode : taken::forProse);
        m_file.reading.parting = m_sorted.parting;
        noteLinesPassedOver();
        return {};
    }

private:
    std::vector<TextLine>& lines() { return m_sorted.lines; }

    std::vector<Block> unbrokenBlocks()
    {
        std::vector<Block> blocks;
        for (size_t index = 0; index < lines().size(); ++index) {
            if (!lines()[index].isRow())
                continue;
            const int width = lines()[index].width;
            if (blocks.empty() || blocks.back().end != index)
                blocks.push_back({index, index, width});
            Block& block = blocks.back();
            block = {block.first, index + 1, std::max(block.width, width),
                     block.rectangular && block.width == width};
        }
        return blocks;
    }

    bool onlyBetween(const Block& upper, const Block& lower, Role role)
    {
        return std::all_of(lines().begin() + ptrdiff_t(upper.end),
                           lines().begin() + ptrdiff_t(lower.first),
                           [&](const TextLine& line) { return line.role == role; });
    }

    /// A file that has a token for the empty cell has little reason to leave a row blank.
    BlankLines guessBlankLines(const std::vector<Block>& blocks)
    {
        bool marksEmpty = false;
        for (size_t index = blocks.front().first;
             index < std::min(blocks.back().end, limits::rows.most); ++index) {
            for (const RowCell& cell : lines()[index].isRow() ? m_sorted.cellsAt(index) : Row())
                marksEmpty = marksEmpty ||
                             (!cell.token.empty() && emptinessOf(cell.token) != Emptiness::None);
        }
        size_t gaps = 0;
        bool tall = true;
        bool wideGaps = true;
        bool unlike = true;
        bool sameSize = true;
        for (size_t index = 1; index < blocks.size(); ++index) {
            const Block& upper = blocks[index - 1];
            const Block& lower = blocks[index];
            if (!onlyBetween(upper, lower, Role::Blank))
                continue;
            ++gaps;
            const size_t rows = std::min(upper.rows(), lower.rows());
            tall = tall && rows >= 3;
            wideGaps = wideGaps && lower.first - upper.end > 1;
            sameSize = sameSize && upper.rows() == lower.rows() && rows >= 5;
            unlike = unlike && rows >= 2 && upper.rectangular && lower.rectangular &&
                     upper.width != lower.width;
        }
        const bool parted = (marksEmpty && (unlike || (tall && (gaps > 1 || wideGaps)))) ||
                            (gaps > 1 && sameSize) || (unlike && tall);
        return gaps > 0 && parted ? BlankLines::Levels : BlankLines::Rows;
    }

    void joinBlocks(const std::vector<Block>& blocks, std::optional<BlankLines> chosen)
    {
        if (blocks.empty())
            return;
        const BlankLines blankLines = chosen ? *chosen : guessBlankLines(blocks);
        m_file.reading.blankLines = blankLines;
        bool met = false;
        for (size_t index = 0; index < blocks.size(); ++index) {
            const Block& block = blocks[index];
            const bool overBlanks = index > 0 && onlyBetween(blocks[index - 1], block, Role::Blank);
            const bool overRemark =
                index > 0 && onlyBetween(blocks[index - 1], block, Role::Comment) &&
                block.width == blocks[index - 1].width &&
                (m_blocks.back().first == 0 ||
                 std::min(block.rows(), blocks[index - 1].rows()) == 1) &&
                !mentions(m_sorted.at(block.first - 1), {"level", "stage", "round"});
            if (overBlanks && !std::exchange(met, true)) {
                m_file.note("import-blank-lines",
                            {blankLines == BlankLines::Rows
                                 ? CAROM_TR("blank lines between rows were taken for empty rows")
                                 : CAROM_TR("blank lines between rows were taken to part levels")},
                            int(block.first));
            }
            if (overRemark || (overBlanks && blankLines == BlankLines::Rows)) {
                Block& whole = m_blocks.back();
                whole = {whole.first, block.end, std::max(whole.width, block.width),
                         whole.rectangular && block.rectangular && whole.width == block.width};
            } else {
                m_blocks.push_back(block);
            }
        }
    }

    std::multiset<std::string> tokensIn(const Block& block)
    {
        std::multiset<std::string> tokens;
        for (size_t index = block.first; index < block.end && tokens.size() < 4000; ++index) {
            for (RowCell& cell : m_sorted.cellsAt(index))
                tokens.insert(std::move(cell.token));
        }
        return tokens;
    }

    /// Such as a version, or a few numbers among the settings.
    void dropStrayBlocks()
    {
        if (m_blocks.size() < 2)
            return;
        const auto cellsOf = [](const Block& block) { return block.rows() * size_t(block.width); };
        const Block largest = std::ranges::max(m_blocks, {}, cellsOf);
        const auto usual = tokensIn(largest);
        std::erase_if(m_blocks, [&](const Block& block) {
            if (block.width == largest.width || cellsOf(block) * 3 > cellsOf(largest) ||
                block.rows() > 3)
                return false;
            const auto tokens = tokensIn(block);
            const auto known = size_t(std::ranges::count_if(
                tokens, [&](const std::string& token) { return usual.contains(token); }));
            const bool numeric = std::ranges::any_of(m_sorted.at(block.first), isDigit);
            const bool stray = block.rows() == 1 ? known * 2 <= tokens.size() || block.width < 4
                                                 : numeric && known * 2 <= tokens.size();
            for (size_t index = block.first; stray && index < block.end; ++index)
                lines()[index].role = Role::Text;
            return stray;
        });
    }

    Result<void> refuseOtherText()
    {
        size_t rows = 0;
        size_t sentences = 0;
        size_t textLines = 0;
        size_t parted = 0;
        for (size_t index = 0; index < lines().size(); ++index) {
            rows += lines()[index].isRow() ? 1 : 0;
            if (lines()[index].role != Role::Text)
                continue;
            ++textLines;
            sentences += countWords(m_sorted.at(index)) >= 5 ? 1 : 0;
            m_codeLines += isLineOfCode(m_sorted.at(index)) ? 1 : 0;
            parted += separatorOf(m_sorted.parting) != '\0' && lines()[index].width > 1 &&
                              countWords(m_sorted.at(index)) <= 2 * lines()[index].width
                          ? 1
                          : 0;
        }
        if (m_codeLines > 0 && m_codeLines * 5 >= textLines)
            return noLevel(taken::forCode);
        if (parted > 1 && parted >= rows)
            return noLevel(taken::forTable);
        if (rows == 0 && textLines == 0)
            return failure("no-levels", {CAROM_TR("the file has no cells")});
        const auto isSlight = [](const Block& block) {
            return block.rows() == 1 || block.width < 2;
        };
        const bool slight = std::ranges::all_of(m_blocks, isSlight);
        if (rows == 0 || sentences > rows ||
            textLines > (slight ? 2 * rows : 16 * m_blocks.size() + 2 * rows) ||
            (slight && sentences > 0))
            return noLevel(taken::forProse);
        return {};
    }

    /// Rows of characters may also be a version, or a list of scores or words.
    Result<void> refuseOtherCharacters(const Block& block)
    {
        constexpr int widestLoneRow = 64;
        if (block.rows() == 1 && block.width > widestLoneRow &&
            size_t(block.width) <= limits::columns.most)
            return noLevel(taken::forOneLine);
        if (m_sorted.parting != Parting::Characters || m_blocks.size() > 1)
            return {};
        const auto tokens = tokensIn(block);
        const size_t distinct = std::set(tokens.begin(), tokens.end()).size();
        bool numbers = block.width <= 8;
        bool letters = true;
        std::vector<std::string_view> texts;
        for (size_t index = block.first; index < block.end; ++index) {
            const std::string_view line = m_sorted.at(index);
            letters = letters && std::ranges::all_of(texts.emplace_back(trimmed(line)), isLetter);
            numbers = numbers && line.find_first_not_of("0123456789.") == std::string_view::npos &&
                      line.find_first_of("0.") != 0;
        }
        if (numbers && (block.rows() == 1 ? distinct > 2 : !block.rectangular && distinct > 4))
            return noLevel(taken::forTable);
        const auto words = size_t(std::ranges::count_if(texts, hasWord));
        if (letters && words * 2 > texts.size() && distinct > 8 && !areRowsOfLetters(texts))
            return noLevel(taken::forProse);
        return {};
    }

    /// In a grid of numbers, a separator that ends every row, or all but the last, is no cell.
    static void dropClosingSeparators(std::vector<Row>& rows, FoundGrid& found,
                                      std::string_view text)
    {
        ptrdiff_t numbers = 0;
        for (const Row& row : rows) {
            if (!row.empty() && !row.back().token.empty() &&
                (&row != &rows.back() || rows.size() == 1))
                return;
            for (const RowCell& cell : row)
                numbers += cell.token.empty() ? 0 : isWhole(cell.token) ? 1 : -1;
        }
        const bool lastIsFull =
            !rows.back().back().token.empty() && rows.back().size() >= rows.front().size();
        if (numbers <= 0 || lastIsFull)
            return;
        found.endsWithSeparator = true;
        for (size_t index = 0; index < rows.size(); ++index) {
            if (rows[index].size() > 1 && rows[index].back().token.empty()) {
                rows[index].pop_back();
                Span& line = found.lines[index];
                line.end = line.begin + line.in(text).rfind(separatorOf(found.parting));
            }
        }
    }

    Result<void> addGrid(const Block& block, size_t before)
    {
        FoundGrid found{
            .shape = Shape::Lines, .parting = m_sorted.parting, .line = int(block.first) + 1};
        std::vector<Row> rows;
        std::vector<int> numbers;
        for (size_t index = block.first; index < block.end; ++index) {
            Row row = m_sorted.cellsAt(index);
            // A spreadsheet saves blank rows under a title, and far beyond those that were used.
            const bool underTitle = rows.empty() && index + 1 < block.end && block.first > before &&
                                    lines()[block.first - 1].role == Role::Text;
            if (lines()[index].role == Role::Comment ||
                (isBlank(row) && (underTitle || rows.size() >= limits::rows.most)))
                continue;
            if (const auto fits = limits::check(limits::rows, rows.size() + 1); !fits)
                return atLine(fits.error(), int(index) + 1);
            rows.push_back(std::move(row));
            numbers.push_back(int(index) + 1);
            found.lines.push_back(lines()[index].span);
        }
        if (separatorOf(found.parting) != '\0')
            dropClosingSeparators(rows, found, m_sorted.text);
        else if (auto plausible = refuseOtherCharacters(block); !plausible)
            return plausible;
        const bool hasHeadings = block.first > 0 && block.width > 1 &&
                                 lines()[block.first - 1].width == block.width &&
                                 separatorOf(found.parting) != '\0' &&
                                 !m_sorted.cellsAt(block.first - 1).back().token.empty();
        if (found.parting != Parting::Characters && isTable(rows, hasHeadings))
            return noLevel(taken::forTable);
        return m_file.add(std::move(found), rows, numbers);
    }

    void noteLinesPassedOver()
    {
        constexpr size_t mostRanges = 12;
        std::vector<std::pair<size_t, size_t>> ranges;
        for (size_t index = 0; index < lines().size() && ranges.size() <= mostRanges; ++index) {
            if (lines()[index].role != Role::Text && lines()[index].role != Role::Comment)
                continue;
            if (ranges.empty() || ranges.back().second != index)
                ranges.emplace_back(index + 1, index + 1);
            ranges.back().second = index + 1;
        }
        std::string list;
        for (const auto& [first, last] :
             std::span(ranges).first(std::min(ranges.size(), mostRanges)))
            list += (list.empty() ? "" : ", ") + std::to_string(first) +
                    (last > first ? "-" + std::to_string(last) : "");
        if (!list.empty()) {
            m_file.note(
                "import-lines",
                {CAROM_TR(
                     "these lines hold no cells, and were passed over: %1; the first is \"%2\""),
                 {list + (ranges.size() > mostRanges ? ", …" : ""),
                  excerpt(trimmed(m_sorted.at(ranges[0].first - 1)))}});
        }
    }

    GridFile& m_file;
    TextLines m_sorted;
    std::vector<Block> m_blocks;
    size_t m_codeLines = 0;
};

} // namespace

Result<void> scanText(GridFile& file, const ImportOptions& options)
{
    const bool isSheet = isOneOf(lowerCase(file.path.extension().string()), {".csv", ".tsv"});
    return sortLines(file.text, options.parting, isSheet).and_then([&](TextLines sorted) {
        return Scanner(file, std::move(sorted)).run(options.blankLines);
    });
}

} // namespace carom::grid
