#pragma once

#include "editor/audio/AudioOutput.h"
#include "editor/audio/Soundtrack.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace carom {

class ArcadeWindow;
class Document;
class PlayController;
class Workspace;

/// The Play menu: starting, pausing and stepping a game, its options, the sound, and the pack as
/// a game.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(Document& document, PlayController& play, AudioOutput& audio, Workspace& workspace,
                 QObject* parent);
    ~PlayCommands() override;

    void addTo(QMenu* menu, QToolBar* toolBar);

signals:
    /// The game in its own window has changed one of the volumes, which the editor shares.
    void volumeChanged();

private:
    void addTransport(QMenu* menu, QToolBar* toolBar);
    void addPowerUps(QMenu* menu);
    void playPack();
    void addOptions(QMenu* menu, QToolBar* toolBar);
    void addSound(QMenu* menu, QToolBar* toolBar);
    QWidget* makeVolume(Channel channel, const QString& name);
    void updateSound();
    void updateLayout();

    Document& m_document;
    PlayController& m_play;
    AudioOutput& m_audio;
    Workspace& m_workspace;
    Soundtrack m_soundtrack{m_audio};
    std::unique_ptr<ArcadeWindow> m_arcade;
    bool m_hideGrid = false;
};

} // namespace carom
