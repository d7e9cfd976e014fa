#pragma once

#include <QBuffer>
#include <QXmlStreamReader>

namespace carom {

/// Reads XML in UTF-8 a block at a time. Given a text, Qt's reader would first make copies of all
/// of it, which takes a second for the largest file.
class XmlStream : public QXmlStreamReader {
public:
    explicit XmlStream(const QByteArray& bytes)
    {
        m_bytes.setData(bytes);
        m_bytes.open(QIODevice::ReadOnly);
        setDevice(&m_bytes);
    }

private:
    QBuffer m_bytes;
};

} // namespace carom
