#pragma once

#include <QByteArray>

namespace carom {

/// As a zlib stream.
inline QByteArray deflated(const QByteArray& bytes)
{
    // Qt puts the length in front, and makes no stream of nothing.
    constexpr int lengthBytes = 4;
    return bytes.isEmpty() ? QByteArray::fromHex("789c030000000001")
                           : qCompress(bytes, 9).mid(lengthBytes);
}

} // namespace carom
