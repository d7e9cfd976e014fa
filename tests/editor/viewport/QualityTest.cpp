#include "core/scene/Particles.h"
#include "editor/viewport/QualityGovernor.h"
#include "tests/support/TestRegistry.h"

#include <QSettings>

using namespace carom;

namespace {

/// Milliseconds a frame, from the lowest quality to the highest.
using Machine = std::array<double, 4>;

/// Returns how many of the frames were drawn at each quality.
std::array<int, 4> draw(QualityGovernor& governor, const Machine& machine, int frames)
{
    std::array<int, 4> drawn{};
    for (; frames > 0; --frames) {
        ++drawn[size_t(governor.quality())];
        governor.measured(machine[size_t(governor.quality())] / 1000);
    }
    return drawn;
}

} // namespace

class QualityTest : public QObject {
    Q_OBJECT

private slots:
    void settlesOnTheBestThatKeepsUp()
    {
        const std::pair<Machine, Quality> machines[]{{{1, 1, 2, 8}, Quality::High},
                                                     {{8, 10, 13, 45}, Quality::Medium},
                                                     {{12, 15, 21, 70}, Quality::Low},
                                                     {{14, 30, 40, 150}, Quality::Lowest},
                                                     {{50, 90, 120, 400}, Quality::Lowest}};
        for (const GlSupport gl : {GlSupport::Software, GlSupport::Hardware}) {
            for (const auto& [machine, best] : machines) {
                QualityGovernor governor(gl);
                QVERIFY(draw(governor, machine, 20000)[size_t(best)] > 19600);
            }
        }
    }

    void waitingForTheScreenIsNotSlowness()
    {
        QualityGovernor governor(GlSupport::Hardware);
        QCOMPARE(draw(governor, {16.7, 16.7, 16.7, 16.7}, 1000)[size_t(Quality::High)], 1000);
    }

    void hitchesChangeNothing()
    {
        QualityGovernor governor(GlSupport::Hardware);
        for (int frame = 0; frame < 1000; ++frame) {
            governor.measured(frame % 10 == 0 ? 0.5 : 0.01);
            QCOMPARE(governor.quality(), Quality::High);
        }
    }

    void staysSharpWhereBlurGainsNothing()
    {
        QualityGovernor governor(GlSupport::Software);
        QVERIFY(draw(governor, {39, 40, 60, 120}, 20000)[size_t(Quality::Low)] > 19600);
    }

    void recoversAfterABusySpell()
    {
        QualityGovernor governor(GlSupport::Hardware);
        draw(governor, {20, 30, 40, 90}, 100);
        QCOMPARE(governor.quality(), Quality::Lowest);
        draw(governor, {16.7, 16.7, 16.7, 16.7}, 3000);
        QCOMPARE(governor.quality(), Quality::High);
    }

    void particlesAreThinnedEvenly()
    {
        Particles particles;
        particles.burst({}, 1000, 1);
        Scene scene;
        scene.options.particleShare = 0.25;
        particles.addTo(scene);
        QVERIFY(std::abs(std::ssize(scene.strokes) - 250) <= 3);
    }

    void theChoiceIsRemembered()
    {
        QSettings().clear();
        QCOMPARE(storedQuality(), QualityChoice());
        QSettings().setValue("options/view.smoothEdges", true);
        QCOMPARE(storedQuality(), QualityChoice(Quality::High));
        for (const QualityChoice choice : qualityChoices) {
            storeQuality(choice);
            QCOMPARE(storedQuality(), choice);
        }
    }
};

CAROM_TEST(QualityTest)
#include "QualityTest.moc"
