#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace carom::test {

struct Finished {
    int status = -1; ///< Stays so if the program crashed or never started.
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    QList<QJsonObject> jsonLines() const;
};

/// Runs programs with no display, in a scratch folder that starts with `samples.carom` and
/// `small.carom` in it.
class Shell {
public:
    Shell();

    Finished run(const QString& program, const QStringList& arguments) const;
    /// Runs `carom-cli`.
    Finished cli(const QString& arguments) const;

    void write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace carom::test
