#include "editor/audio/Mixer.h"
#include "tests/support/TestRegistry.h"

#include <numeric>

using namespace carom;

namespace {

using Output = std::vector<int16_t>;

void render(Mixer& mixer, Output& output, size_t count)
{
    output.resize(output.size() + count);
    mixer.render(std::span(output).last(count));
}

int peakOf(const Output& output)
{
    const auto [lowest, highest] = std::ranges::minmax(output);
    return std::max<int>(-lowest, highest);
}

int largestStepOf(const Output& output)
{
    Output steps;
    std::adjacent_difference(output.begin(), output.end(), std::back_inserter(steps));
    steps.erase(steps.begin());
    return peakOf(steps);
}

/// A level that stands still, so that any step in the output is the mixer's.
Samples steady(float level)
{
    Samples samples(sampleRate, level);
    return samples;
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void addsSoundsAtItsGain()
    {
        const Samples sound = steady(0.25);
        Mixer mixer;
        Output output;
        mixer.setGain(0.5);
        mixer.play(sound);
        mixer.play(sound);
        render(mixer, output, 2);
        QCOMPARE(output, Output({8192, 8192}));
    }

    void pitchSetsTheSpeed()
    {
        const Samples ramp{0, 0.2F, 0.4F, 0.6F, 0.8F};
        Mixer mixer;
        Output output;
        mixer.play(ramp, 1.5);
        render(mixer, output, 4);
        QCOMPARE(output, Output({0, 9830, 19660, 0}));
        QCOMPARE(mixer.voiceCount(), 0);
    }

    void anyPitchComesToAnEnd()
    {
        const Samples sound(100, 0.1F);
        Mixer mixer;
        Output output;
        for (const double pitch : {0.0, -1.0, 1e300, qQNaN()})
            mixer.play(sound, pitch);
        render(mixer, output, 400);
        QCOMPARE(mixer.voiceCount(), 0);
    }

    void aBurstIsCappedAndKeepsItsShape()
    {
        const Samples sound = synthesize(Sound::BrickBreak);
        Mixer mixer;
        Output output;
        for (int i = 0; i < 1000; ++i)
            mixer.play(sound);
        QCOMPARE(mixer.voiceCount(), Mixer::maxVoices);
        render(mixer, output, sound.size());
        const int peak = peakOf(output);
        QVERIFY(peak > 25000 && peak < INT16_MAX);
        // Clipping would hold over a quarter of the samples at the peak.
        QCOMPARE_LT(std::ranges::count(output, peak), std::ssize(output) / 100);
    }

    void theOldestVoiceLeavesWithoutAClick()
    {
        const Samples loud = steady(0.8F);
        const Samples silent = steady(0);
        Mixer mixer;
        Output output;
        mixer.play(loud);
        render(mixer, output, 10);
        for (int i = 0; i < Mixer::maxVoices; ++i)
            mixer.play(silent);
        render(mixer, output, 1000);
        QCOMPARE(output.back(), 0);
        QCOMPARE(mixer.voiceCount(), Mixer::maxVoices);
        QCOMPARE_LT(largestStepOf(output), 100);
    }

    void mutingAndStoppingDoNotClick()
    {
        const Samples loud = steady(0.8F);
        Mixer mixer;
        Output output;
        mixer.play(loud);
        for (const float gain : {1.0F, 0.0F, 1.0F}) {
            mixer.setGain(gain);
            render(mixer, output, 1000);
            QCOMPARE(output.back(), std::lround(0.8 * gain * INT16_MAX));
        }
        mixer.fadeOutAll();
        render(mixer, output, 1000);
        QCOMPARE(mixer.voiceCount(), 0);
        QCOMPARE_LT(largestStepOf(output), 100);
    }

    void musicLoopsAtItsOwnGain()
    {
        Mixer mixer;
        Output output;
        mixer.setGain(0);
        mixer.setMusic(std::make_shared<Samples>(Samples{0.2F, 0.4F}));
        mixer.setMusicGain(0.5);
        render(mixer, output, 5000);
        QCOMPARE(Output(output.end() - 4, output.end()), Output({3277, 6553, 3277, 6553}));
        mixer.setMusicGain(0);
        render(mixer, output, 5000);
        QCOMPARE(output.back(), 0);
    }

    void otherMusicComesInWithoutAClick()
    {
        Mixer mixer;
        Output output;
        mixer.setMusicGain(1);
        for (const float level : {0.8F, -0.8F}) {
            mixer.setMusic(std::make_shared<Samples>(steady(level)));
            render(mixer, output, 10'000);
            QCOMPARE(output.back(), std::lround(level * INT16_MAX));
        }
        QCOMPARE_LT(largestStepOf(output), 100);
    }

    void everySoundIsItsOwnAndHasSilentEnds()
    {
        std::vector<Samples> earlier;
        for (int sound = 0; sound <= int(Sound::GameOver); ++sound) {
            const Samples samples = synthesize(Sound(sound));
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY(highest > 0.2F && highest < 0.9F && lowest > -0.9F);
            QCOMPARE(samples.front(), 0.0F);
            QCOMPARE_LT(std::abs(samples.back()), 1e-4F);
            QCOMPARE(std::ranges::count(earlier, samples), 0);
            earlier.push_back(samples);
        }
    }
};

CAROM_TEST(MixerTest)
#include "MixerTest.moc"
