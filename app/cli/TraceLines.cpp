#include "app/cli/TraceLines.h"
#include "core/base/Text.h"
#include "core/formats/json/JsonTree.h"

#include <QString>

#include <array>
#include <iostream>

namespace carom::cli {
namespace {

/// Keys and words are our own, and need no escaping.
class Line {
public:
    Line(const char* event, double time) : m_text(R"({"event":")" + std::string(event) + '"')
    {
        add("t", time);
    }

    Line& add(const std::string& key, double number) { return addJson(key, numberText(number)); }
    Line& addWord(const std::string& key, const std::string& word)
    {
        return addJson(key, '"' + word + '"');
    }
    Line& addText(const std::string& key, const std::string& text)
    {
        return addJson(key, jsonString(text));
    }
    Line& addKey(const std::string& key, char32_t character)
    {
        return addText(key, toUtf8(character));
    }
    Line& add(const std::string& prefix, Vec2 v)
    {
        return add(prefix + 'x', v.x).add(prefix + 'y', v.y);
    }
    Line& add(Cell cell) { return add("column", cell.column).add("row", cell.row); }
    Line& addBall(int ball, Vec2 position, Vec2 velocity)
    {
        return add("ball", ball).add("", position).add("v", velocity);
    }
    std::string text() const { return m_text + "}\n"; }

private:
    Line& addJson(const std::string& key, const std::string& json)
    {
        m_text += ",\"" + key + "\":" + json;
        return *this;
    }

    std::string m_text;
};

std::string eventLine(const Game& game, const Event& event)
{
    constexpr std::array types{"launch",     "bounce",  "break",  "lost",     "nudge",
                               "respawn",    "drop",    "catch",  "expire",   "fire",
                               "missileHit", "explode", "heal",   "grow",     "lifeLost",
                               "pass",       "slip",    "rescue", "teleport", "trigger"};
    constexpr std::array surfaces{"sideWalls", "ceiling", "floor", "bricks", "paddle", "objects"};
    static_assert(types.size() == size_t(EventType::Trigger) + 1);

    Line line(types[size_t(event.type)], event.time);
    if (event.type == EventType::Trigger)
        return line.add("trigger", event.trigger).text();
    if (event.aboutBall())
        line.addBall(event.ball, event.position, event.velocity);
    else
        line.add("", event.position);
    if (event.type == EventType::Fire)
        line.add("v", event.velocity);
    if (event.type == EventType::Bounce || event.type == EventType::MissileHit)
        line.addWord("surface", surfaces[size_t(event.surface)]).add("n", event.normal);
    if (event.group >= 0)
        line.addText("group", game.groups().info(event.group).id);
    if (event.tile != noTile)
        line.add(event.cell);
    if (event.type == EventType::Pass)
        line.add("row", event.cell.row);
    if (event.type == EventType::Grow)
        line.addKey("brick", game.bricks().kind(event.tile).key);
    if (event.type == EventType::Teleport)
        line.add("fromX", event.from.x).add("fromY", event.from.y);
    if (event.object >= 0)
        line.add("object", event.object);
    if (event.powerUp != noTile) {
        const PowerUp& powerUp = game.powerUps()[event.powerUp - 1];
        line.addKey("powerUp", powerUp.key).addWord("effect", effectInfo(powerUp.effect).name.key);
    }
    return line.text();
}

std::string tickLine(const Game& game, const Ball& ball)
{
    Line line("tick", game.time());
    line.addBall(ball.id, ball.position, ball.velocity);
    for (const Reading& reading : game.readings())
        line.add(reading.key, reading.value);
    return line.text();
}

} // namespace

QCommandLineOption traceOption()
{
    return {"trace", "Also print events, or events and ticks.", "events|ticks"};
}

Trace traceOf(const Arguments& arguments)
{
    if (!arguments.has("trace"))
        return Trace::None;
    return arguments.oneOf("trace", std::vector<std::string>{"events", "ticks"}) == "ticks"
               ? Trace::Ticks
               : Trace::Events;
}

void printTick(const Game& game, Trace trace)
{
    if (trace == Trace::None)
        return;
    for (const Event& event : game.events())
        std::cout << eventLine(game, event);
    for (const Ball& ball : trace == Trace::Ticks ? game.balls() : std::span<const Ball>())
        std::cout << tickLine(game, ball);
}

std::string endLine(const Game& game)
{
    constexpr std::array outcomes{"timeout", "won", "lost"};
    return Line("end", game.time())
        .addWord("outcome", outcomes[size_t(game.outcome())])
        .add("score", double(game.score()))
        .add("lives", game.lives())
        .add("bricksLeft", game.bricks().breakableLeft())
        .addWord("hash", QString("%1").arg(game.hash(), 16, 16, QChar('0')).toStdString())
        .text();
}

} // namespace carom::cli
