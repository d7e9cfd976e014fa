#include "core/formats/files/PackFile.h"
#include "core/game/GameList.h"
#include "core/players/Player.h"
#include "core/scene/Show.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class DecalsAheadTest : public QObject {
    Q_OBJECT

private slots:
    void noGameShowsADecalThatWasNotForeseen()
    {
        for (const std::string name : {"campaign", "towers", "clockwork"}) {
            Pack pack = loadPack(CAROM_SOURCE_DIR "/levels/" + name + ".carom").value().pack;
            pack.textures = {"paddle", "ball", ""};
            for (const Level& level : pack.levels) {
                const auto game = makeGame(pack, level, 1);
                Scene scene = sceneAhead(*game, pack.textures);
                const size_t foreseen = scene.decals.size();
                Show show(*game);
                playOut(*game, *makePlayer("expert", game->settings().mode, 1), 90, [&] {
                    scene.actors.clear();
                    scene.strokes.clear();
                    if (game->tick() % 30 == 0)
                        show.draw(scene, *game, 1, false);
                });
                QCOMPARE(scene.decals.size(), foreseen);
            }
        }
    }
};

CAROM_TEST(DecalsAheadTest)

} // namespace carom::test

#include "DecalsAheadTest.moc"
