#include "core/scene/sound/Music.h"
#include "editor/audio/SoundFile.h"
#include "editor/audio/Soundtrack.h"
#include "editor/widgets/NoticeBar.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QTemporaryDir>

#include <numbers>
#include <numeric>

using namespace carom;

namespace {

double sine(double hertz, double seconds)
{
    return std::sin(2 * std::numbers::pi * hertz * seconds);
}

/// A WAV file of a tone at half of full scale in its first channel, and silence in the others.
void writeTone(const QString& path, int rate, int channels, double hertz, double seconds)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        qFatal("The recording cannot be written");
    QDataStream out(&file);
    out.setByteOrder(QDataStream::LittleEndian);
    const int frames = int(seconds * rate);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * channels * frames;
    out.writeRawData("WAVEfmt ", 8);
    out << 16 << qint16(1) << qint16(channels) << rate << 2 * channels * rate
        << qint16(2 * channels) << qint16(16);
    out.writeRawData("data", 4);
    out << 2 * channels * frames;
    for (int index = 0; index < frames * channels; ++index) {
        const int frame = index / channels;
        out << qint16(index % channels == 0 ? 16384 * sine(hertz, double(frame) / rate) : 0);
    }
}

double loudness(std::span<const float> samples)
{
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                     double(samples.size()));
}

} // namespace

class MusicTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_tone = m_folder.filePath("tone.wav");

private slots:
    void oursIsLongFullAndHasNoSeam()
    {
        const Samples music = composeMusic();
        QVERIFY(music.size() >= 30 * size_t(sampleRate));
        const auto [lowest, highest] = std::ranges::minmax(music);
        QVERIFY(lowest > -0.9F && highest < 0.9F);
        for (size_t at = 0; at + sampleRate <= music.size(); at += sampleRate)
            QCOMPARE_GT(loudness(std::span(music).subspan(at, sampleRate)), 0.04);

        // What rings at the end goes on at the start: the step there is like those before it.
        float usualStep = 0;
        for (size_t at = music.size() - 200; at < music.size(); ++at)
            usualStep = std::max(usualStep, std::abs(music[at] - music[at - 1]));
        QCOMPARE_GT(loudness(std::span(music).last(200)), 0.005);
        QCOMPARE_LE(std::abs(music.front() - music.back()), usualStep);
    }

    void aFileKeepsItsPitchAndLength_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");
        QTest::newRow("telephone") << 8000 << 1;
        QTest::newRow("disc") << 44100 << 2;
        QTest::newRow("film") << 48000 << 6;
        QTest::newRow("studio") << 192000 << 2;
    }
    void aFileKeepsItsPitchAndLength()
    {
        const QFETCH(int, rate);
        const QFETCH(int, channels);
        writeTone(m_tone, rate, channels, 440, 0.5);
        const Samples samples = readSoundFile(m_tone.toStdString(), 10).value();
        QCOMPARE_LE(std::abs(std::ssize(samples) - sampleRate / 2), 1);
        for (size_t at = 100; at + 100 < samples.size(); ++at)
            QCOMPARE_LT(std::abs(samples[at] - 0.5 / channels * sine(440, double(at) / sampleRate)),
                        0.003);
    }

    void whatIsTooHighDoesNotComeBack()
    {
        writeTone(m_tone, 96000, 1, 40000, 0.2);
        QCOMPARE_LT(loudness(readSoundFile(m_tone.toStdString(), 10).value()), 0.005);
    }

    void aLongFileFadesOutAtTheCap()
    {
        writeTone(m_tone, 44100, 1, 440, 3);
        const Samples samples = readSoundFile(m_tone.toStdString(), 2).value();
        QCOMPARE(samples.size(), 2 * sampleRate);
        QCOMPARE_LT(loudness(std::span(samples).last(100)), 0.002);
        writeTone(m_tone, 44100, 1, 440, 0);
        QVERIFY(!readSoundFile(m_tone.toStdString(), 2));
    }

    void aPacksOwnIsUsedUnlessBroken()
    {
        AudioOutput audio;
        Soundtrack soundtrack(audio);
        size_t length = 0;
        QStringList warnings;
        connect(&soundtrack, &Soundtrack::started,
                [&](const auto& music) { length = music->size(); });
        connect(&soundtrack, &Soundtrack::warned,
                [&](const Problem& problem) { warnings << problem.english().c_str(); });
        writeTone(m_tone, 44100, 1, 440, 1);
        soundtrack.choose("tone.wav", m_folder.filePath("pack.carom"));
        QTRY_COMPARE(length, sampleRate);
        QVERIFY(warnings.isEmpty());

        QVERIFY(QFile::copy(m_tone, m_folder.filePath("cut.wav")));
        QVERIFY(QFile::resize(m_folder.filePath("cut.wav"), 20));
        soundtrack.choose("cut.wav", m_folder.filePath("pack.carom"));
        QTRY_VERIFY_WITH_TIMEOUT(length > 30 * size_t(sampleRate), 60'000);
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings.front().startsWith("music: \"cut.wav\" is not a sound file"));
    }

    void theDesignerIsToldOfMissingMusic()
    {
        test::Editor editor;
        editor.document().edit("Music", [](Pack& pack) { pack.music = "gone.ogg"; });
        editor.run("play.toggle");
        QVERIFY(editor.workspace().notices().text().contains("gone.ogg"));
    }
};

CAROM_TEST(MusicTest)
#include "MusicTest.moc"
