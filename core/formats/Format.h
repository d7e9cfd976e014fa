#pragma once

#include "core/level/LoadedPack.h"

#include <filesystem>

namespace carom {

/// What becomes of one brick kind or power-up in another format.
struct Mapping {
    Layer layer = Layer::Bricks;
    Tile tile = noTile;
    std::string target; ///< Its name there; empty if it is left out.
    bool exact = true;
};

/// All that an export would do. Nothing has been written yet.
struct Export {
    struct File {
        std::filesystem::path path;
        std::string bytes;
    };

    std::vector<File> files;
    /// What the format cannot hold: errors where bricks or levels are lost, and warnings otherwise.
    std::vector<Problem> losses;
    std::vector<Mapping> mappings;
};

struct ExportPaths {
    std::filesystem::path target; ///< Absolute.
    std::filesystem::path
        source; ///< The pack's own file, by which its pictures are found; or empty.

    /// In a format that holds one level: the target if there is only one, else `NAME-01.EXT` and so
    /// on.
    std::filesystem::path ofLevel(size_t index, size_t count) const;
};

/// Where a game looks for its player's levels.
struct GameFolder {
    const char* game;
    std::filesystem::path folder;
    std::string fileName; ///< The only one that the game reads; or empty.
};

struct GridFile;
struct Imported;
class ImportJob;

/// One file format. A function that it lacks is null.
struct Format {
    const char* key; ///< For `--to`, and for a pack's `target`.
    const char* label;
    std::vector<std::string>
        extensions; ///< In lower case, without the dot; the first is the usual.
    /// Whether the content alone marks a file as being of this format, even a damaged one. It is
    /// given the start of the file, as `decodeAnyText` has decoded it.
    bool (*recognises)(std::string_view start) = nullptr;
    /// `file` is for what it refers to, and for a title; the caller puts it into the problems.
    Result<LoadedPack> (*read)(std::string_view bytes, const std::filesystem::path& file) = nullptr;
    Result<Export> (*write)(const Pack& pack, const ExportPaths& paths) = nullptr;

    /// Of a game's format: a pack with its grid, palettes and settings, and one empty level.
    Pack (*newPack)() = nullptr;
    std::vector<GameFolder> (*folders)() = nullptr;

    /// A format that takes guessing has one of these beside `read`: the first if it holds nothing
    /// but grids, which then share their guesses with those of other files.
    Result<GridFile> (*scan)(std::string_view bytes, const std::filesystem::path& file,
                             ImportJob& job) = nullptr;
    Result<Imported> (*guess)(std::string_view bytes, const std::filesystem::path& file,
                              ImportJob& job) = nullptr;
};

/// `level` is an index, or -1 for the whole pack.
Problem loss(const char* code, Message message, int level, Severity severity = Severity::Warning);

} // namespace carom
