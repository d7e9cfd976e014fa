#include "editor/commands/Shortcuts.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSettings>

namespace carom {
namespace {

/// What the action is called in any language; empty for entries that come and go.
QString lastingName(const QAction& action)
{
    if (const auto* dock = qobject_cast<QDockWidget*>(action.parent()))
        return dock->objectName();
    QString name = action.objectName();
    if (name.isEmpty() || name.contains('.'))
        return name;
    // Lists have commands of the same name.
    return QString(action.parent()->metaObject()->className()).section(':', -1) + '.' + name;
}

/// The list that has to have the focus, or null for the views.
const QObject* homeOf(const QAction& action)
{
    for (const QObject* place : action.associatedObjects()) {
        if (place->inherits("QAbstractItemView"))
            return place;
    }
    return nullptr;
}

bool overlap(const QAction& one, const QAction& other)
{
    return one.shortcutContext() == Qt::WindowShortcut ||
           other.shortcutContext() == Qt::WindowShortcut || homeOf(one) == homeOf(other);
}

void apply(QAction& action, const QList<QKeySequence>& keys)
{
    action.setShortcuts(keys);
    const QString help = action.statusTip().isEmpty() ? action.iconText() : action.statusTip();
    const QString shown = keys.value(0).toString(QKeySequence::NativeText);
    action.setToolTip(shown.isEmpty() ? help : QString("%1 (%2)").arg(help, shown));
}

void store(const Shortcuts::Entry& entry, const QList<QKeySequence>& keys)
{
    apply(*entry.command.action, keys);
    if (entry.isStandard())
        QSettings().remove(entry.setting);
    else
        QSettings().setValue(entry.setting, QKeySequence::listToString(keys));
}

} // namespace

QKeySequence shortcutOf(const QKeyEvent& event)
{
    Qt::KeyboardModifiers modifiers =
        event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Shift has been used up in making a sign such as "!".
    const auto key = char32_t(event.key());
    if (key <= QChar::LastValidCodePoint && (QChar::isPunct(key) || QChar::isSymbol(key)))
        modifiers.setFlag(Qt::ShiftModifier, false);
    return QKeyCombination(modifiers, Qt::Key(event.key()));
}

Shortcuts::Shortcuts(QMenuBar& menuBar) : QObject(&menuBar), m_menuBar(menuBar)
{
    const QSettings settings;
    for (const MenuCommand& command : menuCommands(menuBar)) {
        const QString name = lastingName(*command.action);
        if (name.isEmpty())
            continue;
        m_entries.push_back({command, "shortcuts/" + name, command.action->shortcuts()});
        if (const QVariant own = settings.value(m_entries.back().setting); own.isValid()) {
            QList<QKeySequence> keys = QKeySequence::listFromString(own.toString());
            keys.removeIf([](const QKeySequence& one) { return one.toString().isEmpty(); });
            apply(*command.action, keys);
        }
    }
}

QList<const Shortcuts::Entry*> Shortcuts::rivals(const Entry& entry,
                                                 const QList<QKeySequence>& keys) const
{
    QList<const Entry*> found;
    for (const Entry& other : m_entries) {
        // Commands that share a key as standard are never enabled together.
        const auto clashes = [&](const QKeySequence& one) {
            return other.command.action->shortcuts().contains(one) &&
                   !(entry.standard.contains(one) && other.standard.contains(one));
        };
        if (&other != &entry && overlap(*entry.command.action, *other.command.action) &&
            std::ranges::any_of(keys, clashes))
            found << &other;
    }
    return found;
}

bool Shortcuts::isReserved(const QKeySequence& keys) const
{
    const Qt::Key key = keys[0].key();
    const Qt::KeyboardModifiers modifiers = keys[0].keyboardModifiers();
    const bool worksTheViews = (key >= Qt::Key_Left && key <= Qt::Key_Down) ||
                               key == Qt::Key_Return || key == Qt::Key_Enter;
    if (worksTheViews && !modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return true;
    const bool givesPowerUp = modifiers == Qt::AltModifier && key >= Qt::Key_1 && key <= Qt::Key_9;
    return givesPowerUp || std::ranges::any_of(m_menuBar.actions(), [&](const QAction* menu) {
               return QKeySequence::mnemonic(menu->text()) == keys;
           });
}

void Shortcuts::assign(const Entry& entry, const QList<QKeySequence>& keys)
{
    for (const Entry* rival : rivals(entry, keys)) {
        QList<QKeySequence> left = rival->command.action->shortcuts();
        left.removeIf([&](const QKeySequence& one) { return keys.contains(one); });
        store(*rival, left);
    }
    store(entry, keys);
}

void Shortcuts::resetAll()
{
    for (const Entry& entry : m_entries) {
        if (!entry.isStandard())
            store(entry, entry.standard);
    }
}

} // namespace carom
