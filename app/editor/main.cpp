#include "editor/window/FileCommands.h"
#include "editor/window/MainWindow.h"
#include "editor/window/NoticeBar.h"
#include "editor/window/Workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include <iostream>

namespace {

constexpr int wrongUsage = 2;

struct Request {
    QString file;
    bool samples = false;
    int level = 1;
};

/// Ends the program if the arguments ask for help or make no sense. Needs no display.
Request readArguments(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor and sandbox for ball-and-brick games.");
    const QCommandLineOption help({"h", "help"}, "Displays this help.");
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption level("level", "Shows level N, counted from 1.", "N", "1");
    const QCommandLineOption samples("sample", "Opens a copy of the sample levels.");
    parser.addOptions({help, level, samples});
    parser.addPositionalArgument("FILE", "The pack to open.", "[FILE]");

    const auto refuse = [](const QString& why) {
        std::cerr << "carom: " << why.toStdString() << "\nTry carom --help.\n";
        std::exit(wrongUsage);
    };
    if (!parser.parse(QCoreApplication::arguments()))
        refuse(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        refuse("only one file can be opened");
    if (parser.value(level).toInt() < 1)
        refuse("--level takes a whole number from 1");
    return {parser.positionalArguments().value(0), parser.isSet(samples),
            parser.value(level).toInt()};
}

void open(carom::MainWindow& window, const Request& request)
{
    if (!request.file.isEmpty()) {
        if (!window.files().open(request.file))
            return;
    } else if (request.samples) {
        window.files().openSamples();
    }
    window.document().setLevelIndex(request.level - 1);
    if (window.document().levelIndex() != request.level - 1) {
        window.workspace().notices().tell(
            QCoreApplication::translate("carom", "There is no level %1: the pack has %2.")
                .arg(request.level)
                .arg(window.document().pack().levels.size()));
    }
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);
    const Request request = readArguments(argc, argv);

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Carom");
    carom::MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { open(window, request); });
    return QApplication::exec();
}
