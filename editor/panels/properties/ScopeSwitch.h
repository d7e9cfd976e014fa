#pragma once

#include "core/edits/SettingEdits.h"

#include <QWidget>

class QAbstractButton;

namespace carom {

class Document;

/// Chooses where changes go: to the whole pack, or to the current level alone. While several levels
/// are selected, changes go to them. The choice is remembered; until there is one, a pack of
/// several levels starts at the level.
class ScopeSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ScopeSwitch(Document& document, QWidget* parent = nullptr);

    Scope scope() const;

signals:
    /// How far an edit of the whole pack has reached.
    void told(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showScope();
    void countChangedLevels();

    Document& m_document;
    QAbstractButton* m_pack;
    QAbstractButton* m_level;
    QString m_chosen; ///< Empty until the designer has chosen.
    Pack m_shared;    ///< Only what levels take from the pack, as it was last seen.
    int m_step;
};

} // namespace carom
