#pragma once

#include "core/formats/qt/Formats.h"
#include "tests/core/support/Files.h"

#include <QProcess>
#include <QTemporaryDir>

namespace carom::test {

/// A scratch folder for maps, in which the real Tiled can be run.
class TiledFolder {
public:
    QString pathOf(const QString& name) const { return QDir(m_folder.path()).filePath(name); }
    QByteArray read(const QString& name) const { return contentsOf(pathOf(name)); }
    void write(const QString& name, const QByteArray& bytes) const
    {
        if (!writeFile(pathOf(name), bytes))
            qFatal("%s cannot be written", qPrintable(name));
    }

    Result<OpenedPack> open(const QString& name) const
    {
        return openPack(pathOf(name).toStdString());
    }
    /// The error in opening it, without the folder.
    QString errorOf(const QString& name) const
    {
        const auto opened = open(name);
        return opened
                   ? "none"
                   : QString::fromStdString(opened.error().english()).remove(m_folder.path() + '/');
    }
    bool save(const Pack& pack, const QString& name) const
    {
        const std::filesystem::path target = pathOf(name).toStdString();
        return formatByExtension(target)->write(pack, {target}).and_then(writeExport).has_value();
    }

    bool run(const QString& program, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(variable, m_folder.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        if (process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit &&
            process.exitCode() == 0)
            return true;
        qWarning() << program << process.errorString() << process.readAllStandardError();
        return false;
    }
    /// Has Tiled load a map and save it again.
    bool resave(const QString& from, const QString& to) const
    {
        return run("tiled", {"--export-map", to.endsWith("tmx") ? "tmx" : "json", from, to});
    }

private:
    QTemporaryDir m_folder;
};

} // namespace carom::test
