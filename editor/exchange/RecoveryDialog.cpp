#include "editor/exchange/RecoveryDialog.h"

#include "core/formats/files/PackFile.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace carom {

RecoveryDialog::RecoveryDialog(std::vector<std::shared_ptr<RecoveryCopy>> copies, QWidget* parent)
    : QDialog(parent), m_copies(std::move(copies)), m_list(new QListWidget)
{
    setWindowTitle(tr("Recover Unsaved Work"));
    auto* label = new QLabel(tr("Carom ended before this work was saved. Recovering it changes no "
                                "file until you save. Whatever you leave here stays under File ▸ "
                                "Recover Unsaved Work."));
    label->setWordWrap(true);
    m_list->setAccessibleName(tr("Unsaved work"));
    m_list->setSpacing(3);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto& copy : m_copies)
        m_list->addItem(describe(*copy));
    m_list->setCurrentRow(0);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    auto* buttons = new QDialogButtonBox;
    QPushButton* recover = buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole);
    QPushButton* discard = buttons->addButton(tr("&Discard…"), QDialogButtonBox::DestructiveRole);
    discard->setObjectName("discard");
    buttons->addButton(tr("&Later"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(discard, &QPushButton::clicked, this, &RecoveryDialog::discardChosen);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    recover->setDefault(true);
    resize(520, 280);
}

std::shared_ptr<RecoveryCopy> RecoveryDialog::chosen() const
{
    return m_copies.at(m_list->currentRow());
}

QString RecoveryDialog::describe(const RecoveryCopy& copy)
{
    const QString path = copy.origin().path;
    QStringList facts{QLocale().toString(copy.time(), QLocale::ShortFormat)};
    if (const auto loaded = loadPack(copy.file().toStdString())) {
        facts << tr("Levels: %L1").arg(loaded->pack.levels.size());
        if (!loaded->pack.title.empty())
            facts << QString::fromStdString(loaded->pack.title).simplified();
    } else {
        facts << tr("damaged");
    }
    const QString text = (path.isEmpty() ? tr("Untitled") : path) + '\n' + facts.join(" · ");
    return copy.isOvertaken()
               ? text + '\n' + tr("The file has been changed since. Recovering keeps both.")
               : text;
}

void RecoveryDialog::discardChosen()
{
    if (QMessageBox::question(this, windowTitle(), tr("Delete this unsaved work for good?"),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) != QMessageBox::Discard)
        return;
    const int row = m_list->currentRow();
    chosen()->remove();
    m_copies.erase(m_copies.begin() + row);
    delete m_list->takeItem(row);
    if (m_copies.empty())
        reject();
}

} // namespace carom
