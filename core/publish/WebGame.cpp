#include "core/publish/WebGame.h"

#include "core/base/Text.h"
#include "core/checks/PackChecker.h"
#include "core/edits/PackEdits.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/files/Media.h"
#include "core/formats/files/ReadFile.h"
#include "core/formats/qt/PackPictures.h"
#include "core/formats/qt/bytes/Deflate.h"
#include "core/game/PackRun.h"
#include "core/publish/WebArt.h"
#include "core/publish/Zip.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

namespace carom {
namespace {

QByteArray playersFile(const char* name)
{
    QFile file(QString(":/web/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// In base64 nothing in it can be taken for markup.
QByteArray embedded(const QByteArray& name, const QByteArray& bytes)
{
    return "<script type=\"application/octet-stream\" id=\"data-" + name + "\">" +
           bytes.toBase64() + "</script>\n";
}

Result<void> checkPlayable(const Pack& pack, const WebOptions& options)
{
    const std::vector<Finding> findings = PackChecker().check(pack).value();
    for (const Finding& finding : findings) {
        if (Problem problem = finding.problem; problem.severity == Severity::Error) {
            problem.level += problem.level > 0 ? options.level.value_or(0) : 0;
            return tl::unexpected(problem);
        }
    }
    if (winnableLevels(pack).empty())
        return failure("no-levels", {CAROM_TR("there is no level that can be won")});
    return {};
}

QByteArray ownMusic(const Pack& pack, const ExportPaths& paths, std::vector<Problem>& warnings)
{
    if (pack.music.empty())
        return {};
    auto bytes = findMedia(paths.source, pack.music, "music").and_then(readFile);
    if (!bytes) {
        warnings.push_back(bytes.error());
        warnings.back().severity = Severity::Warning;
    }
    return QByteArray::fromStdString(bytes.value_or(""));
}

/// By which the browser keeps progress, which so outlasts a tuning of the pack.
QString identityOf(const Pack& pack)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArray::fromStdString(pack.title));
    for (const Level& level : pack.levels) {
        hash.addData(QByteArray::fromStdString('\n' + level.name + '\n'));
        hash.addData(QByteArrayView(level.layout.tiles()));
    }
    return hash.result().left(12).toHex();
}

QByteArray pageOf(Pack pack, const WebOptions& options, const ExportPaths& paths,
                  std::vector<Problem>& warnings)
{
    PackPictures pictures;
    warnings = loadPictures(pictures, pack, QString::fromStdString(paths.source.string()));
    pack.textures = usableTextures(pack.textures, pictures);
    const WebArt art = paintWebArt(pack, pictures);
    const QString title =
        QString::fromStdString(pack.title.empty() ? paths.target.stem().string() : pack.title);
    const QJsonObject manifest{{"title", title},
                               {"identity", identityOf(pack)},
                               {"testing", options.testing},
                               {"firstNumber", options.level.value_or(0) + 1},
                               {"art", art.index}};

    QByteArray data =
        embedded("script", deflated(playersFile("player.js"))) +
        embedded("module", deflated(playersFile("player.wasm"))) +
        embedded("pack", deflated(QByteArray::fromStdString(writeCarom(pack)))) +
        embedded("manifest", deflated(QJsonDocument(manifest).toJson(QJsonDocument::Compact))) +
        embedded("decals", art.decals);
    for (int ground = 0; ground < art.grounds.size(); ++ground)
        data += embedded("ground" + QByteArray::number(ground), art.grounds[ground]);
    if (const QByteArray music = ownMusic(pack, paths, warnings); !music.isEmpty())
        data += embedded("music", music);
    return playersFile("page.html")
        .replace("<!--data-->", data)
        .replace("<title></title>", "<title>" + title.toHtmlEscaped().toUtf8() + "</title>");
}

} // namespace

Result<void> checkWebPlayer()
{
    if (QFile::exists(":/web/page.html"))
        return {};
    return failure(
        "no-player",
        {CAROM_TR(
            "this Carom was built without its web player, which takes clang 16 for WebAssembly and Node.js; ./dev build installs them")});
}

Result<Export> webGameOf(const Pack& whole, const WebOptions& options, const ExportPaths& paths)
{
    Pack pack = options.level ? whole.withOnly(whole.levels[*options.level]) : whole;
    forgetOrigins(pack);
    pack.players.clear();
    for (Level& level : pack.levels)
        level.targetPlayer.clear();
    Export planned;
    return checkWebPlayer()
        .and_then([&] { return checkPlayable(pack, options); })
        .and_then([&]() -> Result<std::string> {
            std::string page = pageOf(pack, options, paths, planned.losses).toStdString();
            return lowerCase(paths.target.extension().string()) == ".zip"
                       ? zipOf("index.html", page)
                       : page;
        })
        .map([&](std::string bytes) {
            planned.files.push_back({paths.target, std::move(bytes)});
            return std::move(planned);
        });
}

} // namespace carom
