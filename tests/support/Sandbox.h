#pragma once

#include <QCoreApplication>
#include <QTemporaryDir>

namespace carom::test {

/// While it exists, the editor keeps its settings and data in a fresh folder.
class Sandbox {
public:
    Sandbox()
    {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            qputenv(variable, m_folder.path().toLocal8Bit());
        QCoreApplication::setOrganizationName("carom");
        QCoreApplication::setApplicationName("carom");
    }

private:
    QTemporaryDir m_folder;
};

} // namespace carom::test
