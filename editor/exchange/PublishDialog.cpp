#include "editor/exchange/PublishDialog.h"

#include "core/formats/qt/Formats.h"
#include "core/publish/WebGame.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace carom {

PublishDialog::PublishDialog(const Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_path(new QLineEdit), m_form(new QComboBox),
      m_alone(new QCheckBox(tr("Only the &level in hand"))),
      m_testing(new QCheckBox(tr("For &testers: record their games, and ask for ratings"))),
      m_result(new QLabel)
{
    setWindowTitle(tr("Publish"));
    const QFileInfo pack(document.path());
    m_path->setObjectName("publish.path");
    m_path->setText(QDir::toNativeSeparators(
        document.path().isEmpty() ? QDir::home().filePath(tr("Untitled") + ".html")
                                  : pack.dir().filePath(pack.completeBaseName() + "-game.html")));
    m_path->setMinimumWidth(fontMetrics().averageCharWidth() * 52);
    m_form->addItem(tr("One page, which plays from disk"), "html");
    m_form->addItem(tr("A zip, as itch.io takes it"), "zip");
    m_testing->setObjectName("publish.testing");
    m_result->setObjectName("publish.result");
    m_result->setTextFormat(Qt::PlainText);
    m_result->setWordWrap(true);
    m_result->setAlignment(Qt::AlignTop);
    m_result->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* browse = new QPushButton(tr("&Browse…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_open = buttons->addButton(tr("&Open It"), QDialogButtonBox::ActionRole);
    m_open->setObjectName("publish.open");
    m_open->setEnabled(false);
    m_publish = buttons->addButton(tr("&Publish"), QDialogButtonBox::AcceptRole);
    m_publish->setObjectName("publish.publish");

    auto* place = new QHBoxLayout;
    place->addWidget(m_path, 1);
    place->addWidget(browse);
    auto* label = new QLabel(tr("&File"));
    label->setBuddy(m_path);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&As"), m_form);
    form->addRow(label, place);
    form->addRow(QString(), m_alone);
    form->addRow(QString(), m_testing);
    form->addRow(m_result);
    form->addRow(buttons);
    m_publish->setDefault(true);

    connect(m_form, &QComboBox::currentIndexChanged, this,
            [this] { m_path->setText(QDir::toNativeSeparators(target())); });
    connect(m_path, &QLineEdit::textChanged, this, [this](const QString& path) {
        const QSignalBlocker blocker(m_form);
        if (const int index = m_form->findData(QFileInfo(path).suffix().toLower()); index >= 0)
            m_form->setCurrentIndex(index);
    });
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getSaveFileName(this, tr("Publish"), target(),
                                                          tr("Web games (*.html *.zip)"), nullptr,
                                                          QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            m_path->setText(QDir::toNativeSeparators(path));
    });
    connect(m_open, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(
            m_published.endsWith(".zip") ? QFileInfo(m_published).path() : m_published));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &PublishDialog::publish);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (const auto player = checkWebPlayer(); !player) {
        m_result->setText(briefly(player.error()) + '.');
        m_publish->setEnabled(false);
    }
}

QString PublishDialog::target() const
{
    QString path = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (const QString suffix = QFileInfo(path).suffix(); m_form->findData(suffix.toLower()) >= 0)
        path.chop(suffix.size() + 1);
    return QFileInfo(m_document.path().isEmpty() ? QDir::home()
                                                 : QFileInfo(m_document.path()).dir(),
                     path + '.' + m_form->currentData().toString())
        .absoluteFilePath();
}

void PublishDialog::publish()
{
    const QString path = target();
    if (path != m_published && QFileInfo::exists(path) &&
        QMessageBox::question(
            this, windowTitle(),
            asRichText(tr("“%1” exists. Replace it?").arg(QFileInfo(path).fileName()))) !=
            QMessageBox::Yes)
        return;
    m_publish->setEnabled(false);
    m_open->setEnabled(false);
    m_result->setText(tr("Publishing…"));
    const WebOptions options{m_alone->isChecked() ? std::optional(m_document.levelIndex())
                                                  : std::nullopt,
                             m_testing->isChecked()};
    m_worker.start([this, options, pack = m_document.pack(),
                    paths = ExportPaths{path.toStdString(), m_document.path().toStdString()}](
                       const Worker::Link& link) {
        link.post([this, planned = webGameOf(pack, options, paths)] {
            showResult(planned.and_then(
                [](const Export& files) { return writeExport(files).map([&] { return files; }); }));
        });
    });
}

void PublishDialog::showResult(const Result<Export>& written)
{
    m_publish->setEnabled(true);
    if (!written) {
        m_result->setText(tr("Nothing was published: %1.").arg(translated(written.error())));
        return;
    }
    const Export::File& file = written->files.front();
    m_published = QString::fromStdString(file.path.string());
    QStringList lines{tr("“%1” is ready, and has %2.")
                          .arg(QFileInfo(m_published).fileName(),
                               QLocale().formattedDataSize(qint64(file.bytes.size()), 1,
                                                           QLocale::DataSizeSIFormat))};
    for (const Problem& warning : written->losses)
        lines << briefly(warning);
    m_result->setText(lines.join('\n'));
    m_open->setEnabled(true);
    m_open->setFocus();
}

} // namespace carom
