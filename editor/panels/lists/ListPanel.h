#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QListView;

namespace carom {

class Document;
class PackListModel;

/// A list that follows the document, above a row of buttons that are also its context menu.
class ListPanel : public QWidget {
    Q_OBJECT

public:
    QSize sizeHint() const override { return {190, 260}; }

protected:
    struct Command {
        QString icon;
        QString text;
        QString help;
        QKeySequence shortcut; ///< Acts only while the list has the focus.
        std::function<void()> run;
        std::function<bool()> possible; ///< Always, if empty.
    };

    /// Takes over `model`.
    ListPanel(Document& document, PackListModel* model, QWidget* parent);

    QAction* addCommand(const Command& command);
    QList<QAction*> commands() const;

    Document& document() const { return m_document; }
    QListView& list() const { return *m_list; }

private:
    /// Tells the document what the designer has selected.
    void lead();
    void follow();

    Document& m_document;
    PackListModel* m_model;
    QListView* m_list;
    QHBoxLayout* m_buttons;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
    bool m_following = false;
};

} // namespace carom
