#include "core/game/replay/Recording.h"

namespace carom {
namespace {

/// A checkpoint holds all bricks, so a large level or a long game gets them farther apart.
constexpr size_t mostCheckpoints = 512;
constexpr size_t mostCellsKept = 20'000'000;

} // namespace

Recording::Recording(const Game& start, Replay replay)
    : m_replay(std::move(replay)), m_game(start.clone()), m_lastHashKnown(length() > 0)
{
    m_checkpoints.push_back(start.clone());
    for (const Replay::Change& change : m_replay.changes) {
        if (change.tuning && (m_moments.empty() || m_moments.back().tick < change.tick))
            m_moments.push_back({change.tick, Moment::Kind::Tuning, 0});
    }
    m_replay.applyChanges(*m_game);
}

Replay Recording::replay() const
{
    Replay whole = m_replay;
    if (!m_lastHashKnown)
        whole.lastHash = gameAt(length())->hash();
    return whole;
}

const Pack& Recording::tuning() const
{
    const Pack* last = &m_replay.pack;
    for (const Replay::Change& change : m_replay.changes)
        last = change.tuning && change.tick <= m_game->tick() ? &*change.tuning : last;
    return *last;
}

void Recording::step(const Input& input)
{
    if (m_game->outcome() != Outcome::Running)
        return;
    dropFuture();
    m_game->step(input);
    m_replay.addTick(input, *m_game);
    keepCheckpoint();
    keepMoments();
}

void Recording::change(Replay::Change change)
{
    dropFuture();
    change.tick = m_game->tick();
    change.applyTo(*m_game);
    if (change.tuning)
        keepMoment(Moment::Kind::Tuning, 0);
    m_replay.changes.push_back(std::move(change));
}

void Recording::replayStep()
{
    if (atEnd())
        return;
    m_game->step(inputAt(m_game->tick()));
    const int64_t tick = m_game->tick();
    if (m_replay.contradicts(*m_game) ||
        (atEnd() && m_lastHashKnown && !m_replay.endsLike(*m_game)))
        m_divergence = std::min(m_divergence.value_or(tick), tick);
    keepCheckpoint();
    keepMoments();
    m_replay.applyChanges(*m_game);
}

void Recording::seek(int64_t tick)
{
    tick = std::clamp<int64_t>(tick, 0, length());
    const Game& nearest =
        *m_checkpoints[std::min(size_t(tick / m_spacing), m_checkpoints.size() - 1)];
    if (tick < m_game->tick() || nearest.tick() > m_game->tick()) {
        m_game = nearest.clone();
        m_replay.applyChanges(*m_game);
    }
    while (m_game->tick() < tick && !atEnd())
        replayStep();
}

std::unique_ptr<Game> Recording::gameAt(int64_t tick) const
{
    auto game =
        m_checkpoints[std::min(size_t(tick / m_spacing), m_checkpoints.size() - 1)]->clone();
    while (game->tick() < tick && game->outcome() == Outcome::Running) {
        m_replay.applyChanges(*game);
        game->step(inputAt(game->tick()));
    }
    return game;
}

void Recording::dropFuture()
{
    m_lastHashKnown = false;
    const int64_t now = m_game->tick();
    if (now == length())
        return;
    std::vector<Replay::Run>& runs = m_replay.inputs;
    runs.erase(now == 0 ? runs.begin()
                        : std::ranges::lower_bound(runs, now, {}, &Replay::Run::end) + 1,
               runs.end());
    if (!runs.empty())
        runs.back().end = now;
    std::erase_if(m_replay.changes,
                  [&](const Replay::Change& change) { return change.tick > now; });
    std::erase_if(m_moments, [&](const Moment& moment) { return moment.tick > now; });
    m_replay.hashes.resize(now / ticksPerSecond);
    m_checkpoints.resize(now / m_spacing + 1);
}

void Recording::keepCheckpoint()
{
    if (m_game->tick() != std::ssize(m_checkpoints) * m_spacing)
        return;
    m_checkpoints.push_back(m_game->clone());
    if (m_checkpoints.size() > mostCheckpoints ||
        m_checkpoints.size() * m_game->bricks().allTiles().size() > mostCellsKept) {
        m_spacing *= 2;
        std::erase_if(m_checkpoints,
                      [&](const auto& kept) { return kept->tick() % m_spacing != 0; });
    }
}

void Recording::keepMoments()
{
    for (const Event& event : m_game->events()) {
        if (event.type == EventType::LifeLost)
            keepMoment(Moment::Kind::LifeLost, 0);
        else if (event.type == EventType::Catch)
            keepMoment(Moment::Kind::Catch, event.powerUp);
        else if (event.type == EventType::Trigger)
            keepMoment(Moment::Kind::Trigger, event.trigger);
    }
}

void Recording::keepMoment(Moment::Kind kind, int number)
{
    const auto now = std::ranges::equal_range(m_moments, m_game->tick(), {}, &Moment::tick);
    if (std::ranges::find(now, kind, &Moment::kind) == now.end())
        m_moments.insert(now.end(), {m_game->tick(), kind, number});
}

} // namespace carom
