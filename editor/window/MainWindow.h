#pragma once

#include "editor/audio/AudioOutput.h"
#include "editor/document/Document.h"
#include "editor/viewport/GlSupport.h"

#include <QMainWindow>

namespace carom {

class FileCommands;
class PlayController;
class WindowLayout;
class Workspace;

/// Wires the document, the views, the panels and Play together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(GlSupport gl = probeGl());
    ~MainWindow() override;

    Document& document() { return m_document; }
    Workspace& workspace() const { return *m_workspace; }
    PlayController& play() const { return *m_play; }
    FileCommands& files() const { return *m_files; }

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void acceptDroppedFiles();
    /// Comes last, since it takes the docks and the shortcuts as they are for the standard.
    void addCustomizing(QMenu* editMenu, QMenu* viewMenu);
    void updateTitle();

    Document m_document;
    AudioOutput m_audio;
    Workspace* m_workspace;
    std::unique_ptr<PlayController> m_play;
    FileCommands* m_files;
    WindowLayout* m_layout = nullptr;
};

} // namespace carom
