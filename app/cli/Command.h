#pragma once

#include "core/formats/qt/Formats.h"

#include <QCommandLineParser>

namespace carom::cli {

enum ExitStatus { Done = 0, FileTrouble = 1, WrongUsage = 2 };

/// Thrown to end a command with a message on standard error.
struct Failure {
    ExitStatus status;
    std::string message;
};

/// A command's parsed arguments. What cannot be used throws a `Failure`.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    QStringList files() const { return m_parser.positionalArguments(); }
    bool has(const char* option) const { return m_parser.isSet(option); }
    std::string text(const char* option) const { return m_parser.value(option).toStdString(); }
    /// Of an option that may be repeated.
    std::vector<std::string> texts(const char* option) const;
    Difficulty difficulty() const;
    /// The option's value in lower case, if it is one of `choices`.
    std::string oneOf(const char* option, std::span<const std::string> choices) const;
    double number(const char* option, Interval range) const;
    uint64_t wholeNumber(const char* option) const;
    /// The level that `--level` names.
    const Level& level(const Pack& pack) const;

    ImportOptions importOptions() const;
    /// Reads the files or folders as one pack, prints its notes and warnings, and applies `--set`.
    OpenedPack open(const QStringList& files) const;
    Pack load(const QString& file) const { return std::move(open({file}).pack); }
    void applySettings(Pack& pack) const;

    [[noreturn]] void refuse(const char* option, const std::string& wanted) const;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    const char* name;
    const char* summary;
    /// Such as `IN OUT`; the one that ends in `...` may repeat.
    QStringList operands;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Arguments&);
    bool drawsText = false;              ///< Into pictures, which takes fonts.
    const char* drawsTextWith = nullptr; ///< An option that makes it do so.
};

/// Throws if it is none.
template <typename Value>
Value valueOf(Result<Value> result)
{
    if (!result)
        throw Failure{FileTrouble, result.error().english()};
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

QCommandLineOption jsonOption();
/// Those that every command takes.
QList<QCommandLineOption> commonOptions();

/// On standard error. `what` is `note` or `warning`.
void tell(const char* what, const std::vector<Problem>& problems);

Command infoCommand();
Command validateCommand();
Command convertCommand();
Command schemaCommand();
Command simulateCommand();
Command replayCommand();
Command playtestCommand();
Command sweepCommand();
Command tuneCommand();
Command publishCommand();
Command testersCommand();
Command fitCommand();
Command balanceCommand();
Command suggestCommand();
Command generateCommand();

} // namespace carom::cli
