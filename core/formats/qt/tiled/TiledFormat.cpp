#include "core/formats/qt/tiled/TiledFormat.h"

#include "core/formats/qt/tiled/MapExchange.h"
#include "core/formats/qt/tiled/Syntax.h"

namespace carom {

const Format& tmxFormat()
{
    static const Format format{"tmx",
                               CAROM_TR("Tiled map (TMX)"),
                               {"tmx"},
                               tiled::isXmlMap,
                               tiled::readMap,
                               [](const Pack& pack, const ExportPaths& paths) {
                                   return tiled::writeMaps(pack, paths, tiled::xmlText);
                               }};
    return format;
}

const Format& tmjFormat()
{
    static const Format format{"tmj",
                               CAROM_TR("Tiled map (JSON)"),
                               {"tmj"},
                               tiled::isJsonMap,
                               tiled::readMap,
                               [](const Pack& pack, const ExportPaths& paths) {
                                   return tiled::writeMaps(pack, paths, tiled::jsonText);
                               }};
    return format;
}

} // namespace carom
