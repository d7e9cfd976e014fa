#include "core/formats/godot/GodotFormat.h"

#include "core/formats/godot/LevelNodes.h"
#include "core/formats/resolved/ResolvedFormat.h"
#include "core/level/GameProfile.h"

namespace carom {
namespace {

template <int version>
Result<Export> writeScenes(const Pack& pack, const ExportPaths& paths)
{
    Export planned;
    for (size_t index = 0; index < pack.levels.size(); ++index) {
        const Level& level = pack.levels[index];
        const auto tree = resolvedJson(pack.withOnly(level), paths).and_then(JsonTree::parse);
        if (!tree)
            return tl::unexpected(tree.error());
        const JsonValue& json = (*tree)->root();
        SceneText scene(version);
        const auto add = profileOf(pack.settingsOf(level).mode).wrapsRound ? addTower : addField;
        add(scene, {pack, level, json, *json.find("levels")->first});
        planned.files.push_back({paths.ofLevel(index, pack.levels.size()), scene.text()});
    }
    return planned;
}

} // namespace

const Format& godotFormat()
{
    static const Format format{.key = "godot",
                               .label = CAROM_TR("Godot 4 scene"),
                               .extensions = {"tscn"},
                               .write = writeScenes<4>};
    return format;
}

const Format& godot3Format()
{
    static const Format format{.key = "godot3",
                               .label = CAROM_TR("Godot 3 scene"),
                               .extensions = {"tscn"},
                               .write = writeScenes<3>};
    return format;
}

} // namespace carom
