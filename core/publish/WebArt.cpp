#include "core/publish/WebArt.h"

#include "core/game/GameList.h"
#include "core/scene/Show.h"
#include "core/scene/qt/Patterns.h"

#include <QBuffer>
#include <QImageWriter>
#include <QJsonArray>
#include <cmath>
#include <future>

namespace carom {
namespace {

/// Which every WebGL 2 of a phone takes.
constexpr int widestSheet = 4096;

QByteArray encoded(const QImage& image, const char* format, int quality)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format, quality);
    return buffer.data();
}

template <typename Item>
int indexAmong(std::vector<Item>& items, const Item& item)
{
    const auto index = int(std::ranges::find(items, item) - items.begin());
    if (index == std::ssize(items))
        items.push_back(item);
    return index;
}

} // namespace

WebArt paintWebArt(const Pack& pack, const PackPictures& pictures)
{
    std::vector<Decal> decals;
    std::vector<Ground> grounds;
    QJsonArray levels;
    for (const Level& level : pack.levels) {
        const auto game = makeGame(pack, level, 0);
        const Scene scene = sceneAhead(*game, pack.textures);
        QJsonArray cells;
        for (const Decal& decal : scene.decals)
            cells << indexAmong(decals, decal);
        Ground ground = groundOf(scene, game->settings());
        // Fields of nearly one shape share a picture.
        ground.aspect = std::exp2(std::round(std::log2(ground.aspect) * 4.5) / 4.5);
        levels << QJsonObject{{"ground", indexAmong(grounds, ground)}, {"decals", cells}};
    }

    QSize cell(192, 96);
    while (std::ssize(decals) > (widestSheet / cell.width()) * (widestSheet / cell.height()) &&
           cell.height() > 3)
        cell /= 2;
    const int columns = std::clamp(int(decals.size()), 1, widestSheet / cell.width());
    const QImage sheet = decalSheet(decals, cell, columns, pictures);
    // WebP is far smaller, but slow to write, and comes with one of Qt's plug-ins.
    const char* format = QImageWriter::supportedImageFormats().contains("webp") ? "webp" : "png";
    auto decalBytes = std::async(std::launch::async, encoded, sheet, format, 80);
    WebArt art{.index = {{"columns", columns},
                         {"rows", sheet.height() / cell.height()},
                         {"levels", levels}}};
    const QImage own = pack.background.empty() ? QImage() : pictures.at(pack.background);
    for (const Ground& ground : grounds)
        art.grounds << encoded(groundPicture(ground, own), "jpeg", 82);
    art.decals = decalBytes.get();
    return art;
}

} // namespace carom
