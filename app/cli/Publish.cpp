#include "app/cli/Command.h"
#include "core/base/Text.h"
#include "core/publish/WebGame.h"

namespace carom::cli {
namespace {

ExitStatus publish(const Arguments& arguments)
{
    const std::string file = arguments.files().front().toStdString();
    const std::filesystem::path target =
        std::filesystem::absolute(arguments.files().back().toStdString());
    if (const std::string extension = lowerCase(target.extension().string());
        extension != ".html" && extension != ".htm" && extension != ".zip")
        throw Failure{WrongUsage, "OUT must end in .html or .zip"};
    valueOf(checkWebPlayer());
    const OpenedPack opened = arguments.open({arguments.files().front()});
    WebOptions options{.testing = arguments.has("testing")};
    if (arguments.has("level"))
        options.level = int(&arguments.level(opened.pack) - opened.pack.levels.data());
    const auto planned = webGameOf(opened.pack, options, {target, opened.base});
    if (!planned)
        throw Failure{FileTrouble,
                      file + ": " + planned.error().english() + "\nNothing was published."};
    // Those that are missing have been named already.
    for (const Problem& warning : planned->losses) {
        if (std::ranges::count(opened.warnings, warning.key, &Problem::key) == 0)
            tell("warning", {warning});
    }
    valueOf(writeExport(*planned));
    return Done;
}

} // namespace

Command publishCommand()
{
    return {"publish",
            "Make a pack a game for any browser, as one .html or .zip file.",
            {"FILE", "OUT"},
            {{"level", "Only this level, counted from 1.", "N"},
             {"testing", "Record each game and ask for ratings, for testers to send back."}},
            publish,
            true};
}

} // namespace carom::cli
