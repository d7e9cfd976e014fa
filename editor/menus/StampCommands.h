#pragma once

#include <QObject>

class QMenu;

namespace carom {

class Document;
class StampDialog;
class Toolbox;
class Workspace;

/// Stamps that are saved, or made from a picture or a word.
class StampCommands : public QObject {
    Q_OBJECT

public:
    explicit StampCommands(Workspace& workspace);

    void addTo(QMenu* menu);

private:
    void save();
    void fill(QMenu* stamps);
    void fromPicture();
    void take(StampDialog& dialog);

    Workspace& m_workspace;
    Toolbox& m_tools;
    Document& m_document;
};

} // namespace carom
