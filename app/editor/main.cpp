#include "core/formats/qt/Formats.h"
#include "editor/arcade/ArcadeWindow.h"
#include "editor/common/Languages.h"
#include "editor/common/Texts.h"
#include "editor/document/ShippedPacks.h"
#include "editor/menus/FileCommands.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/window/MainWindow.h"
#include "editor/workspace/Workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTimer>

#include <iostream>

namespace {

constexpr int badFile = 1;
constexpr int wrongUsage = 2;

struct Request {
    QString file;
    bool samples = false;
    int level = 1;
    bool play = false;
    bool testing = false;
};

/// Leaves out the options that `QApplication` takes for itself, with one dash or two.
QStringList withoutQtOptions(QStringList arguments)
{
    static const QRegularExpression alone("^--?(reverse|widgetcount|nograb|dograb|testability|"
                                          "(style|stylesheet|qmljsdebugger)=.*)$");
    static const QRegularExpression withValue(
        "^--?(platform|platformpluginpath|platformtheme|plugin|session|style|stylesheet|"
        "qwindowgeometry|qwindowicon|qwindowtitle|display|geometry|icon|title|name|visual)$");
    for (qsizetype index = 1; index < arguments.size() && arguments[index] != "--";) {
        if (alone.match(arguments[index]).hasMatch())
            arguments.remove(index);
        else if (withValue.match(arguments[index]).hasMatch() && index + 1 < arguments.size())
            arguments.remove(index, 2);
        else
            ++index;
    }
    return arguments;
}

/// Ends the program if the arguments ask for help or make no sense. Needs no display.
Request readArguments(int argc, char** argv)
{
    // An application removes the arguments that it takes, and the real one is yet to come.
    std::vector<char*> copied(argv, argv + argc + 1);
    const QCoreApplication application(argc, copied.data());
    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor and sandbox for ball-and-brick games.");
    const QCommandLineOption help({"h", "help"}, "Displays this help.");
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption level("level", "Starts at level N, counted from 1.", "N", "1");
    const QCommandLineOption samples("sample", "Opens a copy of the sample levels.");
    const QCommandLineOption play("play", "Plays FILE as a game, or the campaign without one.");
    const QCommandLineOption testing("testing",
                                     "With --play: records the games, for a tester to send back.");
    parser.addOptions({help, level, samples, play, testing});
    parser.addPositionalArgument("FILE", "The pack to open.", "[FILE]");

    const auto refuse = [](const QString& why) {
        std::cerr << "carom: " << why.toStdString() << "\nTry carom --help.\n";
        std::exit(wrongUsage);
    };
    if (!parser.parse(withoutQtOptions(QCoreApplication::arguments())))
        refuse(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        refuse("only one file can be opened");
    if (parser.value(level).toInt() < 1)
        refuse("--level takes a whole number from 1");
    if (parser.isSet(testing) && !parser.isSet(play))
        refuse("--testing goes with --play");
    return {parser.positionalArguments().value(0), parser.isSet(samples),
            parser.value(level).toInt(), parser.isSet(play), parser.isSet(testing)};
}

void open(carom::MainWindow& window, const Request& request)
{
    if (!request.file.isEmpty()) {
        if (!window.files().open(request.file))
            return;
    } else if (request.samples) {
        window.document().reset(carom::shippedPack("samples"));
    }
    window.document().setLevelIndex(request.level - 1);
    if (window.document().levelIndex() != request.level - 1) {
        window.workspace().notices().tell(
            QCoreApplication::translate("carom", "There is no level %1: the pack has %2.")
                .arg(request.level)
                .arg(window.document().pack().levels.size()));
    }
}

carom::Result<carom::OpenedPack> packToPlay(const Request& request)
{
    if (!request.file.isEmpty())
        return carom::openPack(request.file.toStdString());
    return carom::OpenedPack{{{carom::shippedPack(request.samples ? "samples" : "campaign")}}};
}

int play(const Request& request)
{
    const auto tell = [](const carom::Problem& problem) {
        std::cerr << "carom: " << carom::translated(problem).toStdString() << '\n';
    };
    auto loaded = packToPlay(request);
    if (!loaded) {
        tell(loaded.error());
        return badFile;
    }
    std::ranges::for_each(loaded->warnings, tell);
    carom::ArcadeWindow window(std::move(loaded->pack), QFileInfo(request.file).absoluteFilePath());
    window.arcade().chooseLevel(request.level - 1);
    if (request.testing)
        window.arcade().startTesting();
    window.show();
    return QApplication::exec();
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
    // By this a Wayland desktop finds the window's icon and menu entry.
    QApplication::setDesktopFileName("org.carom.Carom");
    carom::speakChosenLanguage();
    if (request.play)
        return play(request);
    carom::MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] {
        open(window, request);
        window.files().offerRecovery();
    });
    return QApplication::exec();
}
