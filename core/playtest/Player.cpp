#include "core/playtest/Player.h"

#include "core/playtest/PerfectPlayer.h"

namespace carom {
namespace {

class IdlePlayer : public Player {
public:
    Input decide(const Breakout& /*game*/) override { return {.launch = true}; }
};

} // namespace

std::span<const std::string> playerNames()
{
    static const std::vector<std::string> names{"idle", "perfect"};
    return names;
}

std::unique_ptr<Player> makePlayer(std::string_view name, uint64_t seed)
{
    if (name == "idle")
        return std::make_unique<IdlePlayer>();
    if (name == "perfect")
        return std::make_unique<PerfectPlayer>(seed);
    return nullptr;
}

} // namespace carom
