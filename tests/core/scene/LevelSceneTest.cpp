#include "core/game/GameList.h"
#include "core/scene/Presenter.h"
#include "core/scene/qt/LevelPictures.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class LevelSceneTest : public QObject {
    Q_OBJECT

private slots:
    void everyBrickOfBothGamesIsAPieceInItsPlace()
    {
        for (const Pack& pack : {scene("", {"r.d", "#r."}), helixScene("", {"r.d#", "#r.#"})}) {
            const auto game = makeGame(pack, pack.levels[0], 1);
            const auto presenter = makePresenter(game->settings().mode);
            Scene shown;
            presenter->setFixtures(shown, *game);
            presenter->addActors(shown, *game, 1);
            shown.fixtures.insert(shown.fixtures.end(), shown.actors.begin(), shown.actors.end());
            const CellGrid& layout = pack.levels[0].layout;
            for (int index = 0; index < std::ssize(layout.tiles()); ++index) {
                // Off its middle, where two pieces of a platform may meet.
                const Vec2 point =
                    game->bricks().lattice().brickBox(layout.cellAt(index)).centre() + Vec2(0.1, 0);
                const auto pieces = std::ranges::count_if(shown.fixtures, [&](const Piece& piece) {
                    return piece.decal >= 0 && distanceTo(piece.box, point) == 0;
                });
                QCOMPARE(pieces, layout.tiles()[index] == noTile ? 0 : 1);
            }
            QVERIFY(std::ranges::any_of(shown.actors, [&](const Piece& piece) {
                return piece.shape == Shape::Ball &&
                       distance(piece.box.centre(), ballOf(*game).position) < 1e-6;
            }));
        }
    }

    void aPictureHasTheViewsMarks()
    {
        // The kinds differ in nothing but their marks.
        Pack pack = scene("", {"r"});
        pack.bricks[1] = pack.bricks[0];
        Level other = pack.levels[0];
        other.layout = CellGrid(1, 1, {2});
        QVERIFY(levelImage(pack, pack.levels[0], 800) != levelImage(pack, other, 800));
    }

    void lighterIsQts()
    {
        Random random(1);
        for (int round = 0; round < 1000; ++round) {
            const Rgba color = withAlpha(random.bits(), 1);
            const glm::dvec3 apart =
                channelsOf(lighter(color, 1.35)) - channelsOf(QColor(color).lighter(135).rgb());
            QVERIFY(length(apart) < 2);
        }
    }
};

CAROM_TEST(LevelSceneTest)

} // namespace carom::test

#include "LevelSceneTest.moc"
