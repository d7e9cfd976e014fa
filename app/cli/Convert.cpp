#include "app/cli/Command.h"

#include "core/formats/qt/SaveFile.h"

namespace carom::cli {
namespace {

ExitStatus convert(const Arguments& arguments)
{
    const QString out = arguments.files().back();
    if (arguments.has("to")) {
        arguments.oneOf("to", std::vector<std::string>{"carom"});
    } else if (!out.endsWith(".carom", Qt::CaseInsensitive)) {
        throw Failure{WrongUsage,
                      out.toStdString() +
                          ": the name does not tell a format; end it in .carom or give --to"};
    }

    Pack pack = arguments.load(arguments.files().front());
    if (arguments.has("level"))
        pack.levels = {arguments.level(pack)};
    if (const auto saved = savePack(out, pack); !saved)
        throw Failure{FileTrouble, saved.error().english()};
    return Done;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "Write a pack, or one of its levels, to another file.",
            {"IN", "OUT"},
            {{"to", "The format, if OUT's extension does not tell it: carom.", "FORMAT"},
             {"level", "Write only this level, counted from 1.", "N"}},
            convert};
}

} // namespace carom::cli
