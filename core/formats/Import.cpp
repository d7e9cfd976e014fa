#include "core/formats/Import.h"

#include "core/base/StateHash.h"
#include "core/base/Text.h"
#include "core/edits/PackEdits.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"
#include "core/formats/tokens/Words.h"

#include <cmath>

namespace carom {
namespace {

SettingValues fieldFor(const CellGrid& layout, double cellShape)
{
    Pack pack{.levels = {{.layout = layout}}};
    if (cellShape > 0) {
        const auto grid = defaultSettings().grid;
        const double height =
            (grid.brickWidth + grid.padding) * std::clamp(cellShape, 0.125, 8.0) - grid.padding;
        pack.setPackValue(setting("grid.brickHeight"), std::floor(height * 1000 + 0.5) / 1000);
    }
    fitFieldToGrid(pack);
    return pack.defaults;
}

} // namespace

std::optional<bool> ImportOptions::isEmpty(const std::string& token) const
{
    if (std::ranges::count(empty, token) > 0)
        return true;
    return std::ranges::count(bricks, token) > 0 ? std::optional(false) : std::nullopt;
}

bool ImportOptions::names(std::string_view layer) const
{
    return std::ranges::any_of(
        layers, [&](const std::string& name) { return lowerCase(name) == lowerCase(layer); });
}

const std::filesystem::path& ImportJob::fileIn(const std::filesystem::path& folder,
                                               const char* extension)
{
    const auto [entry, fresh] = m_found.try_emplace(folder / extension);
    std::filesystem::path& first = entry->second;
    std::error_code error;
    for (auto file = fresh ? std::filesystem::directory_iterator(folder, error)
                           : std::filesystem::directory_iterator();
         file != std::filesystem::directory_iterator(); file.increment(error)) {
        if (lowerCase(file->path().extension().string()) == extension &&
            file->is_regular_file(error) && (first.empty() || file->path() < first))
            first = file->path();
    }
    return first;
}

void ImportReport::note(const char* code, Message message, int line)
{
    notes.push_back(warningAt(line, code, std::move(message)));
}

void ImportReport::addLayer(const std::string& name, bool used)
{
    // Only so many are of use to choose from.
    constexpr size_t mostLayers = 2000;
    const auto known = std::ranges::find(layers, name, &LayerUse::name);
    if (known != layers.end())
        known->used = known->used || used;
    else if (layers.size() < mostLayers)
        layers.push_back({name, used});
}

void ImportReport::add(ImportReport other)
{
    std::ranges::move(other.notes, std::back_inserter(notes));
    for (const LayerUse& layer : other.layers)
        addLayer(layer.name, layer.used);
}

Result<void> ImportReport::checkLayers(const ImportOptions& options) const
{
    if (options.layers.empty() || layers.empty() || std::ranges::any_of(layers, &LayerUse::used))
        return {};
    std::vector<std::string> names;
    names.reserve(layers.size());
    for (const LayerUse& layer : layers)
        names.push_back(layer.name);
    return failure("bad-layer", {CAROM_TR("there is no layer or key %1, only %2"),
                                 {listOfNames(options.layers), listOfNames(names)}});
}

void Imported::addToken(const TokenUse& use)
{
    const auto known = std::ranges::find(tokens, use.text, &TokenUse::text);
    if (known == tokens.end()) {
        tokens.push_back(use);
        return;
    }
    known->count += use.count;
    known->empty = known->empty && use.empty;
}

void finishImport(Imported& imported)
{
    std::vector<BrickKind>& kinds = imported.pack.bricks;
    std::ranges::sort(imported.tokens, grid::naturallyBefore, &TokenUse::text);
    std::map<std::string, Tile> tiles;
    std::vector<Color> taken;
    for (size_t index = 0; index < kinds.size(); ++index) {
        tiles.emplace(grid::identityOf(kinds[index].token), Tile(index + 1));
        if (kinds[index].color != Color())
            taken.push_back(kinds[index].color);
    }
    for (const bool byInitial : {true, false}) {
        for (TokenUse& token : imported.tokens) {
            const auto found = tiles.find(grid::identityOf(token.text));
            token.tile = token.empty || found == tiles.end() ? noTile : found->second;
            if (token.tile == noTile || kinds[token.tile - 1].color != Color())
                continue;
            const auto color =
                byInitial ? grid::colorOfInitial(token.text) : grid::freshColor(taken);
            if (color && (!byInitial || grid::standsOut(*color, taken)))
                taken.push_back(kinds[token.tile - 1].color = *color);
        }
    }
    // Tokens are kept only to be written back.
    for (const TokenUse& token : imported.tokens) {
        if (token.tile != noTile && imported.pack.origin.files.empty())
            kinds[token.tile - 1].token.clear();
    }
}

LoadedPack finishedPack(Imported imported)
{
    finishImport(imported);
    return {std::move(imported.pack), std::move(imported.warnings)};
}

void fitFields(Pack& pack, std::span<const double> cellShapes)
{
    std::vector<SettingValues> fields;
    std::map<SettingValues, int> counts;
    for (size_t index = 0; index < pack.levels.size(); ++index)
        ++counts[fields.emplace_back(fieldFor(pack.levels[index].layout, cellShapes[index]))];
    const Pack usual{.defaults = *std::ranges::max_element(
                         fields, {}, [&](const SettingValues& field) { return counts[field]; })};
    for (const auto& [row, value] : usual.defaults)
        pack.setPackValue(*row, value);
    for (size_t index = 0; index < pack.levels.size(); ++index) {
        const Pack own{.defaults = fields[index]};
        for (const Setting& row :
             own.defaults == usual.defaults ? std::span<const Setting>() : settingsTable()) {
            if (own.packValue(row) != usual.packValue(row))
                pack.levels[index].overrides.emplace(&row, own.packValue(row));
        }
    }
}

void addPackProperties(Pack& pack, const CustomProperties& values, std::vector<Problem>& warnings)
{
    for (const auto& [name, json] : values) {
        if (pack.properties.emplace(name, json).first->second != json)
            warnings.push_back(warningAt(
                0, "import-property",
                {CAROM_TR(
                     "the pack has another value for its property \"%1\", so this one is left out"),
                 {excerpt(name)}}));
    }
}

std::string hashOfFile(std::string_view bytes)
{
    StateHash hash;
    for (const char byte : bytes)
        hash.add(uint8_t(byte));
    return std::to_string(hash.value());
}

bool isLoss(const Problem& warning)
{
    // A pack keeps the name of a picture that is missing, which the warning's key then leads to.
    return !grid::isOneOf(warning.code,
                          {"unknown-key", "new-kind", "bad-property", "not-simulated"}) &&
           (warning.code != "bad-media" || warning.key.empty());
}

Problem warningAt(int line, const char* code, Message message)
{
    return {
        .code = code, .message = std::move(message), .severity = Severity::Warning, .line = line};
}

std::string listOfNames(const std::vector<std::string>& names)
{
    constexpr size_t most = 8;
    std::string list;
    for (const std::string& name : std::span(names).first(std::min(names.size(), most)))
        list += (list.empty() ? "\"" : ", \"") + excerpt(name) + '"';
    return names.size() > most ? list + ", …" : list;
}

} // namespace carom
