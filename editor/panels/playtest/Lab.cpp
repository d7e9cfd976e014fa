#include "editor/panels/playtest/Lab.h"

#include "editor/common/Texts.h"
#include "editor/document/Document.h"

#include <QSettings>

#include <set>

namespace carom {
namespace {

/// Few enough for a first estimate before the next frame or two.
constexpr int firstGames = 6;
constexpr int roughGames = 150;
constexpr int mostGamesAtOnce = 200;
constexpr int mostGames = 100'000;
/// A variant holds every game and some sums for each cell, so large ones count for more.
constexpr size_t mostGamesAndCellsKept = 300'000;

bool canBeWon(const Trial& trial)
{
    return countBricks(trial.pack, trial.level()).winnable();
}

int gamesOf(const Lab::Variant& variant)
{
    return int(variant.results[0].games.size());
}

QString keyOf(int player, const PropertyInfo& property)
{
    return QString("playtest/%1/%2").arg(standardSkills()[player].name.key, property.key.c_str());
}

Lab::Options rememberedOptions()
{
    const QSettings settings;
    Lab::Options options = Lab::Options::standard();
    options.games =
        std::clamp(settings.value("playtest/games", options.games).toInt(), firstGames, mostGames);
    for (int player = 0; player < Lab::standardCount; ++player) {
        for (const Property<Skill>& property : skillProperties()) {
            if (const QVariant kept = settings.value(keyOf(player, property)); kept.isValid())
                property.set(options.skills[player], property.nearest(kept.toDouble()));
        }
    }
    return options;
}

} // namespace

Lab::Options Lab::Options::standard()
{
    Options options;
    std::ranges::transform(standardSkills(), options.skills.begin(), &NamedSkill::skill);
    return options;
}

Lab::Lab(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_options(rememberedOptions())
{
    connect(&document, &Document::levelSwitched, this, [this] { m_step = -1; });
    connect(&document, &Document::changed, this, &Lab::followDocument);
    followDocument();
}

void Lab::setPinned(bool pinned)
{
    m_pinned = pinned ? std::optional(m_current) : std::nullopt;
    resume();
}

void Lab::setPlayer(int player)
{
    m_player = player;
    followPack();
    resume();
}

Contestant Lab::contestant(int player) const
{
    if (player >= standardCount)
        return {m_saved[player - standardCount].name, m_saved[player - standardCount].skill};
    return {standardSkills()[player].name.key, m_options.skills[player]};
}

QString Lab::nameOf(int player) const
{
    return player < standardCount
               ? translated(standardSkills()[player].name.label)
               : QString::fromStdString(m_saved[player - standardCount].name).simplified();
}

void Lab::setOptions(const Options& options)
{
    if (std::exchange(m_options, options) == options)
        return;
    QSettings settings;
    settings.remove("playtest");
    settings.setValue("playtest/games", options.games);
    for (int player = 0; player < standardCount; ++player) {
        for (const Property<Skill>& property : skillProperties()) {
            if (const double value = property.get(options.skills[player]);
                value != property.get(standardSkills()[player].skill))
                settings.setValue(keyOf(player, property), value);
        }
    }
    forgetResults();
    setPlayer(m_player);
}

void Lab::forgetResults()
{
    m_current = {m_current.trial};
    m_previous.reset();
    m_kept.clear();
    if (m_pinned)
        m_pinned = {m_pinned->trial};
}

std::optional<std::span<const GameRecord>> Lab::gamesToCompare(int player) const
{
    const auto& other = m_pinned ? m_pinned : m_previous;
    const size_t count = m_current.results[player].games.size();
    if (!other || count == 0 || other->results[player].games.size() < count)
        return std::nullopt;
    return std::span(other->results[player].games).first(count);
}

void Lab::setWanted(View view, bool wanted)
{
    if (std::exchange(m_wanted[size_t(view)], wanted) == wanted)
        return;
    followPack();
    resume();
}

void Lab::setResting(bool resting)
{
    if (std::exchange(m_resting, resting) == resting)
        return;
    resume();
    emit restChanged();
}

Trial Lab::trialFor(Trial trial, int player) const
{
    trial.player = contestant(player);
    trial.games = m_options.games;
    return trial;
}

void Lab::followDocument()
{
    const std::span all(m_document.pack().players);
    if (const auto last = all.last(std::min<size_t>(all.size(), mostPlayers - standardCount));
        !std::ranges::equal(last, m_saved)) {
        m_saved.assign(last.begin(), last.end());
        m_player = m_player < playerCount() ? m_player : 1;
        forgetResults();
    }
    Trial trial = Trial::of(m_document.pack(), m_document.level());
    const int step = std::exchange(m_step, m_document.step());
    if (step < 0)
        m_previous.reset();
    if (trial != m_current.trial) {
        if (step >= 0 && step != m_step)
            m_previous = m_sandbox ? std::nullopt : std::optional(m_current);
        m_sandbox = !canBeWon(trial);
        keep(std::exchange(m_current, recall(std::move(trial))));
    }
    followPack();
    resume();
}

void Lab::keep(Variant variant)
{
    // A drag leaves a trail of those that have hardly been played.
    if (gamesOf(variant) < std::min(roughGames, m_options.games))
        return;
    m_kept.push_front(std::move(variant));
    size_t size = 0;
    const auto tooMany = std::ranges::find_if(m_kept, [&](const Variant& kept) {
        return std::exchange(size, size + kept.results[0].games.size() +
                                       kept.trial.pack.cellCount()) > mostGamesAndCellsKept;
    });
    m_kept.erase(tooMany, m_kept.end());
}

Lab::Variant Lab::recall(Trial trial)
{
    // The level tells most of them apart, and is quicker to compare than its pack.
    const auto kept = std::ranges::find_if(m_kept, [&](const Variant& variant) {
        return variant.trial.level() == trial.level() && variant.trial == trial;
    });
    if (kept == m_kept.end())
        return {std::move(trial)};
    Variant variant = std::move(*kept);
    m_kept.erase(kept);
    return variant;
}

void Lab::followPack()
{
    m_rates.follow(m_document.pack(), contestant(m_player),
                   std::min(m_options.games, gamesForCurve));
    shareRates();
    if (!isWanted(View::Runs))
        return;
    RunTrial trial{
        .pack = m_document.pack(), .player = contestant(m_player), .games = m_options.games};
    if (trial != m_runTrial) {
        m_runTrial = std::move(trial);
        m_runs.reset();
    }
}

/// So that the list and the panel give the current level the same rate.
void Lab::shareRates()
{
    if (std::ssize(results().games) >= std::min(m_options.games, gamesForCurve))
        m_rates.take(m_document.levelIndex(), results().summary());
}

void Lab::resume()
{
    m_worker.stop();
    m_busy = !m_resting && std::ranges::count(m_wanted, true) > 0;
    if (m_busy) {
        std::optional<Job> job;
        if (isWanted(View::Level) && !m_sandbox) {
            job = {m_current, {}, {}, m_options.games};
            for (int player = 0; player < playerCount(); ++player)
                job->players.push_back(contestant(player));
            // Copying one that is done would slow every move of a brush.
            if (const auto& other = m_pinned ? m_pinned : m_previous;
                other && gamesOf(*other) < m_options.games && canBeWon(other->trial))
                job->other = other;
        }
        const bool allLevels =
            isWanted(View::LevelList) || isWanted(View::RateCurve) || isWanted(View::Testers);
        const bool runs = isWanted(View::Runs) && (!m_runs || m_runs->games < m_runTrial.games);
        m_worker.start([this, job = std::move(job),
                        work = allLevels ? m_rates.missing() : LevelRates::Work(),
                        pack = runs ? std::optional(m_runTrial) : std::nullopt,
                        listOnly = !isWanted(View::RateCurve)](const Worker::Link& link) mutable {
            // Something of everything first, but what is in a chart before what is only in the
            // list.
            if (job)
                refine(*job, roughGames, link);
            if (pack)
                playPack(*pack, link);
            if (job && listOnly)
                refine(*job, mostGames, link);
            playLevels(std::move(work), link);
            if (job)
                refine(*job, mostGames, link);
            link.post([this] {
                m_busy = false;
                emit changed();
            });
        });
    }
    emit changed();
}

void Lab::refine(Job& job, int most, const Worker::Link& link)
{
    const auto extend = [&](Variant& variant, int count) {
        Trial trial = variant.trial;
        for (int player = 0; player < std::ssize(job.players); ++player) {
            Results& results = variant.results[player];
            trial.player = job.players[player];
            if (!results.traces)
                results = Results::traced(trial);
            if (!results.extend(trial, count, {.stop = link.stop}))
                return false;
        }
        return true;
    };
    const bool compared = job.other.has_value();
    most = std::min(most, job.games);
    // The other one may be behind, if the current one was known already.
    for (int count = compared ? std::min(gamesOf(job.current), gamesOf(*job.other))
                              : gamesOf(job.current);
         count < most;) {
        count = std::min(count + std::clamp(2 * count, firstGames, mostGamesAtOnce), most);
        if (!extend(job.current, count) || (compared && !extend(*job.other, count)))
            return;
        link.post([this, current = job.current, other = job.other]() mutable {
            m_current = std::move(current);
            if (other)
                (m_pinned ? m_pinned : m_previous) = std::move(other);
            shareRates();
            emit changed();
        });
    }
}

void Lab::playLevels(LevelRates::Work work, const Worker::Link& link)
{
    for (auto& [index, level] : work.levels) {
        work.shared.pack.levels = {std::move(level)};
        const auto summary =
            canBeWon(work.shared) ? playtest(work.shared, {.stop = link.stop}) : Summary();
        if (!summary)
            return;
        link.post([this, at = index, summary] {
            m_rates.take(at, *summary);
            emit changed();
        });
    }
}

void Lab::playPack(RunTrial trial, const Worker::Link& link)
{
    for (const int games : std::set{std::min(trial.games, roughGames), trial.games}) {
        trial.games = games;
        link.post([this, runs = playRuns(trial, {.stop = link.stop})] {
            if (runs && (!m_runs || m_runs->games < runs->games))
                m_runs = runs;
            emit changed();
        });
    }
}

} // namespace carom
