#include "core/formats/qt/Formats.h"

#include "core/base/Encoding.h"
#include "core/base/Limits.h"
#include "core/formats/Merge.h"
#include "core/formats/files/Media.h"
#include "core/formats/files/ReadFile.h"
#include "core/formats/grid/GridPack.h"
#include "core/formats/grid/model/NoLevel.h"
#include "core/formats/qt/LevelFiles.h"

#include <set>

namespace carom {
namespace {

namespace fs = std::filesystem;

fs::path absoluteOf(const fs::path& path)
{
    std::error_code error;
    return fs::absolute(path, error).lexically_normal();
}

void nameFile(std::vector<Problem>& problems, const fs::path& file)
{
    for (Problem& problem : problems)
        problem.file = problem.file.empty() ? file.string() : problem.file;
}

class Opener {
public:
    Opener(std::span<const fs::path> paths, const ImportOptions& options)
        : m_paths(paths), m_job(options)
    {
        for (const fs::path& path : paths) {
            std::error_code error;
            const fs::path folder =
                absoluteOf(is_directory(path, error) ? path / "file" : path).parent_path();
            m_folder = m_folder.empty() ? folder : commonFolder(m_folder, folder);
        }
    }

    Result<OpenedPack> run(const std::vector<LevelFile>& files)
    {
        for (const bool lastResort : {false, true}) {
            const bool hasLevels = m_levels > 0;
            for (const LevelFile& file : files) {
                if ((file.isFound && isLastResort(file.path)) != lastResort)
                    continue;
                auto done = lastResort && hasLevels ? failure(grid::noLevelCode, {})
                                                    : read(file.path, &file - files.data());
                if (done)
                    continue;
                done.error().file =
                    done.error().file.empty() ? file.path.string() : done.error().file;
                if (!file.isFound || m_levels > limits::levels.most || m_cells > limits::cells.most)
                    return tl::unexpected(done.error());
                m_refused.emplace_back(file.path, std::move(done.error()));
            }
        }
        if (m_levels == 0)
            return tl::unexpected(whyNothingOpened());
        return assemble().map([&] {
            tellOfRefusals();
            finishImport(m_done);
            return std::move(m_done);
        });
    }

private:
    Result<void> read(const fs::path& file, ptrdiff_t place)
    {
        const auto bytes = readFile(file);
        if (!bytes)
            return tl::unexpected(bytes.error());
        const Format& format = formatOf(*bytes, file);
        const size_t before = m_levels;
        auto done = format.scan    ? format.scan(*bytes, file, m_job).map([&](GridFile found) {
            addGrids(std::move(found));
        })
                    : format.guess ? format.guess(*bytes, file, m_job).map([&](Imported found) {
                          addPack(std::move(found), file);
                      })
                                   : format.read(*bytes, file).map([&](LoadedPack found) {
                                         addPack({std::move(found)}, file);
                                     });
        if (!done)
            return done;
        (format.scan ? m_gridPlaces : m_packPlaces)
            .resize((format.scan ? m_gridPlaces : m_packPlaces).size() + m_levels - before, place);
        m_done.format = before == 0 ? &format : nullptr;
        m_done.files.push_back(file);
        return limits::check(limits::levels, m_levels).and_then([&] {
            return limits::check(limits::cells, m_cells);
        });
    }

    void addGrids(GridFile found)
    {
        m_levels += found.grids.size();
        for (const grid::FoundGrid& one : found.grids)
            m_cells += one.cells.size();
        // Only writing back needs these.
        found.text = std::string();
        found.tree.reset();
        m_grids.push_back(std::move(found));
    }

    void addPack(Imported found, const fs::path& file)
    {
        m_levels += found.pack.levels.size();
        m_cells += found.pack.cellCount();
        std::ranges::move(missingMedia(found.pack, file), std::back_inserter(found.warnings));
        nameFile(found.warnings, file);
        nameFile(found.notes, file);
        takeReport(found);
        m_packs.push_back({std::move(found.pack), absoluteOf(file)});
    }

    void takeReport(Imported& found)
    {
        std::ranges::move(found.warnings, std::back_inserter(m_done.warnings));
        for (const TokenUse& token : found.tokens)
            m_done.addToken(token);
        m_done.add(std::move(static_cast<ImportReport&>(found)));
    }

    Result<void> assemble()
    {
        const bool isOneFile = m_paths.size() == 1 && m_done.files[0] == m_paths[0];
        m_done.base = isOneFile ? absoluteOf(m_paths[0]) : m_folder / "pack";
        if (!m_grids.empty()) {
            auto grids = packOfGrids(m_grids, m_folder, m_job.options);
            if (!grids)
                return tl::unexpected(grids.error());
            takeReport(*grids);
            markAsNoGrids(grids->pack);
            m_packs.insert(m_packs.begin(), {std::move(grids->pack), m_done.base});
        }
        const auto hasOwnTitle = [&](const MergedPack& one) {
            return one.pack.title != m_packs[0].pack.title;
        };
        const bool untitled =
            !isOneFile && (!m_grids.empty() || std::ranges::any_of(m_packs, hasOwnTitle));
        Pack& pack = m_done.pack = std::move(m_packs[0].pack);
        if (isOneFile)
            return {};
        pack.title = untitled ? decodeAnyText(m_folder.filename().string()) : pack.title;
        moveMediaPaths(pack, m_packs[0].file, m_done.base);
        m_packs.erase(m_packs.begin());
        return mergePacks(pack, m_done.base, int(pack.levels.size()), std::move(m_packs),
                          m_done.warnings)
            .map([&] {
                if (!pack.origin.files.empty())
                    pack.origin.folder =
                        decodeAnyText(originFolder(pack, m_done.base).generic_string());
                sortLevels();
            });
    }

    /// Beside grids, the levels of other formats name their files too, so that writing back does
    /// not take them for new ones.
    void markAsNoGrids(const Pack& grids)
    {
        for (MergedPack& other : m_packs) {
            for (Level& level : other.pack.levels) {
                if (!grids.origin.files.empty() && level.origin.file.empty())
                    level.origin.file =
                        decodeAnyText(other.file.lexically_proximate(m_folder).generic_string());
            }
        }
    }

    /// The grids have come first, whatever their files' places.
    void sortLevels()
    {
        std::multimap<ptrdiff_t, Level> sorted;
        auto level = m_done.pack.levels.begin();
        for (const auto* places : {&m_gridPlaces, &m_packPlaces}) {
            for (const ptrdiff_t place : *places)
                sorted.emplace(place, std::move(*level++));
        }
        level = m_done.pack.levels.begin();
        for (auto& [place, own] : sorted)
            *level++ = std::move(own);
    }

    static bool isNoLevel(const Problem& refusal)
    {
        return refusal.code == grid::noLevelCode || refusal.code == "format" ||
               refusal.code == "no-levels";
    }

    Problem whyNothingOpened() const
    {
        const auto broken = std::ranges::find_if_not(m_refused, isNoLevel, &Refusal::second);
        if (broken != m_refused.end() || m_refused.size() == 1)
            return (broken == m_refused.end() ? m_refused.front() : *broken).second;
        return {.code = "no-levels",
                .message = {CAROM_TR("none of the folder's files is a level that Carom reads")},
                .file = m_paths[0].string()};
    }

    /// A file that is named like the levels, or is a broken one, is a loss.
    void tellOfRefusals()
    {
        std::set<std::string> patterns;
        std::set<fs::path> extensions;
        for (const fs::path& file : m_done.files) {
            patterns.insert(patternOf(file));
            extensions.insert(file.extension());
        }
        std::vector<std::string> others;
        for (auto& [file, refusal] : m_refused) {
            const bool isLevel = isNoLevel(refusal) ? patterns.contains(patternOf(file))
                                                    : extensions.contains(file.extension()) ||
                                                          formatByExtension(file);
            if (isLevel) {
                Problem& told = m_done.warnings.emplace_back(std::move(refusal));
                told.severity = Severity::Warning;
                m_done.warnings
                    .emplace_back(warningAt(0, "import-file", {CAROM_TR("the file is left out")}))
                    .file = file.string();
            } else {
                others.push_back(file.filename().string());
            }
        }
        if (!others.empty())
            m_done.note("import-file",
                        {CAROM_TR("files that are no levels, and were passed over: %1 (%2)"),
                         {std::to_string(others.size()), listOfNames(others)}});
        nameFile(m_done.notes, m_paths.size() == 1 ? m_paths[0] : m_folder);
    }

    using Refusal = std::pair<fs::path, Problem>;

    std::span<const fs::path> m_paths;
    ImportJob m_job;
    fs::path m_folder; ///< That holds them all.
    OpenedPack m_done;
    std::vector<GridFile> m_grids;
    std::vector<MergedPack> m_packs;
    std::vector<ptrdiff_t> m_gridPlaces; ///< Of each level's file, among all files.
    std::vector<ptrdiff_t> m_packPlaces;
    std::vector<Refusal> m_refused;
    size_t m_levels = 0;
    size_t m_cells = 0;
};

} // namespace

Result<OpenedPack> openPacks(std::span<const fs::path> paths, const ImportOptions& options)
{
    return listLevelFiles(paths).and_then(
        [&](const std::vector<LevelFile>& files) { return Opener(paths, options).run(files); });
}

} // namespace carom
