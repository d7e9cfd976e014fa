#include "editor/panels/properties/FileRow.h"

#include "core/formats/Media.h"
#include "editor/document/Document.h"
#include "editor/document/Texts.h"
#include "editor/panels/properties/Notes.h"
#include "editor/theme/Icons.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace carom {
namespace {

constexpr const char* unsaved =
    CAROM_TR("save the pack first, since it names files by their path from its folder");

} // namespace

FileRow::FileRow(Document& document, Kind kind, TextBinding binding, QWidget* parent)
    : QWidget(parent), m_document(document), m_binding(std::move(binding))
{
    m_binding.live = false;
    m_binding.set = [this, set = m_binding.set](Pack& pack, const std::string& typed) {
        return relative(QString::fromStdString(typed)).and_then([&](const std::string& name) {
            return set(pack, name);
        });
    };
    auto* button = new QToolButton;
    button->setObjectName(m_binding.objectName + ".browse");
    button->setIcon(icon("open"));
    button->setToolTip(tr("Choose a file"));
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, this, [this, kind] { browse(kind); });
    auto* row = new TextRow(document, m_binding);
    row->addEditor(button, 0);
    follow(document, *row, [&document, field = row->findChild<QLineEdit*>()] {
        field->setPlaceholderText(document.path().isEmpty() ? tr("Save the pack first")
                                                            : tr("Built-in"));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(row);
    layout->addWidget(makeNote(document, *this, [this] { return complaint(); }));
}

Result<std::string> FileRow::relative(const QString& name) const
{
    if (name.isEmpty() || QDir::isRelativePath(name))
        return name.toStdString();
    if (m_document.path().isEmpty())
        return failure("bad-media", {unsaved});
    return QFileInfo(m_document.path()).dir().relativeFilePath(name).toStdString();
}

QString FileRow::complaint() const
{
    const std::string name = m_binding.get();
    if (name.empty())
        return {};
    const auto found = findMedia(m_document.path().toStdString(), name, "");
    if (m_document.path().isEmpty())
        return tr("Not in use: %1.").arg(translated(unsaved));
    return found ? QString() : tr("Not in use: %1.").arg(translated(found.error().message));
}

void FileRow::browse(Kind kind)
{
    if (m_document.path().isEmpty()) {
        emit m_document.refused({.code = "bad-media", .message = {unsaved}});
        return;
    }
    auto* dialog = new QFileDialog(this, m_binding.label, QFileInfo(m_document.path()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({kind == Kind::Picture ? tr("Pictures (*.png *.jpg *.jpeg *.bmp *.svg)")
                                                  : tr("Sounds (*.ogg *.flac *.wav *.mp3)"),
                            tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        m_document.edit(m_binding.undoName,
                        [&](Pack& pack) { return m_binding.set(pack, file.toStdString()); });
    });
    dialog->open();
}

} // namespace carom
