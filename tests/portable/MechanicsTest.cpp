#include "core/game/replay/Recording.h"
#include "tests/portable/Observed.h"
#include "tests/portable/Portable.h"

#include <functional>
#include <set>

using namespace carom;
using namespace carom::test;

namespace {

const std::string folder = "tests/portable/mechanics/";

/// Its replay is `name`. If that goes the same way after `leaveOut`, it does not test it.
struct Mechanic {
    std::string name;
    std::function<void(Pack&)> leaveOut;
};

template <typename Owner>
void reset(std::vector<Owner>& owners, const Property<Owner>& property)
{
    for (Owner& owner : owners)
        property.set(owner, property.defaultValue);
}

void addEffects(std::vector<Mechanic>& all)
{
    for (int effect = 0; effect < std::ssize(effectProperty().choices); ++effect) {
        all.push_back(
            {"effects/" + std::string(effectProperty().choices[effect].key), [effect](Pack& pack) {
                 for (PowerUp& powerUp : pack.powerUps) {
                     if (powerUp.effect == Effect(effect)) {
                         powerUp.effect = Effect::Points;
                         powerUp.amount = 0;
                     }
                 }
             }});
    }
    for (const Property<PowerUp>& option : powerUpOptions())
        all.push_back({"options/" + option.key, [&](Pack& pack) { reset(pack.powerUps, option); }});
}

void addBrickTraits(std::vector<Mechanic>& all)
{
    std::vector<Mechanic> traits{{"grows", [](Pack& pack) { pack.bricks.back().grows.clear(); }},
                                 {"bounce", [](Pack& pack) { pack.bricks.back().bounce.reset(); }}};
    for (const Property<BrickKind>& trait : brickProperties()) {
        if (trait.key != "pattern")
            traits.push_back({trait.key, [&](Pack& pack) { reset(pack.bricks, trait); }});
    }
    // A tower takes no notice of these, and its replays hold it to that.
    const std::set<std::string> notInTowers{"pierceable", "explodes", "blastDelay",
                                            "grows",      "bounce",   "shape"};
    for (const auto& [key, leaveOut] : traits) {
        all.push_back({"bricks/" + key, leaveOut});
        all.push_back({"towers/" + key, notInTowers.contains(key) ? nullptr : leaveOut});
    }
}

void addObjects(std::vector<Mechanic>& all)
{
    for (int type = 0; type < std::ssize(objectTypeProperty().choices); ++type) {
        const std::string name = "objects/" + std::string(objectTypeProperty().choices[type].key);
        for (const Property<FieldObject>& property : objectProperties(ObjectType(type)))
            all.push_back({property.sinceVersion == 1 ? name : "objects/" + property.key,
                           [&](Pack& pack) { reset(pack.levels[0].objects, property); }});
    }
    all.push_back({"objects/floater", [](Pack& pack) { pack.levels[0].objects[0].path.clear(); }});
    all.push_back({"towers/dropsAndObjects"});
}

void addMotion(std::vector<Mechanic>& all)
{
    for (const Property<BrickGroup>& property : groupProperties())
        all.push_back(
            {"motion/groups", [&](Pack& pack) { reset(pack.levels[0].groups, property); }});
    const auto without = [](auto isMeant) {
        return [isMeant](Pack& pack) { std::erase_if(pack.levels[0].triggers, isMeant); };
    };
    for (int event = 0; event < std::ssize(triggerEventProperty().choices); ++event)
        all.push_back({"motion/triggers", without([event](const Trigger& trigger) {
                           return trigger.when.event == TriggerEvent(event);
                       })});
    for (int type = 0; type < int(ActionType::Lose); ++type)
        all.push_back({"motion/triggers", without([type](const Trigger& trigger) {
                           return anyActionIs({&trigger, 1}, ActionType(type));
                       })});
    all.push_back({"towers/triggers", without([](const Trigger& /*trigger*/) { return true; })});
}

void addRules(std::vector<Mechanic>& all)
{
    const auto add = [&](const char* name, std::initializer_list<const char*> keys) {
        for (const char* key : keys)
            all.push_back({name, [key](Pack& pack) { pack.defaults.erase(&setting(key)); }});
    };
    add("rules/gravity", {"gravity.x", "gravity.y"});
    add("rules/acceleration", {"ball.acceleration", "paddle.maxSpeed", "paddle.acceleration"});
    add("rules/bounces", {"bounce.sideWalls.mode", "bounce.bricks.mode", "bounce.paddle.mode"});
    add("rules/nudge", {"rules.stallSeconds"});
    add("rules/lives", {"rules.lives"});
    add("towers/smash", {"helix.smashAfter"});
    add("towers/fixedBounce", {"helix.bounce"});
    all.push_back({"rules/paddlePath", [](Pack& pack) { pack.paddlePath.clear(); }});
    all.push_back({"towers/spin", [](Pack& pack) { pack.spin.clear(); }});
}

} // namespace

/// Plays a replay of each mechanic. Their inputs are scripted, so no player has a part in them.
int main()
{
    std::vector<Mechanic> mechanics;
    addEffects(mechanics);
    addBrickTraits(mechanics);
    addObjects(mechanics);
    addMotion(mechanics);
    addRules(mechanics);

    const std::string courses = bytesOf(folder + "courses.txt");
    std::string faults;
    for (const auto& [name, leaveOut] : mechanics) {
        Replay replay = replayAt(folder + name + ".replay");
        Recording recording(replay);
        recording.seek(recording.length());
        if (const auto tick = recording.divergence())
            faults += name + " has diverged by tick " + std::to_string(*tick) + '\n';

        const uint64_t course = courseOf(replay);
        if (const std::string line = name + ' ' + std::to_string(course) + '\n';
            courses.find(line) == std::string::npos)
            faults += "courses.txt has no line: " + line;

        // A game that meets no fault goes the same way under every version of the rules.
        replay.rulesVersion = currentRulesVersion;
        if (courseOf(replay) != course)
            faults += name + " goes another way under today's rules\n";

        if (leaveOut) {
            leaveOut(replay.pack);
            if (courseOf(replay) == course)
                faults += name + " goes the same way without what it is to test\n";
        }
    }
    require(faults.empty(), faults);
}
