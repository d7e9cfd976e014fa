#pragma once

#include <QApplication>
#include <QTemporaryDir>

namespace carom::test {

/// Without a screen, and with settings of its own.
inline void startQt()
{
    static const QTemporaryDir home;
    static int count = 1;
    static char name[] = "carom-bench";
    static char* arguments[]{name};
    if (qApp)
        return;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    new QApplication(count, arguments);
}

} // namespace carom::test
