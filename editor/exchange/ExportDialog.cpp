#include "editor/exchange/ExportDialog.h"

#include "core/formats/qt/Formats.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/ScreenFit.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace carom {
namespace {

constexpr int mostLevelsNamed = 4;

QTreeWidget* makeTable(const char* name, const QStringList& headings)
{
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(headings.join(", "));
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setWordWrap(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return table;
}

} // namespace

Result<Export> ExportChoice::plan(const Document& document) const
{
    Pack pack = document.pack();
    const int only = std::min(level.value_or(0), int(pack.levels.size()) - 1);
    if (level)
        pack.levels = {pack.levels[only]};
    return format
        ->write(pack,
                {QFileInfo(path).absoluteFilePath().toStdString(), document.path().toStdString()})
        .map([&](Export planned) {
            for (Problem& lost : planned.losses)
                lost.level += lost.level > 0 ? only : 0;
            return planned;
        });
}

ExportDialog::ExportDialog(const Document& document, ExportChoice choice, QWidget* parent)
    : QDialog(parent), m_document(document), m_choice(std::move(choice)),
      m_path(new QLineEdit(m_choice.path)), m_verdict(new QLabel),
      m_losses(makeTable("export.losses", {tr("Levels"), tr("What is lost")})),
      m_mappings(makeTable("export.mappings", {tr("Brick or power-up"), tr("Becomes")}))
{
    setWindowTitle(tr("Export as %1").arg(translated(m_choice.format->label)));
    m_path->setObjectName("export.path");
    m_path->setAccessibleName(tr("File"));
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_mappings->setIconSize({28, 14});
    auto* scope = new QComboBox;
    scope->addItems({tr("All levels"), tr("This level")});
    scope->setCurrentIndex(m_choice.level ? 1 : 0);
    connect(scope, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_choice.level = index == 0 ? std::nullopt : std::optional(m_document.levelIndex());
        refresh();
    });
    auto* browser = new QPushButton(tr("&Browse…"));
    browser->setAutoDefault(false);
    connect(browser, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(m_path, &QLineEdit::editingFinished, this, &ExportDialog::refresh);
    auto* place = new QHBoxLayout;
    place->addWidget(m_path);
    place->addWidget(browser);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout;
    form->addRow(tr("File"), place);
    if (m_choice.format->folders)
        form->addRow(tr("Game's folder"), makePlaces());
    form->addRow(tr("&Levels"), scope);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_verdict);
    layout->addWidget(m_losses, 1);
    layout->addWidget(m_mappings, 1);
    layout->addStretch();
    layout->addWidget(buttons);
    refresh();
    resizeWithinScreen(*this, {680, m_losses->isHidden() && m_mappings->isHidden() ? 0 : 560});
}

void ExportDialog::accept()
{
    m_choice.path = m_path->text();
    const auto written =
        m_choice.plan(m_document).and_then([&](const Export& planned) -> Result<bool> {
            const auto taken =
                int(std::ranges::count_if(planned.files, [](const Export::File& file) {
                    return QFileInfo::exists(QString::fromStdString(file.path.string()));
                }));
            if (taken > 0 && QMessageBox::question(this, windowTitle(),
                                                   tr("Replace %n file(s) of the same name?",
                                                      nullptr, taken)) != QMessageBox::Yes)
                return false;
            // A game makes its folder only when it first needs it.
            for (const GameFolder& game : m_choice.format->folders ? m_choice.format->folders()
                                                                   : std::vector<GameFolder>()) {
                if (planned.files.front().path.parent_path() == game.folder)
                    QDir().mkpath(QString::fromStdString(game.folder.string()));
            }
            return writeExport(planned).map([] { return true; });
        });
    if (!written)
        m_verdict->setText(tr("Nothing was exported: %1.").arg(translated(written.error())));
    else if (*written)
        QDialog::accept();
}

QLayout* ExportDialog::makePlaces()
{
    auto* row = new QHBoxLayout;
    for (const GameFolder& game : m_choice.format->folders()) {
        const QDir folder(QString::fromStdString(game.folder.string()));
        auto* button = new QPushButton(game.game);
        button->setAutoDefault(false);
        button->setToolTip(asRichText(folder.path()));
        connect(button, &QPushButton::clicked, this,
                [this, folder, name = QString::fromStdString(game.fileName)] {
                    m_path->setText(folder.filePath(
                        name.isEmpty() ? QFileInfo(m_path->text()).fileName() : name));
                    refresh();
                });
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void ExportDialog::browse()
{
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), m_path->text(), {},
                                                      nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        m_path->setText(path);
    refresh();
}

void ExportDialog::refresh()
{
    m_choice.path = m_path->text();
    const Result<Export> planned = m_choice.plan(m_document);
    listLosses(planned ? planned->losses : std::vector<Problem>());
    listMappings(planned ? planned->mappings : std::vector<Mapping>());
    m_accept->setEnabled(planned.has_value());
    if (!planned) {
        m_verdict->setText(tr("This cannot be exported: %1.").arg(translated(planned.error())));
        return;
    }
    const QString files = tr("%n file(s) will be written.", nullptr, int(planned->files.size()));
    m_verdict->setText(
        planned->losses.empty()
            ? files
            : files + ' ' + tr("The format cannot hold everything; your pack stays as it is."));
}

void ExportDialog::listLosses(const std::vector<Problem>& losses)
{
    m_losses->clear();
    std::map<QString, std::pair<QTreeWidgetItem*, QStringList>> rows;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const Problem& lost : losses) {
            // The table of kinds says the same.
            if (lost.severity != severity ||
                (lost.code == "export-kind" && m_choice.format->newPack))
                continue;
            const QString text = translated(lost.message);
            auto& [item, levels] = rows[text];
            if (!item) {
                item = new QTreeWidgetItem(m_losses, {tr("All"), text});
                item->setIcon(
                    0, icon(severity == Severity::Error ? "problem-error" : "problem-warning"));
                item->setToolTip(1, asRichText(text));
            }
            if (lost.level > 0)
                levels << QString::number(lost.level);
        }
    }
    for (const auto& [text, row] : rows) {
        const auto& [item, levels] = row;
        if (levels.isEmpty() ||
            (levels.size() > 1 && levels.size() == std::ssize(m_document.pack().levels)))
            continue;
        item->setText(0, levels.mid(0, mostLevelsNamed).join(", ") +
                             (levels.size() > mostLevelsNamed ? "…" : ""));
        item->setToolTip(0, asRichText(levels.join(", ")));
    }
    m_losses->setHidden(losses.empty());
}

void ExportDialog::listMappings(const std::vector<Mapping>& mappings)
{
    m_mappings->clear();
    const Pack& pack = m_document.pack();
    for (const Mapping& mapping : mappings) {
        const bool brick = mapping.layer == Layer::Bricks;
        QString target = QString::fromStdString(mapping.target);
        if (!mapping.exact)
            target = target.isEmpty() ? tr("left out") : tr("%1, the nearest").arg(target);
        auto* item =
            new QTreeWidgetItem(m_mappings, {brick ? entryTitle(pack.kind(mapping.tile))
                                                   : entryTitle(pack.powerUp(mapping.tile)),
                                             target});
        item->setIcon(0, QPixmap::fromImage((brick ? brickPicture : powerUpPicture)(
                             pack, mapping.tile, m_mappings->iconSize(), {})));
    }
    m_mappings->setHidden(mappings.empty());
}

} // namespace carom
