#include "core/formats/grid/writing/LikeFile.h"

#include "core/base/Encoding.h"
#include "core/formats/GameExport.h"
#include "core/formats/files/ReadFile.h"
#include "core/formats/grid/EmptyTokens.h"
#include "core/formats/grid/GridFormat.h"
#include "core/formats/grid/writing/Rewrite.h"
#include "core/formats/tokens/Words.h"

namespace carom::grid {
namespace {

bool hasCellsOf(const GridFile& file, const FoundGrid& found, const Legend& legend,
                const CellGrid& layout)
{
    for (int row = 0; row < std::max(found.rows, layout.rows()); ++row) {
        for (int column = 0; column < std::max(found.columns, layout.columns()); ++column) {
            const Token& token = file.tokens[row < found.rows && column < found.columns
                                                 ? found.cells[row * found.columns + column]
                                                 : 0];
            if (!legend.stands({token.text, {}, token.guarded}, layout.at({column, row})))
                return false;
        }
    }
    return true;
}

/// What the level has beyond its cells, and beyond the field that an import would give it.
void listLosses(const Pack& pack, int index, const FoundGrid& old, std::vector<Problem>& losses)
{
    const Level& level = pack.levels[index];
    Pack fitted{.levels = {{.layout = CellGrid(old.columns, old.rows)}}};
    fitFields(fitted, std::array{old.cellShape});
    for (const Setting& row : settingsTable()) {
        if (row.key.starts_with("field.") || row.key.starts_with("grid."))
            fitted.setPackValue(row, pack.value(level, row));
    }
    listLostRules(fitted, pack, index, losses);
    if (level.dropCount() > 0)
        losses.push_back(
            loss("export-power-up", {CAROM_TR("the format cannot hold drops")}, index));
}

void removeAlike(CustomProperties& values, const CustomProperties& inFile)
{
    std::erase_if(values, [&](const auto& value) {
        return inFile.contains(value.first) && inFile.at(value.first) == value.second;
    });
}

} // namespace

Result<LikeFile> LikeFile::open(const std::filesystem::path& path, const OriginFile* known,
                                ImportOptions options, const std::set<std::string>& keys)
{
    LikeFile file;
    file.m_path = path;
    if (known) {
        file.m_known = *known;
        options.parting = options.parting ? options.parting : known->parting;
        options.blankLines = options.blankLines ? options.blankLines : known->blankLines;
    }
    if (options.layers.empty() && !keys.contains(""))
        options.layers.assign(keys.begin(), keys.end());
    file.m_options = std::move(options);
    // Reading a pipe might never end.
    std::error_code error;
    Result<std::string> bytes =
        std::filesystem::is_other(path, error)
            ? failure("unreadable", {CAROM_TR("this is not a regular file")})
            : readFile(path);
    return bytes
        .and_then([&](std::string& read) { return file.scan(file.m_bytes = std::move(read)); })
        .map([&](GridFile model) {
            file.m_hashOnDisk = model.reading.hash;
            file.m_model = std::move(model);
            return std::move(file);
        })
        .map_error([&](Problem problem) {
            problem.file = path.string();
            return problem;
        });
}

Result<GridFile> LikeFile::scan(std::string_view bytes) const
{
    ImportJob job(m_options);
    return scanGrids(bytes, m_path, job).map([&](GridFile file) {
        ImportReport guesses;
        settleReadings({&file, 1}, m_options, guesses);
        if (m_known && m_options.empty.empty())
            file.reading.empty = m_known->empty;
        file.reading.rowsFirst = file.reading.rowsFirst || (m_known && m_known->rowsFirst);
        if (m_known && file.reading.sample.empty())
            file.reading.sample = m_known->sample;
        return file;
    });
}

Result<void> LikeFile::replaceText(const std::string& text)
{
    m_bytes = encodeLike(m_bytes, text);
    m_options.parting = m_model.reading.parting;
    m_options.blankLines = m_model.reading.blankLines;
    return scan(m_bytes).map([&](GridFile model) { m_model = std::move(model); });
}

std::optional<size_t> LikeFile::findGrid(const LevelOrigin& origin) const
{
    int underKey = 0;
    for (size_t grid = 0; grid < m_model.grids.size(); ++grid) {
        if (m_model.grids[grid].key == origin.key && underKey++ == origin.grid && !isClaimed(grid))
            return grid;
    }
    return {};
}

std::optional<size_t> LikeFile::findGridLike(const Pack& pack, int level) const
{
    const Legend legend(pack, m_model);
    for (size_t grid = 0; grid < m_model.grids.size(); ++grid) {
        if (!isClaimed(grid) &&
            hasCellsOf(m_model, m_model.grids[grid], legend, pack.levels[level].layout))
            return grid;
    }
    return {};
}

Result<void> LikeFile::append(const Pack& pack, int level)
{
    const size_t count = m_model.grids.size();
    // Its key may be a new one.
    if (const FoundGrid& last = m_model.grids.back();
        !m_options.layers.empty() && last.value == last.owner)
        m_options.layers.push_back(nextName(last.key));
    if (!replaceText(withLevelAdded(m_model, pack.levels[level].name)) ||
        m_model.grids.size() != count + 1) {
        return tl::unexpected(
            Problem{.code = "export-like",
                    .message = {CAROM_TR("it is not clear how this file would hold another level")},
                    .file = m_path.string(),
                    .level = level + 1});
    }
    claim(count, level);
    return {};
}

Result<LikeFile> LikeFile::copyFor(const Pack& pack, int level, int steps) const
{
    LikeFile copy = *this;
    copy.m_hashOnDisk.clear();
    copy.m_levels = {{0, level}};
    return copy.replaceText(asLaterLevel(m_model, pack.levels[level].name, steps)).map([&] {
        return std::move(copy);
    });
}

bool LikeFile::readsBack(const Pack& pack, const std::string& bytes) const
{
    LikeFile later = *this;
    later.m_known = m_model.reading;
    later.m_options.parting = m_model.reading.parting;
    later.m_options.blankLines = m_model.reading.blankLines;
    const Result<GridFile> again = later.scan(bytes);
    if (!again || again->grids.size() != m_model.grids.size())
        return false;
    const Legend legend(pack, m_model);
    return std::ranges::all_of(m_levels, [&](const auto& claimed) {
        const FoundGrid& found = again->grids[claimed.first];
        const CellGrid& layout = pack.levels[claimed.second].layout;
        // A list has no edges, and blank rows at the top are not read.
        const auto bricks = std::ranges::count_if(found.cells, [&](uint16_t token) {
            return !legend.stands({again->tokens[token].text, {}, again->tokens[token].guarded},
                                  noTile);
        });
        return bricks == std::ssize(layout.tiles()) - std::ranges::count(layout.tiles(), noTile);
    });
}

void LikeFile::write(const Pack& pack, const std::filesystem::path& target, const std::string& name,
                     LikeExport& done, Pack& unwritten) const
{
    Legend legend(pack, m_model);
    std::vector<Replacement> replacements;
    std::map<std::string, int> underKey;
    for (size_t grid = 0; grid < m_model.grids.size(); ++grid) {
        const FoundGrid& old = m_model.grids[grid];
        const int number = underKey[old.key]++;
        if (!isClaimed(grid))
            continue;
        const int level = m_levels.at(grid);
        const auto& frame = pack.levels[level].origin.frame;
        replacements.push_back({old, pack.levels[level], legend});
        done.origins[level] = {name, old.key, number, old.frame && frame ? frame : old.frame};
        listLosses(pack, level, old, done.losses);
        removeAlike(unwritten.levels[level].properties, old.properties);
    }
    removeAlike(unwritten.properties, m_model.properties);
    std::string bytes = encodeLike(m_bytes, rewritten(m_model, replacements));
    done.tokenless.insert(legend.refused().begin(), legend.refused().end());

    const auto tell = [&](std::vector<Problem>& list, const char* code, Message message) {
        list.emplace_back(warningAt(0, code, std::move(message))).file = target.string();
    };
    OriginFile& reading = done.readings[name] = m_model.reading;
    reading.hash = hashOfFile(bytes);
    if (const auto empty = legend.madeUpEmpty()) {
        reading.empty = {*empty};
        tell(empty->starts_with('0') ? done.notes : done.losses, "export-empty",
             {CAROM_TR("the file has no empty cell to go by, so \"%1\" is written for one"),
              {*empty}});
    }
    if (m_levels.size() < m_model.grids.size())
        tell(done.notes, "export-like",
             {CAROM_TR("grids that stay as they are, since no level stands for them: %1"),
              {std::to_string(m_model.grids.size() - m_levels.size())}});
    if (bytes != m_bytes && legend.refused().empty() && !readsBack(pack, bytes))
        tell(done.losses, "export-like",
             {CAROM_TR("Carom itself would read the new cells otherwise; keep the pack")});

    std::error_code error;
    const bool inPlace =
        !m_hashOnDisk.empty() && std::filesystem::equivalent(m_path, target, error);
    if (inPlace && reading.hash == m_hashOnDisk)
        return;
    if (inPlace && m_known && m_known->hash != m_hashOnDisk)
        done.changedOnDisk[target] = m_hashOnDisk;
    done.files.push_back({target, std::move(bytes)});
}

} // namespace carom::grid
