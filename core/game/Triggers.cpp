#include "core/game/Triggers.h"

#include "core/game/Game.h"
#include "core/level/GameProfile.h"

namespace carom {
namespace {

/// The fewest whole ticks that last so long.
int64_t ticksFor(double seconds)
{
    return -int64_t(std::floor(1e-6 - std::min(seconds, 1e15) * ticksPerSecond));
}

/// A timer fires at most once a tick.
int64_t tickOfRound(const TriggerCondition& timer, int64_t round)
{
    return std::max(ticksFor(timer.seconds * double(round)), round);
}

std::optional<TriggerSubject> resolve(const Pack& pack, const Level& level,
                                      const TriggerTarget& target, const Operands& takes)
{
    const TriggerSubject found{level.groupWithId(target.group), level.objectWithId(target.object),
                               tileWithKey(pack.bricks, target.brick),
                               tileWithKey(pack.powerUps, target.powerUp)};
    const bool missing = (!target.group.empty() && found.group < 0) ||
                         (!target.object.empty() && found.object < 0) ||
                         (target.brick != 0 && found.brick == noTile) ||
                         (target.powerUp != 0 && found.powerUp == noTile);
    if (missing || (takes.needsTarget && found == TriggerSubject()) ||
        (takes.needsField && !profileOf(pack.settingsOf(level).mode).hasDropsAndObjects))
        return std::nullopt;
    return found;
}

} // namespace

Triggers::Triggers(const Pack& pack, const Level& level) : m_states(level.triggers.size())
{
    constexpr int64_t mostRoom = 256;
    if (empty())
        return;
    std::vector<Rule> rules;
    int waiting = 0;
    for (const Trigger& trigger : level.triggers) {
        const int64_t delay = ticksFor(trigger.delay);
        Rule rule{
            trigger, resolve(pack, level, trigger.when.target, operandsOf(trigger.when.event)),
            {},      delay,
            waiting, trigger.repeat ? int(std::min(delay + 1, mostRoom)) : 1};
        for (const TriggerAction& action : trigger.actions)
            rule.targets.push_back(resolve(pack, level, action.target, operandsOf(action.type)));
        waiting += rule.room;
        rules.push_back(std::move(rule));
    }
    m_rules = Shared(std::move(rules));
    m_waiting.resize(size_t(waiting));
    if (anyActionIs(level.triggers, ActionType::Set))
        m_set.resize(settingsTable().size());
    m_nextTick = 0;
}

/// One that names nothing is about any brick, or any power-up.
bool Triggers::Rule::isAbout(const TriggerSubject& other) const
{
    return subject && subject->object == other.object &&
           (subject->group < 0 || subject->group == other.group) &&
           (subject->brick == noTile || subject->brick == other.brick) &&
           (subject->powerUp == noTile || subject->powerUp == other.powerUp);
}

void Triggers::match(TriggerEvent event, const TriggerSubject& subject)
{
    for (int trigger = 0; trigger < size(); ++trigger) {
        const Rule& rule = (*m_rules)[trigger];
        const TriggerEvent awaited = rule.info.when.event;
        const bool counts = awaited == TriggerEvent::Cleared || awaited == TriggerEvent::BricksLeft;
        if ((counts ? TriggerEvent::Break : awaited) == event && !m_states[trigger].spent &&
            rule.isAbout(subject)) {
            ++m_states[trigger].causes;
            m_nextTick = 0;
        }
    }
}

bool Triggers::awaits(TriggerEvent event, const TriggerSubject& subject) const
{
    const auto helps = [](const TriggerAction& action) {
        return operandsOf(action.type).group || action.type == ActionType::Win;
    };
    for (int trigger = 0; trigger < size(); ++trigger) {
        const Rule& rule = (*m_rules)[trigger];
        if (rule.info.when.event == event && !m_states[trigger].spent && rule.isAbout(subject) &&
            rule.subject != TriggerSubject() && std::ranges::any_of(rule.info.actions, helps))
            return true;
    }
    return false;
}

void Triggers::run(Game& game)
{
    // All are looked at before any acts, so what one causes waits for the next tick.
    m_nextTick = never;
    for (int trigger = 0; trigger < size(); ++trigger) {
        const Rule& rule = (*m_rules)[trigger];
        State& state = m_states[trigger];
        if (const int64_t causes = state.spent || !rule.subject ? 0 : takeCauses(game, trigger);
            causes > 0) {
            enqueue(trigger, {game.tick() + rule.delayTicks, rule.info.repeat ? causes : 1});
            state.spent = !rule.info.repeat;
        }
    }
    int repeatsLeft = mostRepeatsATick;
    for (int trigger = 0; trigger < size(); ++trigger) {
        for (bool again = false;
             game.running() && (!again || repeatsLeft > 0) && dequeue(trigger, game.tick());
             again = true) {
            repeatsLeft -= again ? 1 : 0;
            act(game, trigger);
        }
    }
    for (int trigger = 0; trigger < size(); ++trigger)
        m_nextTick = std::min(m_nextTick, nextTickOf(game, trigger));
}

int64_t Triggers::takeCauses(const Game& game, int trigger)
{
    const Rule& rule = (*m_rules)[trigger];
    const TriggerCondition& when = rule.info.when;
    const int group = rule.subject->group;
    State& state = m_states[trigger];
    const int64_t noted = std::exchange(state.causes, 0);
    const auto begins = [&](bool holds) {
        return !std::exchange(state.held, holds) && holds ? 1 : 0;
    };
    switch (when.event) {
    case TriggerEvent::Time:
        if (game.tick() < tickOfRound(when, state.rounds + 1))
            return 0;
        ++state.rounds;
        return 1;
    case TriggerEvent::Arrived: {
        const int64_t arrivals =
            game.groups().track(group).arrivalsBy(game.groups().clockAt(group, game.tickTime()));
        const int64_t fresh = std::max<int64_t>(arrivals - state.rounds, 0);
        state.rounds += fresh;
        return fresh;
    }
    case TriggerEvent::BricksLeft: return begins(game.bricks().breakableLeft() <= when.count);
    // One that starts with nothing to break is cleared only once something has gone.
    case TriggerEvent::Cleared:
        return begins(game.bricks().breakableLeftIn(group) == 0 && (noted > 0 || state.held));
    default: return noted;
    }
}

void Triggers::enqueue(int trigger, Firings firings)
{
    constexpr int64_t mostCounted = 1'000'000;
    const Rule& rule = (*m_rules)[trigger];
    int& waiting = m_states[trigger].waiting;
    // Without room they join the last, and so come early and not never.
    if (waiting < rule.room)
        m_waiting[rule.firstWaiting + waiting++] = {firings.tick, 0};
    int64_t& count = m_waiting[rule.firstWaiting + waiting - 1].count;
    count = std::min(count + firings.count, mostCounted);
}

bool Triggers::dequeue(int trigger, int64_t tick)
{
    int& waiting = m_states[trigger].waiting;
    const auto oldest = m_waiting.begin() + (*m_rules)[trigger].firstWaiting;
    if (waiting == 0 || oldest->tick > tick)
        return false;
    if (--oldest->count == 0)
        std::rotate(oldest, oldest + 1, oldest + waiting--);
    return true;
}

void Triggers::act(Game& game, int trigger)
{
    const Rule& rule = (*m_rules)[trigger];
    m_states[trigger].lastRun = game.tick();
    game.m_events.add({.type = EventType::Trigger, .time = game.tickTime(), .trigger = trigger});
    for (int index = 0; index < std::ssize(rule.targets) && game.running(); ++index) {
        const TriggerAction& action = rule.info.actions[index];
        switch (action.type) {
        case ActionType::Set:
            if (action.setting && action.setting->live)
                set(game, *action.setting, action.value);
            break;
        case ActionType::Say:
            m_saying = {trigger, index, game.tick() + ticksFor(action.seconds)};
            break;
        case ActionType::Win: game.end(Outcome::Won, game.tickTime()); break;
        case ActionType::Lose: game.end(Outcome::Lost, game.tickTime()); break;
        default:
            if (rule.targets[index])
                game.perform(action.type, *rule.targets[index]);
        }
    }
    if (!game.running())
        m_decider = trigger;
}

/// One end of a range of angles pushes the other along.
void Triggers::set(Game& game, const Setting& row, double value)
{
    const Settings before = game.m_settings;
    const auto keep = [&](const Setting& changed) {
        changed.set(game.m_settings, value);
        m_set[size_t(&changed - settingsTable().data())] = value;
    };
    keep(row);
    for (const AngleRange& range : angleRanges()) {
        if (range.min->get(game.m_settings) > range.max->get(game.m_settings))
            keep(range.min == &row ? *range.max : *range.min);
    }
    ++game.m_retunings;
    game.followSettings(before);
}

void Triggers::restore(Settings& settings) const
{
    for (size_t row = 0; row < m_set.size(); ++row) {
        if (m_set[row])
            settingsTable()[row].set(settings, *m_set[row]);
    }
    for (const AngleRange& range : m_set.empty() ? std::span<const AngleRange>() : angleRanges())
        range.max->set(settings, std::max(range.min->get(settings), range.max->get(settings)));
}

int64_t Triggers::nextTickOf(const Game& game, int trigger) const
{
    const Rule& rule = (*m_rules)[trigger];
    const State& state = m_states[trigger];
    const int64_t queued = state.waiting > 0 ? m_waiting[rule.firstWaiting].tick : never;
    if (state.spent || !rule.subject)
        return queued;
    if (rule.info.when.event == TriggerEvent::Time)
        return std::min(queued, tickOfRound(rule.info.when, state.rounds + 1));
    const int group = rule.subject->group;
    if (rule.info.when.event != TriggerEvent::Arrived || !game.groups().running(group))
        return queued;
    const auto arrival = game.groups().track(group).arrivalAfter(state.rounds);
    const double clock = game.groups().clockAt(group, game.tickTime());
    return arrival ? std::min(queued, game.tick() + ticksFor(*arrival - clock)) : queued;
}

std::string_view Triggers::saying(int64_t tick) const
{
    return tick < m_saying.until
               ? std::string_view(info(m_saying.trigger).actions[m_saying.action].text)
               : std::string_view();
}

void Triggers::addTo(StateHash& hash) const
{
    for (int trigger = 0; trigger < size(); ++trigger) {
        const State& state = m_states[trigger];
        hash.add(state.causes, state.rounds, state.lastRun, state.spent, state.held);
        for (const Firings& firings : std::span(m_waiting).subspan(
                 size_t((*m_rules)[trigger].firstWaiting), size_t(state.waiting)))
            hash.add(firings.tick, firings.count);
    }
    // Not by row, so that a new setting changes no hash.
    for (const std::optional<double>& value : m_set) {
        if (value)
            hash.add(*value);
    }
}

} // namespace carom
