#include "editor/fields/FileRow.h"

#include "core/formats/files/Media.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/fields/LiveRows.h"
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

Result<std::string> relative(const Document& document, const QString& name)
{
    if (name.isEmpty() || QDir::isRelativePath(name))
        return name.toStdString();
    if (document.path().isEmpty())
        return failure("bad-media", {unsaved});
    return QFileInfo(document.path()).dir().relativeFilePath(name).toStdString();
}

} // namespace

FileRow::FileRow(Document& document, Kind kind, const TextBinding& binding, QWidget* parent)
    : QWidget(parent)
{
    TextRow* row = makeField(document, kind, binding);
    follow(document, *row, [&document, field = row->findChild<QLineEdit*>()] {
        field->setPlaceholderText(document.path().isEmpty() ? tr("Save the pack first")
                                                            : tr("Built-in"));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(row);
    layout->addWidget(makeNote(document, *this, [&document, get = binding.get] {
        const std::string name = get();
        if (name.empty())
            return QString();
        if (document.path().isEmpty())
            return tr("Not in use: %1.").arg(translated(unsaved));
        const auto found = findMedia(document.path().toStdString(), name, "");
        return found ? QString() : tr("Not in use: %1.").arg(translated(found.error().message));
    }));
}

TextRow* FileRow::makeField(Document& document, Kind kind, TextBinding binding)
{
    binding.live = false;
    binding.set = [&document, set = binding.set](Pack& pack, const std::string& typed) {
        return relative(document, QString::fromStdString(typed))
            .and_then([&](const std::string& name) { return set(pack, name); });
    };
    auto* row = new TextRow(document, binding);
    auto* button = new QToolButton;
    button->setObjectName(binding.objectName + ".browse");
    button->setIcon(icon("open"));
    button->setToolTip(tr("Choose a file"));
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, row,
            [&document, kind, binding, row] { browse(document, kind, binding, row); });
    row->addEditor(button, 0);
    return row;
}

void FileRow::browse(Document& document, Kind kind, const TextBinding& binding, QWidget* parent)
{
    if (document.path().isEmpty()) {
        emit document.refused({.code = "bad-media", .message = {unsaved}});
        return;
    }
    auto* dialog = new QFileDialog(parent, binding.label, QFileInfo(document.path()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (kind != Kind::Any)
        dialog->setNameFilters({kind == Kind::Picture
                                    ? tr("Pictures (*.png *.jpg *.jpeg *.bmp *.svg)")
                                    : tr("Sounds (*.ogg *.flac *.wav *.mp3)"),
                                tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, parent, [&document, binding](const QString& file) {
        document.edit(binding.undoName,
                      [&](Pack& pack) { return binding.set(pack, file.toStdString()); });
    });
    dialog->open();
}

} // namespace carom
