#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace carom {

class AudioOutput;
class PlayController;
class Workspace;

/// The Play menu: starting, pausing and stepping a game, its options, and the sound.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(PlayController& play, AudioOutput& audio, Workspace& workspace, QObject* parent);

    void addTo(QMenu* menu, QToolBar* toolBar);

private:
    void addTransport(QMenu* menu, QToolBar* toolBar);
    void addOptions(QMenu* menu, QToolBar* toolBar);
    void addSound(QMenu* menu, QToolBar* toolBar);
    void updateLayout();

    PlayController& m_play;
    AudioOutput& m_audio;
    Workspace& m_workspace;
    bool m_hideGrid = false;
};

} // namespace carom
