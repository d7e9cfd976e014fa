#include "app/cli/Command.h"

#include "core/base/Text.h"

#include <QGuiApplication>

#include <iomanip>
#include <iostream>

using namespace carom::cli;

namespace {

void printUsage(std::ostream& out, const std::vector<Command>& commands)
{
    out << "Usage: carom-cli COMMAND [options]\nWorks on Carom level packs without a display.\n\n"
           "Commands:\n";
    for (const Command& command : commands)
        out << "  " << std::left << std::setw(10) << command.name << command.summary << '\n';
    out << "\nRun \"carom-cli COMMAND --help\" for a command's options.\n";
}

/// It is given none of our arguments, so that it takes none for itself. Fonts need no display.
std::unique_ptr<QCoreApplication> startQt(bool withFonts)
{
    static int count = 1;
    static char name[] = "carom-cli";
    static char* arguments[]{name, nullptr};
    if (!withFonts)
        return std::make_unique<QCoreApplication>(count, arguments);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_IM_MODULE", "none");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
    // The platform's complaints about a desktop are no matter here.
    const auto handler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg)
                std::cerr << text.toStdString() << '\n';
        });
    auto application = std::make_unique<QGuiApplication>(count, arguments);
    qInstallMessageHandler(handler);
    return application;
}

ExitStatus runCommand(const Command& command, const QStringList& words)
{
    // Finding the fonts takes as long as a hundred games.
    const auto wantsText = [&](const QString& word) {
        return word.startsWith(QString("--") + command.drawsTextWith);
    };
    const auto application = startQt(
        command.drawsText || (command.drawsTextWith && std::ranges::any_of(words, wantsText)));
    const QString operands = command.operands.join(' ');
    const std::string usage =
        QString("Usage: carom-cli %1 [options] %2").arg(command.name, operands).toStdString();
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOptions(commonOptions());
    if (!parser.parse(words))
        throw Failure{WrongUsage, parser.errorText().toStdString() + '\n' + usage};
    if (parser.isSet("help")) {
        std::cout << usage << '\n' << parser.helpText().section('\n', 1).toStdString();
        return Done;
    }

    const qsizetype extra = parser.positionalArguments().size() - command.operands.size();
    if (extra < 0 || (extra > 0 && !operands.contains("...")))
        throw Failure{WrongUsage,
                      (extra < 0 ? "a file name is missing\n" : "too many arguments\n") + usage};
    return command.run(Arguments(parser));
}

ExitStatus run(const QStringList& words)
{
    const std::vector commands{
        infoCommand(),    validateCommand(), convertCommand(), schemaCommand(),  simulateCommand(),
        replayCommand(),  playtestCommand(), sweepCommand(),   tuneCommand(),    publishCommand(),
        testersCommand(), fitCommand(),      balanceCommand(), suggestCommand(), generateCommand()};
    const std::string name = words.value(0).toStdString();
    if (name == "--version") {
        std::cout << "carom-cli " CAROM_VERSION "\n";
        return Done;
    }
    if (name.empty() || name == "--help" || name == "-h" || name == "help") {
        printUsage(name.empty() ? std::cerr : std::cout, commands);
        return name.empty() ? WrongUsage : Done;
    }
    for (const Command& command : commands) {
        if (name == command.name)
            return runCommand(command, words);
    }
    throw Failure{WrongUsage, "there is no command \"" + carom::excerpt(name) +
                                  "\"; \"carom-cli --help\" lists them"};
}

} // namespace

int main(int argc, char* argv[])
{
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1))
        words.append(QString::fromUtf8(word));
    try {
        const ExitStatus status = run(words);
        if (!std::cout.flush())
            throw Failure{FileTrouble, "standard output cannot be written"};
        return status;
    } catch (const Failure& failure) {
        std::cerr << "carom-cli: " << failure.message << '\n';
        return failure.status;
    }
}
