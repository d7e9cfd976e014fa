#include "core/edits/PackEdits.h"
#include "core/edits/helix/TowerEdits.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/files/Media.h"
#include "core/game/GameList.h"
#include "core/scene/BrickPieces.h"
#include "core/scene/Looks.h"
#include "core/scene/Particles.h"
#include "core/scene/Presenter.h"
#include "core/scene/helix/TowerScene.h"
#include "core/scene/qt/LevelPictures.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <set>

namespace carom::test {

class LookTest : public QObject {
    Q_OBJECT

    struct Show {
        explicit Show(const Pack& pack)
            : game(makeGame(pack, pack.levels[0], 1)),
              presenter(makePresenter(game->settings().mode)), textures(pack.textures)
        {
            presenter->beforeTick(*game);
        }

        void runTo(EventType type) const
        {
            Particles particles;
            while (game->time() < 5 &&
                   std::ranges::count(game->events(), type, &Event::type) == 0) {
                presenter->beforeTick(*game);
                game->step({});
                presenter->afterTick(*game, particles);
            }
        }

        Scene frame(bool reducedMotion = false) const
        {
            Scene shown{.options = {.editing = false, .reducedMotion = reducedMotion},
                        .partTextures = textures};
            presenter->setFixtures(shown, *game);
            presenter->addActors(shown, *game, 1);
            return shown;
        }

        std::unique_ptr<Game> game;
        std::unique_ptr<Presenter> presenter;
        PartTextures textures;
    };

private slots:
    void aThemeIsChosenForThePackOrALevelAndSuitsBothGames()
    {
        std::set<Rgba> skies;
        const Setting& theme = setting("field.theme");
        for (size_t choice = 1; choice < theme.choices.size(); ++choice) {
            const std::string chosen = std::string("field.theme=") + theme.choices[choice].key;
            const Scenery flat = Show(scene(chosen, {"r"})).frame().scenery;
            QVERIFY(flat == Show(helixScene(chosen, {"#"})).frame().scenery);
            skies.insert(flat.sky.top);
        }
        QCOMPARE(skies.size(), 6U);

        Pack pack = newPack();
        QVERIFY(writeCarom(pack).find("theme") == std::string::npos);
        pack.setPackValue(theme, double(FieldTheme::Neon));
        pack.levels[0].overrides[&theme] = double(FieldTheme::Auto);
        QVERIFY(parseCarom(writeCarom(pack)).value().pack == pack);
    }

    void aPackWithItsOwnUseForTheseKeysOpensWhole()
    {
        const auto loaded = parseCarom(R"({"format": "carom", "version": 1, "ballTexture": 71,
            "powerUps": {"p": {"effect": "life", "texture": 72}},
            "levels": [{"layout": [], "field": {"theme": "swamp"}}]})");
        QCOMPARE(loaded.value().warnings.size(), 3U);
        for (const char* kept : {"71", "72", "swamp"})
            QVERIFY(writeCarom(loaded->pack).find(kept) != std::string::npos);
    }

    void aNewTowerIsNotGrey()
    {
        Pack pack = newPack();
        QVERIFY(insertTower(pack, 1, "Tower"));
        QVERIFY(QColor(pack.kind(pack.levels[1].layout.at({0, 0})).color.rgb).saturation() > 128);
    }

    void aDropsRimSaysWhetherItHelps()
    {
        for (const Effect effect : {Effect::Life, Effect::LoseLife}) {
            Scene shown;
            addDrop(shown.actors, shown, {.effect = effect}, {.box = {{0, 0}, {1, 1}}});
            const bool good = effect == Effect::Life;
            QCOMPARE(shown.actors.front().color, good ? goodColor : badColor);
            QCOMPARE(shown.actors.front().outline == BrickShape::Round, good);
        }
    }

    void picturesAreSavedAndLieOnTheirParts()
    {
        Pack pack = arcadeScene("", {"r"});
        pack.textures = {"paddle.png", "ball.png", "floater.png"};
        pack.powerUps[0].texture = "drop.png";
        pack.levels[0].objects = {{.x = 5, .y = 9}};
        const Pack read = parseCarom(writeCarom(pack)).value().pack;
        QVERIFY(read.textures == pack.textures);
        QCOMPARE(read.powerUps[0].texture, "drop.png");
        QCOMPARE(missingMedia(pack, "/nowhere/pack.carom").size(), 4U);

        Show show(pack);
        const Scene shown = show.frame();
        const auto textureAt = [&](Vec2 centre) {
            const auto piece = std::ranges::find_if(shown.actors, [&](const Piece& actor) {
                return actor.decal >= 0 && distance(actor.box.centre(), centre) < 1e-9;
            });
            return piece == shown.actors.end() ? "" : shown.decals[piece->decal].texture;
        };
        QCOMPARE(textureAt({14, 1.5}), "paddle.png");
        QCOMPARE(textureAt(ballOf(*show.game).position), "ball.png");
        QCOMPARE(textureAt({5, 9}), "floater.png");

        QImage green(4, 4, QImage::Format_RGB32);
        green.fill(Qt::green);
        QCOMPARE(powerUpPicture(pack, 1, {40, 40}, {{"drop.png", green}}).pixelColor(20, 20),
                 Qt::green);
    }

    void theBallSquashesAndSplashesUnlessMotionIsReduced()
    {
        Show show(helixScene("", {"####"}));
        show.runTo(EventType::Bounce);
        const Vec2 squashed = show.frame().actors.back().box.size();
        QVERIFY(squashed.y < 0.7 * squashed.x);
        QVERIFY(std::ranges::count(show.frame().actors, show.frame().scenery.towerBall,
                                   &Piece::color) > 3);
        const Vec2 calm = show.frame(true).actors.back().box.size();
        QCOMPARE(calm.x, calm.y);
    }

    /// Falling at 6 under a gravity of 18, it rises by 1; at 9, by 2.25, which is more than the
    /// gap.
    void aFloorShattersOnlyIfTheBallCannotMeetItAgain()
    {
        for (const int speed : {6, 9}) {
            Show show(helixScene(
                "helix.gravity=18 helix.floorGap=2 helix.thickness=0.3 ball.radius=0.3 helix.bounce=elastic helix.maxFallSpeed=" +
                    std::to_string(speed),
                {"..##", "####"}));
            show.runTo(EventType::Bounce);
            QCOMPARE(floorsLeftBehind(asHelix(*show.game)), speed == 6 ? 1 : 0);
            const auto hasTopFloor = [](const Scene& shown) {
                return std::ranges::any_of(shown.actors, [](const Piece& piece) {
                    return piece.decal >= 0 && piece.box.high.y > -1;
                });
            };
            QCOMPARE(hasTopFloor(show.frame()), speed == 9);
            QCOMPARE(std::ranges::any_of(show.frame().actors,
                                         [](const Piece& piece) { return piece.angle != 0; }),
                     speed == 6);
            QVERIFY(hasTopFloor(show.frame(true)));
        }
    }
};

CAROM_TEST(LookTest)

} // namespace carom::test

#include "LookTest.moc"
