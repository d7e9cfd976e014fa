#include "app/cli/Command.h"

#include "core/formats/qt/Formats.h"
#include "core/level/Text.h"

#include <iostream>

namespace carom::cli {
namespace {

std::vector<std::string> formatKeys()
{
    std::vector<std::string> keys;
    for (const Format* format : formats())
        keys.emplace_back(format->key);
    return keys;
}

void report(const Pack& pack, const Export& planned, int onlyLevel)
{
    for (const Mapping& mapping : planned.mappings) {
        const bool brick = mapping.layer == Layer::Bricks;
        std::cerr << "carom-cli: " << (brick ? "brick " : "power-up ")
                  << toUtf8(brick ? pack.kind(mapping.tile).key : pack.powerUp(mapping.tile).key)
                  << " -> " << (mapping.target.empty() ? "nothing" : excerpt(mapping.target))
                  << '\n';
    }
    for (Problem lost : planned.losses) {
        lost.level = lost.level > 0 && onlyLevel > 0 ? onlyLevel : lost.level;
        std::cerr << "carom-cli: warning: " << lost.english() << '\n';
    }
}

ExitStatus convert(const Arguments& arguments)
{
    const std::filesystem::path in = arguments.files().front().toStdString();
    const std::filesystem::path out = arguments.files().back().toStdString();
    const Format* format = arguments.has("to") ? findFormat(arguments.oneOf("to", formatKeys()))
                                               : formatByExtension(out);
    if (!format)
        throw Failure{WrongUsage,
                      out.string() +
                          ": the name does not tell a format; end it in .carom or give --to"};
    Pack pack = arguments.load(arguments.files().front());
    int onlyLevel = 0;
    if (arguments.has("level")) {
        onlyLevel = int(&arguments.level(pack) - pack.levels.data()) + 1;
        pack.levels = {arguments.level(pack)};
    }
    const auto done =
        format->write(pack, {absolute(out), absolute(in)})
            .and_then([&](const Export& planned) -> Result<void> {
                report(pack, planned, onlyLevel);
                if (arguments.has("strict") && !planned.losses.empty())
                    return failure(
                        "export-loss",
                        {"the format cannot hold all of the pack, so nothing is written"});
                return writeExport(planned);
            });
    if (!done) {
        Problem problem = done.error();
        problem.file = problem.file.empty() ? out.string() : problem.file;
        throw Failure{FileTrouble, problem.english()};
    }
    return Done;
}

} // namespace

Command convertCommand()
{
    QStringList keys;
    for (const std::string& key : formatKeys())
        keys << QString::fromStdString(key);
    return {"convert",
            "Write a pack, or one of its levels, in any format.",
            {"IN", "OUT"},
            {{"to", "The format, if OUT's extension does not tell it: " + keys.join(", ") + ".",
              "FORMAT"},
             {"level", "Write only this level, counted from 1.", "N"},
             {"strict", "Write nothing if the format cannot hold all of it."}},
            convert,
            true};
}

} // namespace carom::cli
