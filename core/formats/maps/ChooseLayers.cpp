#include "core/formats/maps/ChooseLayers.h"

#include "core/base/Text.h"
#include "core/formats/tokens/Words.h"

#include <set>

namespace carom::maps {

using grid::Spot;

namespace {

/// How little a layer of tiles looks like bricks.
enum class Doubt { None, ByShape, ByName, ByBoth };

class Chooser {
public:
    Chooser(LayeredMap& map, const ImportOptions& options, std::vector<TokenUse>& uses,
            ImportReport& report, std::vector<Problem>& warnings)
        : m_map(map), m_options(options), m_uses(uses), m_report(report), m_warnings(warnings)
    {
    }

    Result<void> run()
    {
        std::erase_if(m_map.layers, isEmpty);
        for (MapLayer& layer : m_map.layers)
            dropUnlessWanted(layer);
        chooseObjects();
        if (m_options.layers.empty())
            dropScenery();
        ImportReport own;
        for (MapLayer& layer : m_map.layers) {
            own.addLayer(layer.name, !isEmpty(layer) || isNamed(layer));
            for (const MapTile& tile : layer.tiles)
                ++m_uses[tile.token].count;
            std::erase_if(layer.tiles,
                          [&](const MapTile& tile) { return chosenFor(tile.token) == true; });
        }
        return own.checkLayers(m_options).map([&] { m_report.add(std::move(own)); });
    }

private:
    static bool isEmpty(const MapLayer& layer)
    {
        return layer.tiles.empty() && layer.objects.empty();
    }

    std::optional<bool> chosenFor(uint32_t token) const
    {
        return m_options.isEmpty(m_map.tokens[token].text);
    }

    bool isNamed(const MapLayer& layer) const
    {
        return m_options.names(layer.name) ||
               std::ranges::any_of(
                   layer.groups, [&](const std::string& group) { return m_options.names(group); });
    }

    Role roleOfLayer(const MapLayer& layer) const
    {
        Role role = isNamed(layer) ? Role::Brick : roleOf(layer.name);
        for (auto group = layer.groups.rbegin();
             role == Role::Unknown && group != layer.groups.rend(); ++group)
            role = roleOf(*group);
        return role;
    }

    void dropUnlessWanted(MapLayer& layer)
    {
        if (m_options.layers.empty() ? layer.shown : isNamed(layer))
            return;
        // Hiding the drops to get at the bricks must not lose them.
        const auto goes = [&](const auto& thing) {
            return !m_options.layers.empty() || !m_map.tokens[thing.token].isOwn;
        };
        if (std::erase_if(layer.tiles, goes) + std::erase_if(layer.objects, goes) > 0 &&
            m_options.layers.empty())
            m_warnings.push_back(warningAt(
                layer.line, "import-layer",
                {CAROM_TR("the hidden layer \"%1\" is left out"), {excerpt(layer.name)}}));
    }

    Role roleOfObject(const Spot& object, Role ofLayer) const
    {
        const MapToken& token = m_map.tokens[object.token];
        if (const auto empty = chosenFor(object.token))
            return *empty ? Role::Other : Role::Brick;
        return token.role != Role::Unknown ? token.role
               : ofLayer != Role::Unknown  ? ofLayer
                                           : token.hint;
    }

    Doubt doubtOf(const MapLayer& layer) const
    {
        const Role role = roleOfLayer(layer);
        const auto isOwn = [&](const MapTile& tile) { return m_map.tokens[tile.token].isOwn; };
        if (role == Role::Brick || std::ranges::any_of(layer.tiles, isOwn))
            return Doubt::None;
        const auto atSides = std::ranges::count_if(layer.tiles, [&](const MapTile& tile) {
            return tile.column == 0 || tile.column == m_map.columns - 1;
        });
        const double cells = double(m_map.columns) * m_map.rows;
        const bool fills = cells >= 12 && double(layer.tiles.size()) >= 0.9 * cells;
        const bool frames = m_map.rows >= 6 && double(atSides) >= 1.6 * m_map.rows;
        if (role == Role::Other)
            return fills || frames ? Doubt::ByBoth : Doubt::ByName;
        return fills || frames ? Doubt::ByShape : Doubt::None;
    }

    /// What no name tells of is a brick if it has the size of one.
    void chooseObjects()
    {
        std::vector<Spot> named;
        std::vector<Spot> unknown;
        for (const MapLayer& layer : m_map.layers) {
            const Role ofLayer = roleOfLayer(layer);
            for (const Spot& object : layer.objects) {
                const Role role = roleOfObject(object, ofLayer);
                if (role == Role::Brick || (role == Role::Unknown && object.width > 0))
                    (role == Role::Brick ? named : unknown).push_back(object);
            }
        }
        m_objectsAreNamed = std::ranges::any_of(
            named, [&](const Spot& object) { return !m_map.tokens[object.token].isOwn; });
        const Spot usual =
            named.empty() && unknown.empty() ? Spot() : usualAmong(named.empty() ? unknown : named);
        std::set<double> rows;
        size_t alike = 0;
        for (const Spot& object : named.empty() ? unknown : named) {
            if (object.isSizedLike(usual)) {
                rows.insert(object.y);
                ++alike;
            }
        }
        const bool hasTiles = std::ranges::any_of(m_map.layers, [&](const MapLayer& layer) {
            return !layer.tiles.empty() && doubtOf(layer) == Doubt::None;
        });
        const bool takesUnknown = !named.empty() || alike >= (hasTiles              ? 4
                                                              : unknown.size() == 1 ? 1
                                                                                    : 2);
        const auto isBrick = [&](const Spot& object, Role ofLayer) {
            const Role role = roleOfObject(object, ofLayer);
            const bool isWall = usual.width > 0 && (object.width > 4 * usual.width ||
                                                    object.height > 4 * usual.height);
            if (role != Role::Unknown)
                return role != Role::Other &&
                       (!isWall || m_map.tokens[object.token].role == Role::Brick ||
                        chosenFor(object.token));
            return takesUnknown && object.width > 0 && !isWall &&
                   (object.isSizedLike(usual) ||
                    (object.height == usual.height && rows.contains(object.y)));
        };
        dropObjectsUnless(isBrick);
    }

    template <typename IsBrick>
    void dropObjectsUnless(IsBrick isBrick)
    {
        std::set<std::string> names;
        size_t count = 0;
        int line = 0;
        for (MapLayer& layer : m_map.layers) {
            const Role ofLayer = roleOfLayer(layer);
            std::erase_if(layer.objects, [&](const Spot& object) {
                ++m_uses[object.token].count;
                if (isBrick(object, ofLayer))
                    return false;
                if (!chosenFor(object.token)) {
                    names.insert(m_map.tokens[object.token].text);
                    line = count++ == 0 ? object.line : line;
                }
                return true;
            });
        }
        if (count > 0)
            m_warnings.push_back(warningAt(
                line, "import-object",
                {CAROM_TR(
                     "objects left out, as they are no brick, floater, barrier or zone: %1 (%2)"),
                 {std::to_string(count), listOfNames({names.begin(), names.end()})}}));
    }

    void dropScenery()
    {
        std::vector<Doubt> doubts;
        Doubt least = Doubt::ByBoth;
        for (const MapLayer& layer : m_map.layers) {
            doubts.push_back(doubtOf(layer));
            least = std::min(least, !layer.objects.empty() ? Doubt::None
                                    : layer.tiles.empty()  ? least
                                                           : doubts.back());
        }
        for (size_t index = 0; index < doubts.size(); ++index) {
            MapLayer& layer = m_map.layers[index];
            const bool underObjects =
                m_objectsAreNamed && !m_map.keepsCells && roleOfLayer(layer) != Role::Brick;
            if (layer.tiles.empty() || (doubts[index] <= least && !underObjects))
                continue;
            layer.tiles.clear();
            m_report.note("import-layer",
                          {CAROM_TR("the layer \"%1\" was taken for scenery, and is left out"),
                           {excerpt(layer.name)}},
                          layer.line);
        }
    }

    LayeredMap& m_map;
    const ImportOptions& m_options;
    std::vector<TokenUse>& m_uses;
    ImportReport& m_report;
    std::vector<Problem>& m_warnings;
    bool m_objectsAreNamed = false; ///< As bricks.
};

} // namespace

Role roleOf(std::string_view name)
{
    if (grid::namesBricks(name))
        return Role::Brick;
    const bool other = grid::mentions(
        name,
        {"paddle",     "pad",       "bat",      "racket",     "player",     "ball",    "wall",
         "border",     "bound",     "boundary", "boundaries", "edge",       "frame",   "floor",
         "ceiling",    "collision", "collider", "background", "bg",         "back",    "backdrop",
         "foreground", "overlay",   "deco",     "decor",      "decoration", "scenery", "sky",
         "ground",     "shadow",    "hud",      "ui",         "gui",        "text",    "label",
         "score",      "button",    "spawn",    "spawner",    "start",      "camera",  "trigger",
         "death",      "dead",      "kill",     "exit",       "power",      "powerup", "bonus",
         "item",       "pickup",    "coin",     "enemy",      "enemies",    "life",    "lives",
         "heart"});
    return other ? Role::Other : Role::Unknown;
}

Result<void> keepOnlyBricks(LayeredMap& map, const ImportOptions& options,
                            std::vector<TokenUse>& uses, ImportReport& report,
                            std::vector<Problem>& warnings)
{
    return Chooser(map, options, uses, report, warnings).run();
}

} // namespace carom::maps
