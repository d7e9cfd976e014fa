#include "editor/audio/Speaker.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

/// Takes one block, and is then full.
template <int channelCount>
struct OneBlockDevice : AudioDevice {
    static inline std::vector<int16_t> heard;

    bool isDefault() const override { return true; }
    int channels() const override { return channelCount; }
    std::optional<size_t> room() const override { return heard.empty() ? 2000 : 0; }
    void write(std::span<const int16_t> samples) override
    {
        heard.assign(samples.begin(), samples.end());
    }
};

template <int channelCount>
std::vector<int16_t> heardOn()
{
    using Device = OneBlockDevice<channelCount>;
    Speaker speaker([]() -> std::unique_ptr<AudioDevice> { return std::make_unique<Device>(); });
    speaker.setActive(true);
    speaker.play(Sound::Win, 1);
    return QTest::qWaitFor([] { return !Device::heard.empty(); }) ? Device::heard
                                                                  : std::vector<int16_t>(1);
}

} // namespace

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void aDeviceWithoutMonoGetsTheSoundOnEveryChannel()
    {
        const std::vector<int16_t> mono = heardOn<1>();
        const std::vector<int16_t> six = heardOn<6>();
        QVERIFY(std::ranges::max(mono) > 1000);
        QCOMPARE(six.size(), 6 * mono.size());
        for (size_t index = 0; index < six.size(); ++index)
            QCOMPARE(six[index], mono[index / 6]);
    }
};

CAROM_TEST(SpeakerTest)

} // namespace carom::test

#include "SpeakerTest.moc"
