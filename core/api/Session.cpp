#include "core/api/Session.h"

#include "core/edits/SettingEdits.h"

namespace carom {

Session::Session(Replay start) : m_game(start.newGame())
{
    if (start.ticks() > 0 || !start.changes.empty()) {
        m_record = start;
        m_record->applyChanges(*m_game);
        m_bare = false;
        for (const Replay::Change& change : start.changes)
            m_tuning = change.tuning ? Shared(*change.tuning) : m_tuning;
        start.inputs = {};
        start.changes = {};
        start.hashes = {};
    }
    m_start = Shared(std::move(start));
}

Session::Session(const Session& other)
    : m_game(other.m_game->clone()), m_bare(!other.m_record), m_start(other.m_start),
      m_tuning(other.m_tuning), m_record(other.m_record), m_changed(other.m_changed),
      m_divergedAt(other.m_divergedAt)
{
    if (other.m_player)
        setPlayer(other.m_playerName);
}

void Session::set(const Setting& setting, double value)
{
    Pack tuning = m_tuning ? *m_tuning : pack();
    changeSetting(tuning, 0, setting, value, Scope::Level);
    m_tuning = Shared(tuning);
    change({.tuning = std::move(tuning)});
}

void Session::change(Replay::Change change)
{
    change.tick = m_game->tick();
    if (m_record && (m_record->changes.empty() || m_record->changes.back().tick < change.tick))
        m_record->lastHash = m_game->hash();
    change.applyTo(*m_game);
    if (m_record)
        m_record->changes.push_back(std::move(change));
    else
        m_changed = true;
}

void Session::setPlayer(const std::string& name)
{
    m_playerName = name;
    m_player = makePlayer(name, m_game->settings().mode, m_start->seed);
    m_bare = !m_player && !m_record && !m_show;
}

void Session::startRecording()
{
    if (!m_record)
        m_record = *m_start;
    m_bare = false;
}

std::optional<Replay> Session::replay() const
{
    std::optional<Replay> whole = m_record;
    // The last hash is from before any change at the last tick.
    if (whole && m_game->tick() == whole->ticks() && m_divergedAt == 0 &&
        (whole->changes.empty() || whole->changes.back().tick < m_game->tick()))
        whole->lastHash = m_game->hash();
    return whole;
}

Show& Session::show()
{
    m_bare = false;
    return m_show ? *m_show : m_show.emplace(*m_game);
}

void Session::stepWithAll(const Input& input)
{
    if (m_show)
        m_show->age(tickSeconds);
    if (!running())
        m_game->step({});
    else if (m_show)
        m_show->follow(*m_game, [&] { play(input); });
    else
        play(input);
}

void Session::play(const Input& input)
{
    if (replaying()) {
        playRecorded();
        return;
    }
    const Input played = m_player ? m_player->decide(*m_game) : input;
    m_game->step(played);
    if (m_record)
        m_record->addTick(played, *m_game);
}

void Session::playRecorded()
{
    m_game->step(m_record->inputAt(m_game->tick()));
    if (m_divergedAt == 0 &&
        (m_record->contradicts(*m_game) || (!replaying() && !m_record->endsLike(*m_game))))
        m_divergedAt = m_game->tick();
    m_record->applyChanges(*m_game);
}

} // namespace carom
