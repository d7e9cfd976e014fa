#pragma once

#include <QProcess>
#include <QtEndian>

namespace carom::test {

/// Records what the desktop's speaker plays.
class Microphone {
public:
    Microphone()
    {
        m_recorder.start("parec", {"--device=speaker.monitor", "--format=s16le", "--channels=1",
                                   "--latency-msec=20"});
    }
    ~Microphone()
    {
        m_recorder.kill();
        m_recorder.waitForFinished();
    }

    qsizetype samples() { return (m_heard += m_recorder.readAllStandardOutput()).size() / 2; }
    int peak()
    {
        int loudest = 0;
        for (qsizetype index = samples(); index-- > 0;)
            loudest = std::max(loudest, std::abs(qFromLittleEndian<qint16>(&m_heard[2 * index])));
        return loudest;
    }

private:
    QProcess m_recorder;
    QByteArray m_heard;
};

} // namespace carom::test
