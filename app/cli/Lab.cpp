#include "app/cli/Lab.h"

#include "app/cli/Table.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"
#include "core/formats/grid/model/CsvTable.h"
#include "core/game/GameList.h"

#include <iostream>

namespace carom::cli {
namespace {

constexpr double mostGames = 10'000'000;

} // namespace

int countOf(const Arguments& arguments, const char* option, Interval range)
{
    const double count = arguments.number(option, range);
    if (count != int(count))
        arguments.refuse(option, "a whole number");
    return int(count);
}

Contestant contestantOf(const Arguments& arguments, const Pack& pack)
{
    std::vector<std::string> names(playerNames().begin(), playerNames().end());
    std::ranges::transform(pack.players, std::back_inserter(names), &SavedPlayer::name);
    const auto saved =
        std::ranges::find(pack.players, lowerCase(arguments.text("player")),
                          [](const SavedPlayer& each) { return lowerCase(each.name); });
    Contestant player = saved == pack.players.end() ? Contestant{arguments.oneOf("player", names)}
                                                    : Contestant{saved->name, saved->skill};
    const auto standard =
        std::ranges::find(standardSkills(), player.name,
                          [](const NamedSkill& skill) { return std::string(skill.name.key); });
    for (const std::string& assignment : arguments.texts("skill")) {
        if (standard == standardSkills().end() && !player.skill)
            throw Failure{WrongUsage, "--skill needs the player novice, casual or expert"};
        const std::string key = assignment.substr(0, assignment.find('='));
        const auto property = std::ranges::find(skillProperties(), key, &PropertyInfo::key);
        if (property == skillProperties().end() || key == assignment)
            throw Failure{WrongUsage, "--skill: \"" + excerpt(assignment) +
                                          "\" is no KEY=VALUE of a skill; --help lists the keys"};
        const Result<double> value = property->parse(assignment.substr(key.size() + 1));
        if (!value)
            throw Failure{WrongUsage, "--skill: " + key + ": " + value.error().english()};
        player.skill = player.skill ? *player.skill : standard->skill;
        property->set(*player.skill, *value);
    }
    return player;
}

QCommandLineOption skillOption()
{
    QStringList keys;
    for (const PropertyInfo& property : skillProperties())
        keys << QString::fromStdString(property.key);
    return {"skill", "Change the player's " + keys.join(", ") + ". May be repeated.", "KEY=VALUE"};
}

QList<QCommandLineOption> labOptions()
{
    return {{"games", "Games to play (default 1000).", "N", "1000"},
            {"player",
             "novice, casual (the default), expert, perfect, idle, or one that the pack has saved.",
             "P", "casual"},
            skillOption(),
            {"seed", "That of the first game; each next one's is 1 more (default 1).", "S", "1"},
            {"seconds", "When a game is given up (default 600).", "T", "600"},
            {"difficulty", "normal (the default) or hard.", "D", "normal"},
            {"jobs", "Threads (default: one for each core). No result depends on it.", "J"},
            jsonOption(),
            {"csv", "Print CSV, for spreadsheets."}};
}

Trial trialOf(const Arguments& arguments, const Pack& pack, const Level& level)
{
    if (arguments.has("json") && arguments.has("csv"))
        throw Failure{WrongUsage, "give either --json or --csv"};
    Trial trial = Trial::of(pack, atDifficulty(pack, level, arguments.difficulty()));
    trial.player = contestantOf(arguments, pack);
    trial.seed = arguments.wholeNumber("seed");
    trial.games = countOf(arguments, "games", {1, mostGames});
    trial.seconds = arguments.number("seconds", {0, 1e9});
    return trial;
}

std::vector<Axis> axesOf(const Arguments& arguments, const Trial& trial, bool withSteps)
{
    std::vector<Axis> axes;
    for (const std::string& text : arguments.texts("vary")) {
        const Result<Axis> axis = Axis::parse(text, withSteps, trial.pack, trial.level());
        if (!axis)
            throw Failure{WrongUsage, "--vary: " + axis.error().english()};
        if (std::ranges::any_of(axes,
                                [&](const Axis& other) { return other.variesTheSameAs(*axis); }))
            throw Failure{WrongUsage, "--vary: " + axis->key() + " is given twice"};
        axes.push_back(*axis);
    }
    if (axes.empty())
        throw Failure{WrongUsage, "--vary is missing"};
    return axes;
}

Progress::Progress(const Arguments& arguments, int64_t games)
{
    m_effort.jobs = arguments.has("jobs") ? countOf(arguments, "jobs", {1, 1024}) : 0;
    if (!errorsGoToTerminal())
        return;
    m_sinceShown.start();
    m_effort.progress = [this, games](int more) {
        m_done += more;
        if (!m_sinceShown.hasExpired(100))
            return;
        m_sinceShown.start();
        std::cerr << "\rPlayed " << m_done << (games > 0 ? " of " + std::to_string(games) : "")
                  << " games" << std::flush;
    };
}

Progress::~Progress()
{
    if (m_effort.progress)
        std::cerr << "\r\x1b[K" << std::flush;
}

void ResultRows::addText(const std::string& key, const std::string& text)
{
    m_rows.back().push_back(
        {key, JsonOut::string(text), csvCell(text), text.empty() ? "-" : excerpt(text)});
}

void ResultRows::addTexts(const std::string& key, std::span<const std::string> texts)
{
    std::string all;
    for (const std::string& text : texts)
        all += (all.empty() ? "" : "; ") + text;
    m_rows.back().push_back({key, JsonOut::strings(texts), csvCell(all), all.empty() ? "-" : all});
}

void ResultRows::addNumber(const std::string& key, std::optional<double> number)
{
    if (number)
        m_rows.back().push_back(
            {key, JsonOut::number(*number), numberText(*number),
             QString::number(*number, 'g', *number == int64_t(*number) ? 16 : 3).toStdString()});
    else
        m_rows.back().push_back({key, JsonOut::raw("null"), "", "-"});
}

void ResultRows::addFlag(const std::string& key, bool flag)
{
    const char* text = flag ? "true" : "false";
    m_rows.back().push_back({key, JsonOut::raw(text), text, flag ? "yes" : "no"});
}

void ResultRows::addValues(std::span<const Axis> axes, std::span<const double> values)
{
    for (size_t axis = 0; axis < axes.size(); ++axis)
        m_rows.back().push_back({axes[axis].key(), JsonOut::number(values[axis]),
                                 numberText(values[axis]), numberText(values[axis]), "values"});
}

void ResultRows::addSummary(const Summary& summary)
{
    addNumber("games", summary.games);
    addNumber("won", summary.won);
    addNumber("lost", summary.lost);
    addNumber("timedOut", summary.timedOut);
    addNumber("winRate", summary.winRate());
    addNumber("winRateLow", summary.interval().low);
    addNumber("winRateHigh", summary.interval().high);
    addNumber("medianSeconds", summary.medianSeconds);
    addNumber("lastThreeSeconds", summary.medianLastThree);
    addNumber("livesLost", summary.meanLivesLost);
}

void ResultRows::addLosses(const Summary& summary, bool shown)
{
    for (size_t cause = 0; cause < lossCauseKeys.size(); ++cause) {
        addNumber(lossCauseKeys[cause], summary.meanLostTo[cause]);
        m_rows.back().back().under = "lostTo";
        m_rows.back().back().inTable = shown;
    }
}

void ResultRows::addToJson(const std::string& key, JsonOut json)
{
    m_rows.back().push_back(
        {.key = key, .json = std::move(json), .inTable = false, .inCsv = false});
}

std::vector<JsonOut> ResultRows::objects() const
{
    std::vector<JsonOut> all;
    for (const std::vector<Field>& row : m_rows) {
        JsonOut& json = all.emplace_back();
        for (const Field& field : row)
            (field.under ? json.member(field.under) : json).add(field.key, field.json);
    }
    return all;
}

void ResultRows::print(const Arguments& arguments, const char* listKey, JsonOut more) const
{
    if (arguments.has("json")) {
        JsonOut list = JsonOut::array();
        for (JsonOut& json : objects())
            list.append(std::move(json));
        std::cout << (listKey ? more.add(listKey, std::move(list)) : objects().back()).text();
        return;
    }

    const bool csv = arguments.has("csv");
    std::vector<std::vector<std::string>> table(1);
    for (const std::vector<Field>& row : m_rows) {
        table.front().clear();
        table.emplace_back();
        for (const Field& field : row) {
            if (!(csv ? field.inCsv : field.inTable))
                continue;
            const bool prefixed = field.under && std::string_view(field.under) != "values";
            const std::string key = prefixed ? field.under + ('.' + field.key) : field.key;
            table.front().push_back(csv ? csvCell(key) : key);
            table.back().push_back(csv ? field.csv : field.shown);
        }
    }
    if (!csv) {
        printTable(table);
        return;
    }
    for (const std::vector<std::string>& row : table) {
        for (const std::string& cell : row)
            std::cout << cell << (&cell == &row.back() ? "\n" : ",");
    }
}

} // namespace carom::cli
