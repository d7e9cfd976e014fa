#pragma once

#include "core/formats/Format.h"

/// Reading files whose meaning takes a guess.
namespace carom {

/// What the designer knows better than the guess.
struct ImportOptions {
    std::vector<std::string> empty;  ///< Tokens that are no brick.
    std::vector<std::string> bricks; ///< Tokens that are one.
    std::vector<std::string> layers; ///< Of a map, or keys of JSON: the only ones to read.
    std::optional<Parting> parting;
    std::optional<BlankLines> blankLines;

    /// Nothing if it is left to the guess.
    std::optional<bool> isEmpty(const std::string& token) const;
    /// Whether `layers` has the name, in any letter case.
    bool names(std::string_view layer) const;
};

/// What the readers of one import share.
class ImportJob {
public:
    explicit ImportJob(ImportOptions chosen = {}) : options(std::move(chosen)) {}

    /// The first file in the folder with that extension, or an empty path. Each folder is listed
    /// once.
    const std::filesystem::path& fileIn(const std::filesystem::path& folder, const char* extension);

    ImportOptions options;

private:
    std::map<std::filesystem::path, std::filesystem::path> m_found;
};

struct TokenUse {
    std::string text;
    int64_t count = 0;
    bool empty = false;
    Tile tile = noTile; ///< Its kind, once the import is finished.
};

struct LayerUse {
    std::string name;
    bool used = false;
};

/// What a reader has to tell beside the pack.
struct ImportReport {
    std::vector<Problem> notes; ///< What was guessed. A note is no loss.
    std::vector<LayerUse> layers;

    void note(const char* code, Message message, int line = 0);
    /// A name counts as used if it is so anywhere.
    void addLayer(const std::string& name, bool used);
    void add(ImportReport other);
    /// An error if `options` names layers, and none of those that there are.
    Result<void> checkLayers(const ImportOptions& options) const;
};

struct Imported : LoadedPack, ImportReport {
    std::vector<TokenUse> tokens; ///< Empty if nothing was guessed.

    void addToken(const TokenUse& use);
};

/// Gives the kinds without a colour ones that are easy to tell apart, and each token its tile.
void finishImport(Imported& imported);
LoadedPack finishedPack(Imported imported);

/// Gives each level a field that suits its grid; the most common is the pack's. `cellShapes` has
/// each level's height of a cell over its width, or 0.
void fitFields(Pack& pack, std::span<const double> cellShapes);
/// Warns of each that the pack has with another value.
void addPackProperties(Pack& pack, const CustomProperties& values, std::vector<Problem>& warnings);

/// To tell whether a file has changed.
std::string hashOfFile(std::string_view bytes);

/// Whether the warning is of something that the pack does not have, or cannot use.
bool isLoss(const Problem& warning);
Problem warningAt(int line, const char* code, Message message);
/// The first few, in quotes and with commas between them.
std::string listOfNames(const std::vector<std::string>& names);

} // namespace carom
