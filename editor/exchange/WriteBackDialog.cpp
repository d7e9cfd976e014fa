#include "editor/exchange/WriteBackDialog.h"

#include "core/formats/files/Media.h"
#include "core/formats/qt/Formats.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/exchange/ProblemList.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/ScreenFit.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace carom {

WriteBackDialog::WriteBackDialog(Document& document, std::set<std::string>& ownHashes,
                                 QWidget* parent)
    : QDialog(parent), m_document(document), m_ownHashes(ownHashes), m_pack(document.pack()),
      m_path(new QLineEdit(
          QString::fromStdString(originFolder(m_pack, document.path().toStdString()).string()))),
      m_verdict(new QLabel), m_tokens(new QFormLayout), m_files(new QListWidget(this)),
      m_problems(new ProblemList(this))
{
    setWindowTitle(tr("Write Back"));
    m_path->setObjectName("writeBack.folder");
    m_path->setAccessibleName(tr("Folder"));
    m_verdict->setObjectName("writeBack.verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_files->setObjectName("writeBack.files");
    m_files->setAccessibleName(tr("Files to be written"));
    m_files->setSelectionMode(QAbstractItemView::NoSelection);
    auto* browser = new QPushButton(tr("&Browse…"));
    browser->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("&Write"), QDialogButtonBox::AcceptRole);

    auto* place = new QHBoxLayout;
    place->addWidget(new QLabel(tr("Folder")));
    place->addWidget(m_path);
    place->addWidget(browser);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(place);
    layout->addWidget(m_verdict);
    layout->addLayout(m_tokens);
    layout->addWidget(m_files, 1);
    layout->addWidget(m_problems);
    layout->addWidget(buttons);
    // Only once it is in the dialog, or Cancel would take its place while it is disabled.
    m_accept->setDefault(true);

    connect(m_path, &QLineEdit::editingFinished, this, &WriteBackDialog::refresh);
    connect(browser, &QPushButton::clicked, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, windowTitle(), m_path->text());
            !folder.isEmpty())
            m_path->setText(folder);
        refresh();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_accept->setFocus();
    refresh();
    resizeWithinScreen(*this, {640, 420});
}

Result<LikeExport> WriteBackDialog::plan()
{
    m_folder = QDir::cleanPath(QFileInfo(m_path->text()).absoluteFilePath()).toStdString();
    if (!QFileInfo(m_path->text()).isDir())
        return failure("unreadable", {CAROM_TR("there is no such folder")});
    return writeLike(m_pack, m_folder, m_folder);
}

QString WriteBackDialog::nameOf(const std::filesystem::path& file) const
{
    return QString::fromStdString(file.lexically_proximate(m_folder).string());
}

QStringList WriteBackDialog::changedByOthers(const LikeExport& planned) const
{
    QStringList names;
    for (const auto& [file, hash] : planned.changedOnDisk) {
        if (!m_ownHashes.contains(hash))
            names << nameOf(file);
    }
    return names;
}

void WriteBackDialog::refresh()
{
    const Result<LikeExport> planned = plan();
    const LikeExport& shown = planned.value_or(LikeExport());
    listFiles(shown);
    m_problems->list(shown.losses, shown.notes);
    for (const Tile tile : shown.tokenless) {
        if (m_asked.insert(tile).second)
            askForToken(tile);
    }
    m_accept->setEnabled(!shown.files.empty() && shown.tokenless.empty());
    if (!planned)
        m_verdict->setText(tr("Nothing can be written: %1.").arg(translated(planned.error())));
    else if (!shown.tokenless.empty())
        m_verdict->setText(tr(
            "Type the token that the game's files have for each of these, in a form that they can hold."));
    else if (shown.files.empty())
        m_verdict->setText(tr("The files have the pack's cells already."));
    else
        m_verdict->setText(tr("%n file(s) will be written, with only their cells replaced.",
                              nullptr, int(shown.files.size())));
}

void WriteBackDialog::listFiles(const LikeExport& planned)
{
    const QStringList changed = changedByOthers(planned);
    m_files->clear();
    for (const Export::File& file : planned.files) {
        const QString name = nameOf(file.path);
        if (changed.contains(name))
            new QListWidgetItem(icon("problem-warning"),
                                tr("%1, which another program has changed").arg(name), m_files);
        else
            m_files->addItem(QFileInfo::exists(QString::fromStdString(file.path.string()))
                                 ? name
                                 : tr("%1, a new file").arg(name));
    }
}

void WriteBackDialog::askForToken(Tile tile)
{
    const QString title = tile == noTile ? tr("The empty cell") : entryTitle(m_pack.kind(tile));
    auto* field =
        new QLineEdit(tile == noTile ? QString() : QString::fromStdString(m_pack.kind(tile).token));
    field->setObjectName(QString("writeBack.token.%1").arg(tile));
    field->setAccessibleName(title);
    if (tile != noTile)
        field->addAction(QPixmap::fromImage(brickPicture(m_pack, tile, {32, 16})),
                         QLineEdit::LeadingPosition);
    auto* label = new QLabel(title);
    label->setTextFormat(Qt::PlainText);
    m_tokens->addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, [this, tile](const QString& text) {
        setToken(tile, text.trimmed().toStdString());
        refresh();
    });
    if (m_asked.size() == 1)
        field->setFocus();
}

void WriteBackDialog::setToken(Tile tile, const std::string& token)
{
    if (tile != noTile) {
        m_pack.bricks[tile - 1].token = token;
        return;
    }
    for (auto& [name, file] : m_pack.origin.files) {
        file.empty = m_document.pack().origin.files.at(name).empty;
        file.empty.insert(file.empty.begin(), token);
    }
}

void WriteBackDialog::accept()
{
    // Anew, since the files may have changed while this was open.
    const auto written = plan().and_then([&](const LikeExport& planned) -> Result<bool> {
        if (const auto complete = planned.checkTokens(m_pack); !complete)
            return tl::unexpected(complete.error());
        if (const QStringList changed = changedByOthers(planned); !changed.isEmpty()) {
            constexpr int mostNamed = 10;
            QMessageBox box(
                QMessageBox::Warning, windowTitle(),
                tr("Another program has changed %n file(s) since the pack was read or written. Replace their cells with the pack's?",
                   nullptr, int(changed.size())) +
                    "\n\n" + changed.mid(0, mostNamed).join('\n'),
                QMessageBox::Yes | QMessageBox::No, this);
            box.setTextFormat(Qt::PlainText);
            box.setDefaultButton(QMessageBox::No);
            if (box.exec() != QMessageBox::Yes)
                return false;
        }
        return writeIntoFolder(planned, m_folder).map([&] {
            planned.noteOrigins(m_pack);
            for (const auto& [name, reading] : planned.readings)
                m_ownHashes.insert(reading.hash);
            return true;
        });
    });
    if (!written)
        m_verdict->setText(tr("Nothing was written: %1.").arg(translated(written.error())));
    if (!written || !*written)
        return;
    const std::filesystem::path packFolder =
        std::filesystem::path(m_document.path().toStdString()).parent_path();
    m_pack.origin.folder = m_folder.lexically_proximate(packFolder).generic_string();
    m_document.edit(windowTitle(), [&](Pack& pack) { pack = m_pack; });
    QDialog::accept();
}

} // namespace carom
