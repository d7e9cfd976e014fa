#include "core/formats/grid/EmptyTokens.h"

#include "core/base/Text.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <set>

namespace carom::grid {
namespace {

using Counts = std::map<std::string, int64_t>;

/// The most frequent comes first. An empty text stands for the blank.
std::vector<std::string> guessEmpty(const Counts& counts)
{
    const auto best = std::ranges::min_element(counts, {}, [](const auto& entry) {
        return std::pair(emptinessOf(entry.first), -entry.second);
    });
    if (best == counts.end() || emptinessOf(best->first) == Emptiness::None)
        return {};
    const Emptiness rank = emptinessOf(best->first);
    std::vector<std::string> empty{best->first};
    for (const auto& [token, count] : counts) {
        const bool bothZero = rank == Emptiness::Usual && isWhole(token) && isWhole(best->first);
        const bool isTwin =
            rank == Emptiness::Blank || bothZero || lowerCase(token) == lowerCase(best->first);
        if (token != best->first && emptinessOf(token) == rank && isTwin)
            empty.push_back(token);
    }
    return empty;
}

void settleDialect(const std::vector<GridFile*>& files, const ImportOptions& options,
                   std::set<std::string>& guessed)
{
    Counts counts;
    int rowsFirst = 0;
    for (const GridFile* file : files) {
        for (const FoundGrid& found : file->grids) {
            if (found.hasBlanks)
                counts[""] += std::ranges::count(found.cells, 0);
            if (found.sizeIsUnnamed && found.columns != found.rows)
                rowsFirst += found.rowCounts[0].begin < found.columnCounts[0].begin ? 1 : -1;
        }
        for (const Token& token : std::span(file->tokens).subspan(1)) {
            if (!token.guarded)
                counts[token.text] += token.count;
        }
    }
    const bool isChosen = !options.empty.empty() || !options.bricks.empty();
    std::vector<std::string> empty = isChosen ? options.empty : guessEmpty(counts);
    if (!isChosen && files[0]->grids[0].shape != Shape::Bricks)
        guessed.insert(empty.begin(), empty.end());
    if (counts.contains("") && std::ranges::count(empty, "") == 0)
        empty.emplace_back();
    for (GridFile* file : files) {
        file->reading.empty = empty;
        file->reading.rowsFirst = rowsFirst > 0;
        // The one that is written is the one that the file has most.
        std::ranges::stable_sort(file->reading.empty, std::greater(), [&](const std::string& text) {
            const auto token = std::ranges::find(file->tokens, text, &Token::text);
            return token == file->tokens.end() ? 0 : token->count;
        });
    }
}

} // namespace

void settleReadings(std::span<GridFile> files, const ImportOptions& options, ImportReport& report)
{
    std::map<std::tuple<std::string, Shape, Parting>, std::vector<GridFile*>> dialects;
    for (GridFile& file : files) {
        const FoundGrid& first = file.grids.front();
        if (first.shape != Shape::Other) {
            dialects[{lowerCase(file.path.extension().string()), first.shape, first.parting}]
                .push_back(&file);
            continue;
        }
        for (const Token& token : file.tokens) {
            if (options.isEmpty(token.text).value_or(token.isNoBrick))
                file.reading.empty.push_back(token.text);
        }
    }
    std::set<std::string> guessed;
    for (const auto& [dialect, members] : dialects)
        settleDialect(members, options, guessed);
    const bool blank = guessed.erase("") > 0;
    if (!guessed.empty())
        report.note("import-empty", {CAROM_TR("taken for the empty cell: %1"),
                                     {listOfNames({guessed.begin(), guessed.end()})}});
    else if (blank)
        report.note("import-empty", {CAROM_TR("blanks were taken for the empty cells")});
    else if (options.empty.empty() && std::ranges::any_of(files, [](const GridFile& file) {
                 return file.grids[0].shape < Shape::Bricks;
             }))
        report.note("import-empty", {CAROM_TR("no token was taken for the empty cell")});
}

bool isEmptyIn(const GridFile& file, const Token& token)
{
    return token.text.empty() ||
           (!token.guarded && std::ranges::count(file.reading.empty, token.text) > 0);
}

} // namespace carom::grid
