#include "editor/commands/CommandPalette.h"

#include "editor/commands/FuzzyMatch.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace carom {
namespace {

enum Column { NameColumn, MenuColumn, KeysColumn, ColumnCount };

constexpr QSize paletteSize(600, 400);

} // namespace

CommandPalette::CommandPalette(QList<MenuCommand> commands, QWidget& window)
    : QFrame(&window, Qt::Popup), m_commands(std::move(commands)), m_query(new QLineEdit),
      m_list(new QTreeWidget), m_help(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setAccessibleName(tr("Command palette"));
    m_query->setPlaceholderText(tr("Type a command"));
    m_query->setAccessibleName(tr("Command"));
    m_query->setMaxLength(100);
    m_query->installEventFilter(this);
    m_list->setAccessibleName(tr("Matching commands"));
    m_list->setColumnCount(ColumnCount);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setIconSize({18, 18});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_list->setColumnWidth(MenuColumn, 190);
    m_list->setColumnWidth(KeysColumn, 110);
    m_help->setTextFormat(Qt::PlainText);
    m_help->setForegroundRole(QPalette::PlaceholderText);
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    layout->addWidget(m_help);

    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_query, &QLineEdit::returnPressed, this, [this] { run(m_list->currentItem()); });
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::run);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        const MenuCommand* command = commandOf(row);
        m_help->setText(command ? command->action->statusTip() : QString());
    });
    search({});

    resize(paletteSize.boundedTo(window.size()));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 64)));
    m_query->setFocus();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp &&
        key != Qt::Key_PageDown)
        return false;
    QApplication::sendEvent(m_list, event);
    return true;
}

void CommandPalette::search(const QString& query)
{
    struct Match {
        int score;
        bool enabled;
        qsizetype brevity;
        int index;
    };
    std::vector<Match> matches;
    for (int index = 0; index < m_commands.size(); ++index) {
        const MenuCommand& command = m_commands[index];
        const auto withMenu = fuzzyScore(query, command.menu + ' ' + command.name);
        if (!withMenu || !command.action || !command.action->isVisible())
            continue;
        matches.push_back({*withMenu + fuzzyScore(query, command.name).value_or(0),
                           command.isEnabled(), -command.name.size(), index});
    }
    if (!query.trimmed().isEmpty()) {
        std::ranges::stable_sort(matches, std::greater(), [](const Match& match) {
            return std::tuple(match.score, match.enabled, match.brevity);
        });
    }
    m_list->clear();
    for (const Match& match : matches)
        addRow(match.index);
    // Enter must not run a poorer match merely because the best one is disabled.
    if (matches.empty())
        m_help->setText(tr("No command matches."));
    else if (matches.front().enabled)
        m_list->setCurrentItem(m_list->topLevelItem(0));
    else
        m_help->setText(tr("“%1” cannot be used now.").arg(m_commands[matches.front().index].name));
}

void CommandPalette::addRow(int index)
{
    const MenuCommand& command = m_commands[index];
    const QAction& action = *command.action;
    auto* row = new QTreeWidgetItem(
        m_list, {action.isChecked() ? command.name + "  ✓" : command.name, command.menu,
                 action.shortcut().toString(QKeySequence::NativeText)});
    QPixmap blank(m_list->iconSize());
    blank.fill(Qt::transparent);
    row->setIcon(NameColumn, action.icon().isNull() ? QIcon(blank) : action.icon());
    row->setData(NameColumn, Qt::UserRole, index);
    row->setSizeHint(NameColumn, {0, fontMetrics().height() + 8});
    row->setTextAlignment(KeysColumn, Qt::AlignRight | Qt::AlignVCenter);
    row->setDisabled(!command.isEnabled());
    if (command.isEnabled())
        row->setForeground(MenuColumn, palette().placeholderText());
}

const MenuCommand* CommandPalette::commandOf(const QTreeWidgetItem* row) const
{
    if (!row)
        return nullptr;
    const MenuCommand& command = m_commands[row->data(NameColumn, Qt::UserRole).toInt()];
    return command.isEnabled() ? &command : nullptr;
}

void CommandPalette::run(const QTreeWidgetItem* row)
{
    if (const MenuCommand* command = commandOf(row)) {
        // Later, when the focus is back where the command expects it.
        QMetaObject::invokeMethod(command->action, &QAction::trigger, Qt::QueuedConnection);
        close();
    }
}

} // namespace carom
