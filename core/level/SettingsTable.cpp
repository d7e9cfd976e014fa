#include "core/level/SettingsTable.h"

#include <algorithm>
#include <stdexcept>

namespace carom {
namespace {

constexpr const char* units = CAROM_TR("u");
constexpr const char* speed = CAROM_TR("u/s");
constexpr const char* acceleration = CAROM_TR("u/s²");
constexpr const char* degreesASecond = CAROM_TR("°/s");
constexpr const char* seconds = CAROM_TR("s");
constexpr double largest = 10'000;
constexpr double smallest = 0.01;
constexpr double fastest = 2000;

enum class Acts { AtRestart, AtOnce };

PropertyInfo number(const char* label, double value, const char* unit, Interval range,
                    Interval usualRange, const char* help)
{
    return {.label = label,
            .help = help,
            .unit = unit,
            .defaultValue = value,
            .range = range,
            .usualRange = usualRange};
}

PropertyInfo angle(const char* label, double value, const char* help)
{
    return number(label, value, "°", {0, 89}, {0, 89}, help);
}

PropertyInfo flag(const char* label, bool value, const char* help)
{
    return {.label = label, .help = help, .defaultValue = value ? 1.0 : 0.0};
}

template <typename Enum>
PropertyInfo choice(const char* label, Enum value, std::vector<Choice> choices, const char* help)
{
    return {
        .label = label, .help = help, .defaultValue = double(value), .choices = std::move(choices)};
}

class TableBuilder {
public:
    /// The rows that follow are for this game alone, but for those that are then `shared`.
    void game(GameMode mode) { m_game = mode; }
    void shared() { m_rows.back().onlyFor.reset(); }
    void leftOutAtDefault() { m_rows.back().writtenAtDefault = false; }
    void zeroReads(const char* label) { m_rows.back().zeroLabel = label; }

    void group(const char* name, Acts acts)
    {
        m_group = name;
        m_acts = acts;
    }

    template <typename Access>
    void add(const char* key, Access access, PropertyInfo info, std::optional<Acts> acts = {})
    {
        m_rows.push_back({bindProperty<Settings>(key, access, std::move(info)), m_group,
                          acts.value_or(m_acts) == Acts::AtOnce, m_game});
    }

    template <typename Access>
    void addRule(const std::string& key, Access /*rule*/, const char* name, BounceRule rule)
    {
        std::vector<Choice> modes{{"mirror", CAROM_TR("Mirror")},
                                  {"clamp", CAROM_TR("Clamp")},
                                  {"random", CAROM_TR("Random")}};
        const char* help = CAROM_TR(
            "Mirror leaves at the angle of arrival, clamp pushes that angle into the range, and random draws one from the range.");
        if (rule.mode == BounceMode::Aim) {
            modes.push_back({"aim", CAROM_TR("Aim")});
            help = CAROM_TR(
                "Aim leaves at the least angle from the paddle's centre and at the greatest from its ends. Mirror, clamp and random act as on walls.");
        }
        group(name, Acts::AtOnce);
        add((key + ".mode").c_str(), [](auto& all) -> auto& { return Access{}(all).mode; },
            choice(CAROM_TR("Mode"), rule.mode, modes, help));
        add((key + ".min").c_str(), [](auto& all) -> auto& { return Access{}(all).min; },
            angle(CAROM_TR("Min angle"), rule.min,
                  CAROM_TR("The least angle from the surface's normal at which the ball leaves.")));
        add((key + ".max").c_str(), [](auto& all) -> auto& { return Access{}(all).max; },
            angle(CAROM_TR("Max angle"), rule.max,
                  CAROM_TR(
                      "The greatest angle from the surface's normal at which the ball leaves.")));
    }

    std::vector<Setting> rows() const { return m_rows; }

private:
    std::vector<Setting> m_rows;
    GameMode m_game = GameMode::Breakout;
    const char* m_group = "";
    Acts m_acts = Acts::AtRestart;
};

std::vector<Setting> buildTable()
{
    TableBuilder table;
    // clang-format off
    table.group(CAROM_TR("Field"), Acts::AtRestart);
    table.add(CAROM_MEMBER(mode), choice(CAROM_TR("Game"), GameMode::Breakout,
        {{"breakout", CAROM_TR("Breakout")}, {"helix", CAROM_TR("Helix")}},
        CAROM_TR("The game that the level is for.")));
    table.shared();
    table.add(CAROM_MEMBER(field.width), number(CAROM_TR("Width"), 28, units, {smallest, largest}, {8, 80},
        CAROM_TR("The distance between the side walls.")));
    table.add(CAROM_MEMBER(field.height), number(CAROM_TR("Height"), 24, units, {smallest, largest}, {8, 80},
        CAROM_TR("The distance from the bottom edge to the ceiling.")));
    table.add(CAROM_MEMBER(field.floor), choice(CAROM_TR("Floor"), Floor::Void,
        {{"void", CAROM_TR("Void")}, {"wall", CAROM_TR("Wall")}},
        CAROM_TR("A void takes the ball; a wall closes the box.")));
    table.add(CAROM_MEMBER(field.background), choice(CAROM_TR("Background"), Backdrop::Grid,
        {{"grid", CAROM_TR("Grid")}, {"stars", CAROM_TR("Stars")}, {"honeycomb", CAROM_TR("Honeycomb")},
            {"waves", CAROM_TR("Waves")}, {"circuit", CAROM_TR("Circuit")}},
        CAROM_TR("The built-in texture behind the field, unless the pack has a picture of its own.")));
    table.shared();
    table.add(CAROM_MEMBER(field.theme), choice(CAROM_TR("Theme"), FieldTheme::Auto,
        {{"auto", CAROM_TR("The game's own")}, {"midnight", CAROM_TR("Midnight")}, {"daylight", CAROM_TR("Daylight")},
            {"sunset", CAROM_TR("Sunset")}, {"candy", CAROM_TR("Candy")}, {"neon", CAROM_TR("Neon")},
            {"workshop", CAROM_TR("Workshop")}},
        CAROM_TR("The sky, the frame, the light and the bricks' finish.")), Acts::AtRestart);
    table.shared();
    table.leftOutAtDefault();

    table.group(CAROM_TR("Grid"), Acts::AtRestart);
    table.add(CAROM_MEMBER(grid.brickWidth), number(CAROM_TR("Brick width"), 1.9, units, {smallest, largest}, {0.2, 5},
        CAROM_TR("The width of every brick.")));
    table.add(CAROM_MEMBER(grid.brickHeight), number(CAROM_TR("Brick height"), 0.9, units, {smallest, largest}, {0.2, 5},
        CAROM_TR("The height of every brick.")));
    table.add(CAROM_MEMBER(grid.padding), number(CAROM_TR("Padding"), 0.1, units, {0, largest}, {0, 2},
        CAROM_TR("The gap between neighbouring bricks.")));
    table.add(CAROM_MEMBER(grid.offsetLeft), number(CAROM_TR("Left offset"), 0.05, units, {-largest, largest}, {0, 14},
        CAROM_TR("From the left wall to the first column.")));
    table.add(CAROM_MEMBER(grid.offsetTop), number(CAROM_TR("Top offset"), 2, units, {-largest, largest}, {0, 14},
        CAROM_TR("From the ceiling to the first row.")));

    table.group(CAROM_TR("Ball"), Acts::AtOnce);
    table.add(CAROM_MEMBER(ball.radius), number(CAROM_TR("Radius"), 0.3, units, {smallest, 10}, {0.1, 1.5},
        CAROM_TR("Half the ball's width.")), Acts::AtRestart);
    table.shared();
    table.add(CAROM_MEMBER(ball.speed), number(CAROM_TR("Speed"), 14, speed, {0, fastest}, {2, 60},
        CAROM_TR("The ball's speed at launch and off the paddle.")));
    table.add(CAROM_MEMBER(ball.acceleration), number(CAROM_TR("Acceleration"), 0, acceleration, {0, fastest}, {0, 2},
        CAROM_TR("Speed gained in each second of play. A new life starts at the plain speed again.")));
    table.add(CAROM_MEMBER(ball.maxSpeed), number(CAROM_TR("Top speed"), 40, speed, {smallest, fastest}, {2, 100},
        CAROM_TR("The ball never goes faster, not even under gravity.")));
    table.add(CAROM_MEMBER(ball.launch.min), angle(CAROM_TR("Min launch"), 15,
        CAROM_TR("The least angle from straight up at which the ball is launched, to a random side.")));
    table.add(CAROM_MEMBER(ball.launch.max), angle(CAROM_TR("Max launch"), 45,
        CAROM_TR("The greatest angle from straight up at which the ball is launched.")));
    table.add(CAROM_MEMBER(ball.takesBrickColor), flag(CAROM_TR("Takes brick colour"), true,
        CAROM_TR("The ball takes the colour of the brick that it last hit.")));

    table.group(CAROM_TR("Gravity"), Acts::AtOnce);
    table.add(CAROM_MEMBER(gravity.x), number(CAROM_TR("Sideways"), 0, acceleration, {-500, 500}, {-20, 20},
        CAROM_TR("Pulls the ball to the right, or to the left when negative.")));
    table.add(CAROM_MEMBER(gravity.y), number(CAROM_TR("Vertical"), 0, acceleration, {-500, 500}, {-20, 20},
        CAROM_TR("Pulls the ball up, or down when negative.")));

    table.addRule(CAROM_MEMBER(bounce.sideWalls), CAROM_TR("Side wall bounce"), {BounceMode::Random, 0, 60});
    table.addRule(CAROM_MEMBER(bounce.ceiling), CAROM_TR("Ceiling bounce"), {BounceMode::Random, 0, 60});
    table.addRule(CAROM_MEMBER(bounce.bricks), CAROM_TR("Brick bounce"), {BounceMode::Mirror, 0, 60});
    table.addRule(CAROM_MEMBER(bounce.objects), CAROM_TR("Object bounce"), {BounceMode::Mirror, 0, 60});
    table.addRule(CAROM_MEMBER(bounce.paddle), CAROM_TR("Paddle bounce"), {BounceMode::Aim, 5, 60});

    table.group(CAROM_TR("Paddle"), Acts::AtRestart);
    table.add(CAROM_MEMBER(paddle.enabled), flag(CAROM_TR("Has a paddle"), true,
        CAROM_TR("Without one the level is a physics sandbox; the ball launches from where the paddle would be.")));
    table.add(CAROM_MEMBER(paddle.width), number(CAROM_TR("Width"), 4, units, {smallest, largest}, {1, 12},
        CAROM_TR("The paddle's width.")));
    table.add(CAROM_MEMBER(paddle.height), number(CAROM_TR("Height"), 0.5, units, {smallest, largest}, {0.1, 2},
        CAROM_TR("The paddle's thickness.")));
    table.add(CAROM_MEMBER(paddle.y), number(CAROM_TR("Position"), 1.5, units, {0, largest}, {0.5, 12},
        CAROM_TR("The height of the paddle's centre over the bottom edge.")));
    table.add(CAROM_MEMBER(paddle.maxSpeed), number(CAROM_TR("Top speed"), 0, speed, {0, 100 * largest}, {0, 120},
        CAROM_TR("How fast the paddle can move; 0 is no limit.")), Acts::AtOnce);
    table.zeroReads(CAROM_TR("No limit"));
    table.add(CAROM_MEMBER(paddle.acceleration), number(CAROM_TR("Acceleration"), 0, acceleration, {0, 100 * largest}, {0, 800},
        CAROM_TR("How quickly the paddle gains and loses speed; 0 is no limit.")), Acts::AtOnce);
    table.zeroReads(CAROM_TR("No limit"));

    table.group(CAROM_TR("Rules"), Acts::AtOnce);
    table.add(CAROM_MEMBER(rules.lives), number(CAROM_TR("Lives"), 3, "", {0, 1'000'000}, {0, 10},
        CAROM_TR("Balls that the player may lose; 0 is unlimited.")), Acts::AtRestart);
    table.zeroReads(CAROM_TR("No limit"));
    table.shared();
    table.add(CAROM_MEMBER(rules.stallSeconds), number(CAROM_TR("Nudge after"), 15, seconds, {0, 1'000'000}, {0, 60},
        CAROM_TR("A ball that touches neither the paddle nor a breakable brick for so long is nudged; 0 is never.")));
    table.zeroReads(CAROM_TR("Never"));

    table.game(GameMode::Helix);
    table.group(CAROM_TR("Fall"), Acts::AtOnce);
    table.add(CAROM_MEMBER(helix.gravity), number(CAROM_TR("Gravity"), 18, acceleration, {0, 500}, {2, 60},
        CAROM_TR("Pulls the ball down the tower.")));
    table.add(CAROM_MEMBER(helix.maxFallSpeed), number(CAROM_TR("Top speed"), 6, speed, {smallest, fastest}, {2, 20},
        CAROM_TR("The ball never falls faster.")));
    table.add(CAROM_MEMBER(helix.bounce), choice(CAROM_TR("Bounce"), TowerBounce::Elastic,
        {{"elastic", CAROM_TR("Elastic")}, {"fixed", CAROM_TR("Fixed")}},
        CAROM_TR("An elastic ball leaves at the speed of the hit; a fixed one always rises by the bounce height.")));
    table.add(CAROM_MEMBER(helix.bounceHeight), number(CAROM_TR("Bounce height"), 1, units, {0, largest}, {0.2, 3},
        CAROM_TR("How far the ball rises if its bounce is fixed.")));
    table.add(CAROM_MEMBER(helix.turnSpeed), number(CAROM_TR("Turn speed"), 180, degreesASecond, {0, 100'000}, {45, 720},
        CAROM_TR("How fast the player can turn the tower.")));
    table.add(CAROM_MEMBER(helix.smashAfter), number(CAROM_TR("Smash after"), 0, "", {0, 512}, {0, 8},
        CAROM_TR("Floors in one fall after which the next platform is smashed, even a deadly one; 0 is never.")));
    table.zeroReads(CAROM_TR("Never"));

    table.group(CAROM_TR("Tower"), Acts::AtRestart);
    table.add(CAROM_MEMBER(helix.floorGap), number(CAROM_TR("Floor gap"), 2, units, {smallest, largest}, {1, 5},
        CAROM_TR("From the top of one floor to the top of the next.")));
    table.add(CAROM_MEMBER(helix.dropHeight), number(CAROM_TR("Start height"), 1, units, {0, largest}, {0.2, 3},
        CAROM_TR("How far over the first floor the ball starts.")));
    table.add(CAROM_MEMBER(helix.radius), number(CAROM_TR("Radius"), 2.5, units, {smallest, largest}, {1, 6},
        CAROM_TR("From the middle of the pole to the ball.")));
    table.add(CAROM_MEMBER(helix.thickness), number(CAROM_TR("Thickness"), 0.3, units, {smallest, largest}, {0.05, 1},
        CAROM_TR("From a floor's top to its underside.")));
    // clang-format on
    return table.rows();
}

} // namespace

std::span<const Setting> settingsTable()
{
    static const std::vector<Setting> table = buildTable();
    return table;
}

std::span<const AngleRange> angleRanges()
{
    static const std::vector<AngleRange> ranges = [] {
        std::vector<AngleRange> found;
        for (const Setting& row : settingsTable()) {
            if (!row.key.ends_with(".min"))
                continue;
            const std::string parent = row.key.substr(0, row.key.rfind('.'));
            found.push_back({&row, &setting(parent + ".max"), findSetting(parent + ".mode")});
        }
        return found;
    }();
    return ranges;
}

const Setting* findSetting(std::string_view key)
{
    const auto table = settingsTable();
    const auto row = std::ranges::find(table, key, &Setting::key);
    return row == table.end() ? nullptr : &*row;
}

const Setting& setting(std::string_view key)
{
    if (const Setting* row = findSetting(key))
        return *row;
    throw std::out_of_range("no such setting: " + std::string(key));
}

const PropertyInfo& spinProperty()
{
    static const PropertyInfo property = [] {
        PropertyInfo info = number(
            CAROM_TR("Spin"), 0, degreesASecond, {-36'000, 36'000}, {-120, 120},
            CAROM_TR(
                "How fast the floor turns by itself: toward higher columns, or lower ones when negative."));
        info.key = "helix.spin";
        return info;
    }();
    return property;
}

bool operator==(const Settings& a, const Settings& b)
{
    return std::ranges::all_of(settingsTable(),
                               [&](const Setting& row) { return row.get(a) == row.get(b); });
}

const Settings& defaultSettings()
{
    static const Settings defaults = [] {
        Settings settings{};
        for (const Setting& row : settingsTable())
            row.set(settings, row.defaultValue);
        return settings;
    }();
    return defaults;
}

} // namespace carom
