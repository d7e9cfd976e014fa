#include "editor/widgets/FieldKeys.h"

#include <QKeyEvent>
#include <QWidget>

namespace carom {
namespace {

bool isCommand(const QKeyEvent& key)
{
    if (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35)
        return true;
    const bool modifierAlone = key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_Alt;
    return key.modifiers().testFlag(Qt::ControlModifier) && !modifierAlone;
}

class FieldKeys : public QObject {
public:
    FieldKeys(QWidget& field, std::function<void()> commit, std::function<bool()> discard)
        : QObject(&field), m_commit(std::move(commit)), m_discard(std::move(discard))
    {
        field.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* field, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool history = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
        if (event->type() == QEvent::KeyPress)
            return history;

        event->setAccepted(key.key() == Qt::Key_Escape && m_discard());
        if (!history && !event->isAccepted())
            field->event(event); // Accepts the keys that edit text.
        if (!event->isAccepted() && (history || isCommand(key)))
            m_commit();
        return true;
    }

private:
    std::function<void()> m_commit;
    std::function<bool()> m_discard;
};

} // namespace

void shareKeysWithWindow(QWidget& field, std::function<void()> commit,
                         std::function<bool()> discard)
{
    new FieldKeys(field, std::move(commit), std::move(discard));
}

} // namespace carom
