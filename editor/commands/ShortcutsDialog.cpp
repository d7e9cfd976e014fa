#include "editor/commands/ShortcutsDialog.h"

#include "editor/theme/Icons.h"
#include "editor/widgets/ScreenFit.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace carom {
namespace {

enum { CommandColumn, PlaceColumn, ShortcutColumn };

QString shown(const QList<QKeySequence>& keys)
{
    return QKeySequence::listToString(keys, QKeySequence::NativeText);
}

QString namesOf(const QList<const Shortcuts::Entry*>& entries)
{
    QStringList names;
    for (const Shortcuts::Entry* entry : entries)
        names << entry->command.menu + " ▸ " + entry->command.name;
    return QLocale().createSeparatedList(names);
}

bool isModifier(int key)
{
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
           key == Qt::Key_Super_L || key == Qt::Key_Super_R || key == Qt::Key_unknown || key == 0;
}

} // namespace

ShortcutsDialog::ShortcutsDialog(Shortcuts& shortcuts, QWidget* parent)
    : QDialog(parent), m_shortcuts(shortcuts), m_search(new QLineEdit), m_list(new QTreeWidget),
      m_keys(new QLineEdit), m_clear(new QPushButton(tr("C&lear"))),
      m_reset(new QPushButton(tr("&Reset"))), m_message(new QLabel),
      m_reassign(new QPushButton(tr("Re&assign")))
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search commands and keys"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->setColumnWidth(CommandColumn, 240);
    m_list->setColumnWidth(PlaceColumn, 190);
    for (const Shortcuts::Entry& entry : shortcuts.entries()) {
        auto* row = new QTreeWidgetItem(m_list, {entry.command.name, entry.command.menu});
        row->setSizeHint(CommandColumn, {0, fontMetrics().height() + 6});
    }
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_reassign->setObjectName("reassign");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* resetAll = buttons->addButton(tr("Reset All…"), QDialogButtonBox::ResetRole);
    resetAll->setObjectName("resetAll");
    auto* messageRow = new QHBoxLayout;
    messageRow->addWidget(m_message, 1);
    messageRow->addWidget(m_reassign);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addLayout(makeKeysRow());
    layout->addLayout(messageRow);
    layout->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    connect(m_search, &QLineEdit::textChanged, this, &ShortcutsDialog::search);
    connect(m_search, &QLineEdit::returnPressed, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::itemActivated, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::refresh);
    connect(m_reassign, &QPushButton::clicked, this, &ShortcutsDialog::assignProposed);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(resetAll, &QPushButton::clicked, this, [this] {
        if (QMessageBox::question(this, windowTitle(), tr("Give every command its standard keys?"),
                                  QMessageBox::Reset | QMessageBox::Cancel) == QMessageBox::Reset)
            m_shortcuts.resetAll();
        refresh();
    });
    search();
    resizeWithinScreen(*this, {640, 520});
}

QLayout* ShortcutsDialog::makeKeysRow()
{
    m_keys->setObjectName("keys");
    m_keys->setReadOnly(true);
    m_keys->setPlaceholderText(tr("Click here and press the keys"));
    m_keys->installEventFilter(this);
    m_clear->setObjectName("clear");
    m_reset->setObjectName("reset");
    connect(m_clear, &QPushButton::clicked, this, [this] { propose({}); });
    connect(m_reset, &QPushButton::clicked, this, [this] { propose(current()->standard); });
    auto* label = new QLabel(tr("&Shortcut:"));
    label->setBuddy(m_keys);
    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_keys, m_clear, m_reset})
        row->addWidget(widget);
    return row;
}

bool ShortcutsDialog::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = press.key();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_Escape || !current())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !isModifier(key))
        propose({shortcutOf(press)});
    return true;
}

const Shortcuts::Entry* ShortcutsDialog::current() const
{
    const int row = m_list->currentIndex().row();
    return row < 0 ? nullptr : &m_shortcuts.entries()[row];
}

void ShortcutsDialog::propose(const QList<QKeySequence>& keys)
{
    m_proposed = keys;
    const bool reserved =
        keys != current()->standard && !keys.isEmpty() && m_shortcuts.isReserved(keys.front());
    const auto rivals = m_shortcuts.rivals(*current(), keys);
    if (!reserved && rivals.isEmpty()) {
        assignProposed();
        return;
    }
    m_message->setForegroundRole(QPalette::BrightText);
    m_message->setText(reserved
                           ? tr("%1 is needed for the menus, the views or Play.").arg(shown(keys))
                           : tr("%1 is the shortcut of %2.").arg(shown(keys), namesOf(rivals)));
    m_reassign->setVisible(!reserved);
}

void ShortcutsDialog::assignProposed()
{
    m_shortcuts.assign(*current(), m_proposed);
    refresh();
}

void ShortcutsDialog::refresh()
{
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        const Shortcuts::Entry& entry = m_shortcuts.entries()[index];
        const QList<QKeySequence> keys = entry.command.action->shortcuts();
        // A newer version may have given a standard key to what the designer had chosen.
        const auto rivals = m_shortcuts.rivals(entry, keys);
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        QFont font = m_list->font();
        font.setBold(!entry.isStandard());
        row->setFont(CommandColumn, font);
        row->setFont(ShortcutColumn, font);
        row->setText(ShortcutColumn, shown(keys));
        row->setIcon(ShortcutColumn, rivals.isEmpty() ? QIcon() : icon("warning"));
        row->setToolTip(ShortcutColumn, rivals.isEmpty()
                                            ? QString()
                                            : tr("Also the shortcut of %1").arg(namesOf(rivals)));
    }
    const Shortcuts::Entry* entry = current();
    m_keys->setEnabled(entry != nullptr);
    m_keys->setText(entry ? shown(entry->command.action->shortcuts()) : QString());
    m_clear->setEnabled(!m_keys->text().isEmpty());
    m_reset->setEnabled(entry && !entry->isStandard());
    m_message->setForegroundRole(QPalette::PlaceholderText);
    m_message->setText(entry ? entry->command.action->statusTip() : tr("No command matches."));
    m_reassign->hide();
}

void ShortcutsDialog::search()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        const QString text = row->text(CommandColumn) + ' ' + row->text(PlaceColumn) + ' ' +
                             row->text(ShortcutColumn);
        row->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        if (!first && !row->isHidden())
            first = row;
    }
    m_list->setCurrentItem(first);
}

} // namespace carom
