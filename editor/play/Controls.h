#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/playtest/Player.h"

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace carom {

class FieldView;

/// Gives the view the keys, unless it has them.
void giveKeysTo(FieldView& view);

/// The person who plays: mouse, touch and arrow keys in one view, for as long as this exists.
class Controls : public QObject, public Player {
    Q_OBJECT

public:
    explicit Controls(FieldView& view);

    Input decide(const Game& played) override;
    /// At the next tick.
    void launch() { m_launching = true; }

signals:
    /// A click or a tap.
    void triggered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool useMouse(const QMouseEvent& event);
    bool useKey(const QKeyEvent& event);
    std::optional<double> keyTarget(const Breakout& game);

    FieldView& m_view;
    std::optional<QPointF> m_pointer; ///< Nothing while the keys steer.
    std::optional<double> m_keyTarget;
    bool m_touching = false;
    bool m_left = false;
    bool m_right = false;
    bool m_launching = false;
};

} // namespace carom
