#include "core/players/Player.h"

#include "core/players/PlayerList.h"

namespace carom {
namespace {

class IdlePlayer : public Player {
public:
    Input decide(const Game& /*game*/) override { return {.launch = true}; }

    void playOn(Game& game, int64_t until) override
    {
        Glide hand{.launch = true};
        game.advance(hand, until);
    }
};

} // namespace

void Player::playOn(Game& game, int64_t until)
{
    while (game.outcome() == Outcome::Running && game.tick() < until) {
        game.step(decide(game));
        if (!game.events().empty())
            return;
    }
}

std::span<const std::string> playerNames()
{
    static const std::vector<std::string> names{"idle", "perfect", "expert", "casual", "novice"};
    return names;
}

std::unique_ptr<Player> makePlayer(std::string_view name, GameMode mode, uint64_t seed)
{
    if (name == "idle")
        return std::make_unique<IdlePlayer>();
    if (name == "perfect")
        return makePerfectPlayer(mode, seed);
    for (const NamedSkill& standard : standardSkills()) {
        if (name == standard.name.key)
            return makeSkilledPlayer(mode, standard.skill, seed);
    }
    return nullptr;
}

std::unique_ptr<Player> Contestant::make(GameMode mode, uint64_t seed) const
{
    return skill ? makeSkilledPlayer(mode, *skill, seed) : makePlayer(name, mode, seed);
}

} // namespace carom
