#include "core/scene/Particles.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using test::Editor;

namespace {

const ViewScene& sceneOf(Editor& editor)
{
    return editor.workspace().stage().scene();
}

auto bricksShown(Editor& editor)
{
    return std::ranges::count_if(sceneOf(editor).fixtures,
                                 [](const Piece& piece) { return piece.decal >= 0; });
}

void playUntil(Editor& editor, EventType type)
{
    editor.run("play.fromPreview");
    while (std::ranges::count(editor.game().events(), type, &Event::type) == 0 &&
           editor.game().tick() < 1000)
        editor.play().stepOnce();
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void particlesFlyFadeAndAreCapped()
    {
        Particles particles;
        particles.add(
            {.position = {1, 2}, .velocity = {10, 0}, .color = 0xffffffff, .lifetime = 1});
        particles.advance(0.5);
        Scene scene;
        particles.addTo(scene);
        QCOMPARE(scene.strokes.at(0).from, Vec2(6, 2));
        QVERIFY(qAlpha(scene.strokes.at(0).color) < 255);
        particles.advance(0.5);
        QCOMPARE(particles.count(), 0U);
        particles.burst({}, 20'000, 1);
        QCOMPARE(particles.count(), Particles::capacity);
    }

    void anInvisibleBrickShowsInTheEditorAndOnceItIsHit()
    {
        Editor editor;
        editor.load(
            R"({"format": "carom", "version": 1, "bricks": {"x": {"invisible": true, "hits": 3}},
            "levels": [{"layout": ["xxxxxxxxxxxxxx"], "grid": {"offsetTop": 14}}]})");
        QCOMPARE(bricksShown(editor), 14);
        editor.run("play.toggle");
        QCOMPARE(bricksShown(editor), 0);
        playUntil(editor, EventType::Bounce);
        QCOMPARE(bricksShown(editor), 1);
        QCOMPARE(sceneOf(editor).decals.at(sceneOf(editor).fixtures.back().decal).cracks, 1);
    }

    void reducedMotionLeavesOutParticles()
    {
        Editor editor;
        editor.stroke({0, 11}, {13, 11});
        playUntil(editor, EventType::Break);
        QVERIFY(sceneOf(editor).strokes.size() > 20);
        editor.run("view.reducedMotion");
        QCOMPARE(sceneOf(editor).strokes.size(),
                 3U); // The glows of the ball and the paddle's ends.
    }

    void theDebugOverlayShowsTheNormal()
    {
        Editor editor;
        editor.stroke({0, 11}, {13, 11});
        playUntil(editor, EventType::Bounce);
        const auto showsNormal = [&] {
            // The underside of row 11 is at y = 10.1.
            return std::ranges::any_of(sceneOf(editor).strokes, [](const Stroke& line) {
                return std::abs(line.from.y - 10.1) < 1e-9 && line.to.x == line.from.x &&
                       line.to.y < 9;
            });
        };
        QVERIFY(!showsNormal());
        editor.run("view.debug");
        QVERIFY(showsNormal());
    }

    void aPacksOwnPicturesAreUsedAndBrokenOnesTold()
    {
        const QTemporaryDir folder;
        QImage green(8, 8, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(folder.filePath("green.png")));
        QFile broken(folder.filePath("broken.png"));
        QVERIFY(broken.open(QIODevice::WriteOnly) && broken.write("no picture") > 0 &&
                broken.flush());

        Editor editor;
        editor.run("view.preview");
        editor.stroke({2, 2}, {5, 2});
        QVERIFY(editor.document().save(folder.filePath("pack.carom")));
        const QImage ours = sceneOf(editor).ground;
        editor.document().edit("", [](Pack& pack) {
            pack.bricks[0].texture = "green.png";
            pack.background = "broken.png";
        });
        QCOMPARE(editor.grid().grab().toImage().pixelColor(editor.pixelOf({2, 2})), Qt::green);
        QVERIFY(editor.workspace().notices().text().contains("broken.png"));
        QCOMPARE(sceneOf(editor).ground, ours);

        editor.document().edit("", [](Pack& pack) { pack.background = "green.png"; });
        QCOMPARE(sceneOf(editor).ground.pixelColor(9, 9).hue(), 120);
    }
};

CAROM_TEST(SceneTest)
#include "SceneTest.moc"
