#pragma once

#include "core/game/replay/Recording.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace carom {

class MarkedSlider;
class PlayController;

/// Winds the game that is playing, or the last one, back and forth, and saves and opens replays.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(PlayController& play, QWidget* parent = nullptr);

    void addTo(QMenu* menu) const;
    void openReplay(const QString& path);
    void watch(const Replay& replay);

signals:
    void warned(const QString& text);
    /// A recorded game is being shown, so the panel should be too.
    void wanted();

private:
    void makeActions();
    void jump(int direction);
    QWidget* makeSpeeds();
    void save();
    void refresh();

    PlayController& m_play;
    MarkedSlider* m_slider;
    QLabel* m_time;
    std::vector<Recording::Moment> m_marked;
    QList<QAction*> m_transport;
    QAction* m_backward = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_save = nullptr;
    QAction* m_open = nullptr;
};

} // namespace carom
