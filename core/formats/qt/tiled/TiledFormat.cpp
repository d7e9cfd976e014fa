#include "core/formats/qt/tiled/TiledFormat.h"

#include "core/formats/qt/tiled/MapExchange.h"
#include "core/formats/qt/tiled/Syntax.h"

namespace carom {
namespace {

Result<LoadedPack> read(std::string_view bytes, const std::filesystem::path& file)
{
    ImportJob job;
    return tiled::readMap(bytes, file, job).map(finishedPack);
}

template <auto Spell>
Result<Export> write(const Pack& pack, const ExportPaths& paths)
{
    return tiled::writeMaps(pack, paths, Spell);
}

} // namespace

const Format& tmxFormat()
{
    static const Format format{.key = "tmx",
                               .label = CAROM_TR("Tiled map (TMX)"),
                               .extensions = {"tmx"},
                               .recognises = tiled::isXmlMap,
                               .read = read,
                               .write = write<tiled::xmlText>,
                               .guess = tiled::readMap};
    return format;
}

const Format& tmjFormat()
{
    static const Format format{.key = "tmj",
                               .label = CAROM_TR("Tiled map (JSON)"),
                               .extensions = {"tmj"},
                               .recognises = tiled::isJsonMap,
                               .read = read,
                               .write = write<tiled::jsonText>,
                               .guess = tiled::readMap};
    return format;
}

} // namespace carom
