#include "editor/audio/AudioOutput.h"
#include "tests/support/TestRegistry.h"

using namespace carom;

class AudioOutputTest : public QObject {
    Q_OBJECT

private slots:
    void canEndWithCallsStillOnTheirWay()
    {
        for (int round = 0; round < 20; ++round) {
            AudioOutput audio;
            audio.setVolume(Channel::Sounds, 0);
            audio.play(Sound::Wall);
            audio.setActive(true);
            audio.play(Sound::Win);
            QVERIFY(audio.isActive());
        }
    }

    void mutingKeepsTheVolume()
    {
        AudioOutput audio;
        audio.setVolume(Channel::Sounds, 7);
        QCOMPARE(audio.volume(Channel::Sounds), 1.0);
        audio.setVolume(Channel::Sounds, 0.4);
        audio.setMuted(true);
        QVERIFY(audio.isMuted());
        QCOMPARE(audio.volume(Channel::Sounds), 0.4);
    }
};

CAROM_TEST(AudioOutputTest)
#include "AudioOutputTest.moc"
