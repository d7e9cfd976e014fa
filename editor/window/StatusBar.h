#pragma once

#include <QElapsedTimer>
#include <QStatusBar>

class QLabel;

namespace carom {

class Document;
class PlayController;
class Workspace;

/// The cell under the pointer, the level's bricks, what the mouse does, and the frame rate.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, Workspace& workspace, PlayController& play);

private:
    void refresh();
    void countFrame();

    Document& m_document;
    Workspace& m_workspace;
    PlayController& m_play;
    QLabel* m_cell;
    QLabel* m_bricks;
    QLabel* m_hint;
    QLabel* m_frameRate;
    QElapsedTimer m_counting;
    int m_frames = 0;
};

} // namespace carom
