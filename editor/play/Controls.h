#pragma once

#include "core/players/Player.h"
#include "editor/games/GameUi.h"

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
    Controls(FieldView& view, GameUi& ui);

    /// For another game, with the hands where they are.
    void setUi(GameUi& ui) { m_ui = &ui; }

    Input decide(const Game& game) override;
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

    FieldView& m_view;
    GameUi* m_ui;
    PlayerHands m_hands;
    bool m_touching = false;
    bool m_left = false;
    bool m_right = false;
    bool m_launching = false;
};

} // namespace carom
