#pragma once

#include <QObject>
#include <functional>

class QMenu;

namespace carom {

class Document;
class NoticeBar;
class Recovery;

/// What keeps work from being lost: recovery copies, the previous save, and reloading a file that
/// another program has changed.
class RescueCommands : public QObject {
    Q_OBJECT

public:
    /// `leavePack` asks about unsaved work, and says whether the open pack may go.
    RescueCommands(Document& document, NoticeBar& notices, QWidget* window,
                   std::function<bool()> leavePack);

    void addTo(QMenu* menu);
    /// False if no earlier run has left work unsaved.
    bool offerRecovery();
    void discardRecoveryCopy();

private:
    void revertToBackup();

    Document& m_document;
    NoticeBar& m_notices;
    QWidget* m_window;
    std::function<bool()> m_leavePack;
    Recovery* m_recovery;
};

} // namespace carom
