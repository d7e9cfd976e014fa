#include "app/cli/Command.h"

#include "core/base/Text.h"
#include "core/formats/grid/writing/WriteLike.h"

#include <iostream>

namespace carom::cli {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> formatKeys()
{
    std::vector<std::string> keys;
    for (const Format* format : formats()) {
        if (format->write)
            keys.emplace_back(format->key);
    }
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

/// Null with `--like`.
const Format* formatToWrite(const Arguments& arguments, const fs::path& out)
{
    if (arguments.has("like") && arguments.has("to"))
        throw Failure{WrongUsage, "--like names the format already, so --to cannot be given too"};
    if (arguments.has("like"))
        return nullptr;
    const Format* format = arguments.has("to") ? findFormat(arguments.oneOf("to", formatKeys()))
                                               : formatByExtension(out);
    if (!format || !format->write)
        throw Failure{
            WrongUsage,
            out.string() +
                ": the name does not tell a format; end it in .carom, or give --to or --like"};
    return format;
}

Result<Export> planLike(const Arguments& arguments, const Pack& pack, const fs::path& out)
{
    const auto planned = writeLike(pack, fs::absolute(arguments.text("like")).lexically_normal(),
                                   fs::absolute(out).lexically_normal(), arguments.importOptions());
    return planned.and_then([&](LikeExport like) {
        tell("note", like.notes);
        for (const auto& [file, hash] : like.changedOnDisk)
            like.losses
                .emplace_back(
                    warningAt(0, "changed-on-disk",
                              {"it has changed since it was imported, and its cells are replaced"}))
                .file = file.string();
        return like.checkTokens(pack).map([&] { return Export(std::move(like)); });
    });
}

/// Another project's file holds more than its bricks: at the least, its own way to spell them.
void warnOfReplacedInputs(const OpenedPack& opened, Export& planned)
{
    for (const Export::File& file :
         opened.tokens.empty() ? std::span<Export::File>() : planned.files) {
        std::error_code error;
        const auto isIt = [&](const fs::path& input) {
            return input.filename() == file.path.filename() && equivalent(input, file.path, error);
        };
        if (std::ranges::any_of(opened.files, isIt))
            planned.losses
                .emplace_back(warningAt(
                    0, "export-over-input",
                    {"it is replaced by a file in Carom's own manner, which its game may not read"}))
                .file = file.path.string();
    }
}

ExitStatus convert(const Arguments& arguments)
{
    QStringList inputs = arguments.files();
    const fs::path out = inputs.takeLast().toStdString();
    const Format* format = formatToWrite(arguments, out);
    std::error_code error;
    if (inputs.size() > 1 && exists(out, error) && !arguments.has("force"))
        throw Failure{
            WrongUsage,
            out.string() +
                ": it exists, and may be meant as one more input; give --force to replace it"};
    OpenedPack opened = arguments.open(inputs);
    Pack& pack = opened.pack;
    int onlyLevel = 0;
    if (arguments.has("level")) {
        onlyLevel = int(&arguments.level(pack) - pack.levels.data()) + 1;
        pack.levels = {arguments.level(pack)};
    }
    const auto done =
        (format ? format->write(pack, {absolute(out), opened.base})
                : planLike(arguments, pack, out))
            .and_then([&](Export planned) -> Result<void> {
                if (format)
                    warnOfReplacedInputs(opened, planned);
                report(pack, planned, onlyLevel);
                if (arguments.has("strict") && !planned.losses.empty())
                    return failure(
                        "export-loss",
                        {"the format cannot hold all of the pack, so nothing is written"});
                if (arguments.has("strict") && std::ranges::any_of(opened.warnings, isLoss))
                    return failure("import-loss",
                                   {"not all of the input could be used, so nothing is written"});
                const bool intoFolder = !format && fs::is_directory(arguments.text("like"), error);
                return intoFolder ? writeIntoFolder(planned, out) : writeExport(planned);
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
    return {
        "convert",
        "Write the levels of files or folders in any format.",
        {"IN...", "OUT"},
        {{"to", "The format, if OUT's extension does not tell it: " + keys.join(", ") + ".",
          "FORMAT"},
         {"level", "Write only this level, counted from 1.", "N"},
         {"like", "Write in the dialect of this grid file, or of those in this folder.", "FILE"},
         {"force", "With several inputs, replace an OUT that exists."},
         {"strict", "Write nothing if the import or the export would lose anything."}},
        convert,
        true};
}

} // namespace carom::cli
