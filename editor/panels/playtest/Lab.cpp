#include "editor/panels/playtest/Lab.h"

#include "editor/document/Document.h"

#include <QSettings>

namespace carom {
namespace {

/// Few enough for a first estimate before the next frame or two.
constexpr int firstGames = 6;
constexpr int roughGames = 150;
constexpr int mostGamesAtOnce = 200;
constexpr int mostGames = 100'000;

bool canBeWon(const Trial& trial)
{
    return countBricks(trial.pack, trial.level()).winnable();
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
    for (int player = 0; player < Lab::playerCount; ++player) {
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
    m_resting[size_t(Rest::Hidden)] = true;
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
    emit subjectChanged();
}

Contestant Lab::contestant(int player) const
{
    return {standardSkills()[player].name.key, m_options.skills[player]};
}

void Lab::setOptions(const Options& options)
{
    if (std::exchange(m_options, options) == options)
        return;
    QSettings settings;
    settings.remove("playtest");
    settings.setValue("playtest/games", options.games);
    for (int player = 0; player < playerCount; ++player) {
        for (const Property<Skill>& property : skillProperties()) {
            if (const double value = property.get(options.skills[player]);
                value != property.get(standardSkills()[player].skill))
                settings.setValue(keyOf(player, property), value);
        }
    }
    m_current = {m_current.trial};
    m_previous.reset();
    if (m_pinned)
        m_pinned = {m_pinned->trial};
    setPlayer(m_player);
}

std::vector<Summary> Lab::curve() const
{
    std::vector<Summary> levels;
    for (const auto& [trial, summary] : m_curve)
        levels.push_back(summary.value_or(Summary()));
    return levels;
}

void Lab::wantCurve(bool wanted)
{
    if (std::exchange(m_curveWanted, wanted) == wanted)
        return;
    followPack();
    resume();
}

void Lab::setResting(Rest reason, bool resting)
{
    if (std::exchange(m_resting[size_t(reason)], resting) == resting)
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
    Trial trial = Trial::of(m_document.pack(), m_document.level());
    const bool edited = trial != m_current.trial;
    const int step = std::exchange(m_step, m_document.step());
    if (step < 0)
        m_previous.reset();
    if (edited) {
        if (step >= 0 && step != m_step)
            m_previous = m_sandbox ? std::nullopt : std::optional(std::move(m_current));
        m_sandbox = !canBeWon(trial);
        m_current = {std::move(trial)};
    }
    followPack();
    if (edited || m_curveWanted)
        resume();
    if (edited)
        emit subjectChanged();
}

/// Keeps what is known of the levels that are still the same.
void Lab::followPack()
{
    if (!m_curveWanted)
        return;
    const Pack& pack = m_document.pack();
    const auto before = std::exchange(m_curve, {});
    for (size_t level = 0; level < pack.levels.size(); ++level) {
        Trial trial = trialFor(Trial::of(pack, pack.levels[level]), m_player);
        trial.games = std::min(trial.games, gamesForCurve);
        std::optional<Summary> known;
        // A level that is added or deleted moves the others by one.
        for (size_t near = std::max<size_t>(level, 1) - 1;
             near < std::min(level + 2, before.size()) && !known; ++near)
            known = before[near].first == trial ? before[near].second : std::nullopt;
        m_curve.emplace_back(std::move(trial), known);
    }
}

void Lab::resume()
{
    m_worker.stop();
    m_busy = std::ranges::count(m_resting, true) == 0;
    if (m_busy) {
        std::vector<Job> jobs{jobFor(m_current, false)};
        if (m_pinned)
            jobs.push_back(jobFor(*m_pinned, true));
        m_worker.start([this, jobs, curve = m_curveWanted ? m_curve : Curve()](
                           const Worker::Link& link) mutable {
            // Something of everything first.
            for (Job& job : jobs)
                refine(job, roughGames, link);
            playCurve(curve, link);
            for (Job& job : jobs)
                refine(job, mostGames, link);
            link.post([this] {
                m_busy = false;
                emit changed();
            });
        });
    }
    emit changed();
}

Lab::Job Lab::jobFor(const Variant& variant, bool pinned) const
{
    return {variant,
            pinned,
            {trialFor(variant.trial, 0), trialFor(variant.trial, 1), trialFor(variant.trial, 2)}};
}

void Lab::refine(Job& job, int most, const Worker::Link& link)
{
    if (!canBeWon(job.variant.trial))
        return;
    most = std::min(most, job.trials[0].games);
    for (int count = int(job.variant.results[0].games.size()); count < most;) {
        count = std::min(count + std::clamp(2 * count, firstGames, mostGamesAtOnce), most);
        for (int player = 0; player < playerCount; ++player) {
            Results& results = job.variant.results[player];
            if (!results.traces)
                results = Results::traced(job.trials[player]);
            if (!results.extend(job.trials[player], count, {.stop = link.stop}))
                return;
        }
        link.post([this, pinned = job.pinned, variant = job.variant] {
            (pinned ? *m_pinned : m_current) = variant;
            emit changed();
        });
    }
}

void Lab::playCurve(const Curve& curve, const Worker::Link& link)
{
    for (size_t level = 0; level < curve.size() && !link.stop.stop_requested(); ++level) {
        if (curve[level].second || !canBeWon(curve[level].first))
            continue;
        link.post([this, level, summary = playtest(curve[level].first, {.stop = link.stop})] {
            m_curve[level].second = summary;
            emit changed();
        });
    }
}

} // namespace carom
