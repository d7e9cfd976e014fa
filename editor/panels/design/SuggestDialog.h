#pragma once

#include "editor/panels/design/SearchDialog.h"

class QComboBox;
class QSpinBox;

namespace carom {

class CardList;

/// Offers variants of the current level.
class SuggestDialog : public SearchDialog {
    Q_OBJECT

public:
    SuggestDialog(const Lab& lab, QWidget* parent);

private:
    void search() override;
    void refresh() override;

    void showVariant(const Proposal& variant);
    /// Whether the variants' tiles still mean the same.
    bool fitsPack() const;
    /// Whether the level is as it was, or one of the variants, so that no edit would be lost.
    bool mayReplace() const;
    void use();
    void addAsLevel();

    QComboBox* m_wish;
    QSpinBox* m_rate;
    CardList* m_cards;
    QPushButton* m_use;
    QPushButton* m_add;
    int m_level = -1;
    bool m_aboutTime = false;
    std::vector<Proposal> m_variants;
};

} // namespace carom
