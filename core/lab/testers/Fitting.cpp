#include "core/lab/testers/Fitting.h"

#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/lab/Playing.h"
#include "core/lab/Regression.h"
#include "core/lab/testers/Habits.h"
#include "core/lab/testers/RecordedPlayer.h"
#include "core/players/Scatter.h"

#include <cmath>

namespace carom {
namespace {

constexpr int leastReturns = 20;
constexpr size_t heldOutEvery = 5;
/// Of each round's skills about the last estimate, as a share of their roots.
constexpr std::array spreads{0.25, 0.16, 0.11, 0.08};
constexpr int skillsARound = 72;
/// That each of them plays.
constexpr double secondsASkill = 2500;
constexpr size_t mostGamesASkill = 100;

using Games = std::vector<const TesterGame*>;

/// Those of each mode, one after the other.
class AllHabits {
public:
    void watch(Game& game, Player& player, double seconds)
    {
        m_byMode[game.settings().mode].watch(game, player, seconds);
    }
    void watch(const TesterGame& played)
    {
        RecordedPlayer player(played.play);
        watch(*played.newGame(*played.level), player, player.seconds());
    }
    int returns() const
    {
        int count = 0;
        for (const auto& [mode, habits] : m_byMode)
            count += habits.returns();
        return count;
    }
    /// Of the modes that `model` has.
    std::vector<double> measures(const AllHabits& model) const
    {
        std::vector<double> all;
        for (const auto& entry : model.m_byMode)
            std::ranges::copy(
                (m_byMode.contains(entry.first) ? m_byMode.at(entry.first) : Habits()).measures(),
                std::back_inserter(all));
        return all;
    }

private:
    std::map<GameMode, Habits> m_byMode;
};

/// A game of the same level with other chances.
std::unique_ptr<Game> gameLike(const TesterGame& played, uint64_t seed)
{
    TesterGame other{played.level, 0, played.difficulty};
    other.play.seed = seed;
    other.play.carriedLives = played.play.carriedLives;
    return other.newGame(*played.level);
}

/// An even share of them, which is quick to play again and again.
Games sampleOf(const Games& games)
{
    double seconds = 0;
    for (const TesterGame* game : games)
        seconds += RecordedPlayer(game->play).seconds();
    const auto count = std::clamp(size_t(double(games.size()) * secondsASkill / seconds), size_t{8},
                                  mostGamesASkill);
    Random random(1);
    Games sample;
    for (size_t index = 0; index < count; ++index)
        sample.push_back(games[size_t((double(index) + random.between(0, 1)) *
                                      double(games.size()) / double(count))]);
    return sample;
}

/// Lets many skills play, and learns from them how to tell skills by habits.
class Learner {
public:
    Learner(const Games& games, const AllHabits& observed, uint64_t seed)
        : m_games(sampleOf(games)), m_observed(observed), m_seed(seed), m_random(seed)
    {
        for (const TesterGame* game : games)
            m_seconds = std::max(m_seconds, RecordedPlayer(game->play).seconds());
    }

    bool playRound(const Skill& centre, double spread, const Effort& effort)
    {
        // The round before last was too far off to be linear.
        const auto stale = std::max<ptrdiff_t>(std::ssize(m_skills) - skillsARound, 0);
        m_skills.erase(m_skills.begin(), m_skills.begin() + stale);
        m_measures.erase(m_measures.begin(), m_measures.begin() + stale);
        const int first = int(m_skills.size());
        for (int index = 0; index < skillsARound; ++index) {
            Skill& skill = m_skills.emplace_back();
            for (const Property<Skill>& property : skillProperties()) {
                const double root = std::sqrt(property.get(centre)) +
                                    spread * std::sqrt(property.defaultValue) * scatter(m_random);
                property.set(skill, property.nearest(root * std::abs(root)));
            }
        }
        m_measures.resize(m_skills.size());
        m_seed += m_skills.size() * mostGamesASkill;
        return playEach(first, int(m_skills.size()), effort, [&](int index, int /*job*/) {
            AllHabits habits;
            for (uint64_t seed = m_seed + index * mostGamesASkill;
                 const TesterGame* played : m_games) {
                const auto game = gameLike(*played, ++seed);
                habits.watch(*game,
                             *Contestant{"", m_skills[index]}.make(game->settings().mode, seed),
                             m_seconds);
            }
            m_measures[index] = habits.measures(m_observed);
        });
    }

    Skill skillOf(const AllHabits& habits) const
    {
        Skill found;
        for (const Property<Skill>& property : skillProperties()) {
            std::vector<double> roots;
            std::ranges::transform(m_skills, std::back_inserter(roots), [&](const Skill& skill) {
                return std::sqrt(property.get(skill));
            });
            // A habit that no skill comes near must not decide everything.
            const double root =
                Regression(m_measures, roots, 0.004).at(habits.measures(m_observed), 3);
            property.set(found,
                         property.nearest(std::floor(root * std::abs(root) * 1e4 + 0.5) / 1e4));
        }
        return found;
    }

private:
    Games m_games;
    const AllHabits& m_observed;
    uint64_t m_seed;
    Random m_random;
    double m_seconds = 1;
    std::vector<Skill> m_skills;
    std::vector<std::vector<double>> m_measures;
};

Fitted::Check checkOn(const Games& games, const Skill& skill, uint64_t seed, const Effort& effort)
{
    const size_t tries = std::clamp<size_t>(1000 / games.size(), 10, 200);
    const double seconds = Trial().seconds;
    const auto count = double(games.size());
    Fitted::Check check{int(games.size())};
    for (const TesterGame* played : games) {
        const auto summaryBy = [&](const Contestant& player) {
            std::vector<GameRecord> records(tries);
            playEach(0, int(tries), {effort.jobs, effort.stop}, [&](int index, int /*job*/) {
                records[index] = playGame(*gameLike(*played, seed + index), player, seed + index,
                                          seconds, nullptr, effort.stop);
            });
            return Summary::of(records);
        };
        RecordedPlayer player(played->play);
        const GameRecord real = playGame(*played->newGame(*played->level), player, 0,
                                         player.seconds(), nullptr, effort.stop);
        const double won = real.outcome == Outcome::Won ? 1 : 0;
        const Summary fitted = summaryBy({"", skill});
        const double casual = summaryBy({}).winRate();
        seed += tries;
        check.winRate += won / count;
        check.predictedWinRate += fitted.winRate() / count;
        check.livesLost += real.livesLost / count;
        check.predictedLivesLost += fitted.meanLivesLost / count;
        check.brier += (fitted.winRate() - won) * (fitted.winRate() - won) / count;
        check.casualBrier += (casual - won) * (casual - won) / count;
    }
    return check;
}

} // namespace

Result<Fitted> fitPlayer(std::span<const TesterGame> games, uint64_t seed, const Effort& effort)
{
    Games taught;
    Games heldOut;
    AllHabits ofTaught;
    AllHabits ofAll;
    Random random(seed);
    for (size_t index = 0, chosen = 0; index < games.size() && !effort.stop.stop_requested();
         ++index) {
        // One of each five, but not always the same, or it might always be of one level.
        chosen = index % heldOutEvery == 0 ? index + random.below(heldOutEvery) : chosen;
        const bool held = index == chosen && games.size() >= heldOutEvery;
        (held ? heldOut : taught).push_back(&games[index]);
        ofAll.watch(games[index]);
        if (!held)
            ofTaught.watch(games[index]);
    }
    if (ofAll.returns() < leastReturns)
        return failure(
            "too-few",
            {CAROM_TR("the games have %1 returns of the ball, and a fit takes at least %2"),
             {std::to_string(ofAll.returns()), std::to_string(leastReturns)}});

    Learner learner(taught, ofAll, seed);
    Skill skill = casualSkill;
    for (const double spread : spreads) {
        if (!learner.playRound(skill, spread, {effort.jobs, effort.stop}))
            return failure("stopped", {CAROM_TR("it was stopped")});
        skill = learner.skillOf(ofTaught);
    }
    Fitted fitted{learner.skillOf(ofAll), int(games.size()), ofAll.returns()};
    if (!heldOut.empty())
        fitted.heldOut = checkOn(heldOut, skill, seed, effort);
    return fitted;
}

Result<void> checkPlayerName(const std::string& name)
{
    if (trimmed(name).empty() || std::ranges::count(playerNames(), lowerCase(name)) > 0)
        return failure("bad-value",
                       {CAROM_TR("a player needs a name that none of Carom's own has")});
    return {};
}

} // namespace carom
