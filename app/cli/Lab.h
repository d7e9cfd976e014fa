#pragma once

#include "app/cli/Command.h"
#include "core/formats/json/JsonOut.h"
#include "core/lab/Tuning.h"

#include <QElapsedTimer>

/// What the commands that play many games share.
namespace carom::cli {

int countOf(const Arguments& arguments, const char* option, Interval range);

/// `--player` and `--skill`.
Contestant contestantOf(const Arguments& arguments, const Pack& pack);
QCommandLineOption skillOption();

QList<QCommandLineOption> labOptions();
Trial trialOf(const Arguments& arguments, const Pack& pack, const Level& level);
/// Those of `--vary`, which the level has to have.
std::vector<Axis> axesOf(const Arguments& arguments, const Trial& trial, bool withSteps);

/// Counts games on standard error, if that is a terminal.
class Progress {
public:
    /// `games` is 0 if their number is not known.
    Progress(const Arguments& arguments, int64_t games);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    const Effort& effort() const { return m_effort; }

private:
    Effort m_effort;
    int64_t m_done = 0;
    QElapsedTimer m_sinceShown;
};

/// Rows of results, which print as a table, as CSV or as JSON.
class ResultRows {
public:
    /// Starts a row.
    void addRow() { m_rows.emplace_back(); }
    void addText(const std::string& key, const std::string& text);
    void addNumber(const std::string& key, std::optional<double> number);
    void addFlag(const std::string& key, bool flag);
    void addValues(std::span<const Axis> axes, std::span<const double> values);
    void addSummary(const Summary& summary);
    /// Under `lostTo`. A table has them only if `shown`.
    void addLosses(const Summary& summary, bool shown);
    /// A list in JSON, and else one text.
    void addTexts(const std::string& key, std::span<const std::string> texts);
    /// Neither a table nor CSV has it.
    void addToJson(const std::string& key, JsonOut json);

    /// The JSON has the rows in a list under `listKey`; with none, it is the only row. `more` has
    /// its other keys.
    void print(const Arguments& arguments, const char* listKey, JsonOut more = {}) const;
    /// An object for each row.
    std::vector<JsonOut> objects() const;

private:
    struct Field {
        std::string key;
        JsonOut json;
        std::string csv;
        std::string shown;           ///< Rounded, for people.
        const char* under = nullptr; ///< The key of the object that it is in.
        bool inTable = true;
        bool inCsv = true;
    };

    std::vector<std::vector<Field>> m_rows;
};

} // namespace carom::cli
