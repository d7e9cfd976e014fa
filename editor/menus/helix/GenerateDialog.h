#pragma once

#include "core/edits/helix/TowerEdits.h"
#include "core/lab/helix/TowerGenerator.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPushButton;

namespace carom {

class Document;

/// Asks for a tower's recipe, and shows the tower in the level meanwhile. All of it is one undo
/// step, or none if it is cancelled.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    GenerateDialog(Document& document, TowerRecipe& recipe, QWidget* parent);

    void done(int result) override;

private:
    QWidget* fieldFor(const Property<TowerRecipe>& property);
    bool generate();

    Document& m_document;
    const Pack m_original;
    TowerRecipe& m_recipe;
    QLabel* m_verdict;
    QPushButton* m_accept;
    QTimer m_soon;
};

} // namespace carom
