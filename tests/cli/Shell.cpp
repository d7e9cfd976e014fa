#include "tests/cli/Shell.h"

#include "tests/core/support/Files.h"

#include <QProcess>

namespace carom::test {

QList<QJsonObject> Finished::jsonLines() const
{
    QList<QJsonObject> lines;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts))
        lines += QJsonDocument::fromJson(line.toUtf8()).object();
    return lines;
}

Shell::Shell()
{
    write("samples.carom", contentsOf(CAROM_SOURCE_DIR "/levels/samples.carom"));
    write("small.carom", contentsOf(CAROM_SOURCE_DIR "/tests/cli/small.carom"));
}

Finished Shell::run(const QString& program, const QStringList& arguments) const
{
    // A locale with decimal commas, where it is installed, must make no difference.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert("LC_NUMERIC", "de_DE.UTF-8");

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Finished Shell::cli(const QString& arguments) const
{
    return run(CAROM_CLI, QProcess::splitCommand(arguments));
}

void Shell::write(const QString& name, const QByteArray& bytes) const
{
    if (!writeFile(m_folder.filePath(name), bytes))
        qFatal("%s cannot be written", qPrintable(name));
}

QByteArray Shell::read(const QString& name) const
{
    return contentsOf(m_folder.filePath(name));
}

} // namespace carom::test
