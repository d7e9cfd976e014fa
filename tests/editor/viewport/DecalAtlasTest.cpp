#include "editor/viewport/DecalAtlas.h"
#include "editor/viewport/OrbitCamera.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class DecalAtlasTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkHasAsManyPixelsAsItsBrickIsSeenWith()
    {
        ViewScene scene;
        scene.board = scene.bounds = {{0, 0}, {28, 24}};
        scene.indexOf({});
        OrbitCamera camera;
        camera.setViewSize({1280, 720});
        camera.setSubject(scene.bounds, {});
        camera.lookFrom(OrbitCamera::front);
        DecalAtlas atlas;
        for (int step = 0; step < 5; ++step) {
            atlas.follow(scene, camera, 1);
            const double seen = camera.pixelOf({15, 12, 0}).x() - camera.pixelOf({13, 12, 0}).x();
            QVERIFY(atlas.picture().width() >= seen);
            QVERIFY(atlas.picture().width() <= std::max(2.1 * seen, 128.0));
            QVERIFY(!atlas.follow(scene, camera, 1));
            camera.zoom(2, {640, 360});
        }
    }
};

CAROM_TEST(DecalAtlasTest)

} // namespace carom::test

#include "DecalAtlasTest.moc"
