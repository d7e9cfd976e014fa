#pragma once

#include "editor/panels/design/SearchDialog.h"

class QSpinBox;

namespace carom {

class CardList;
class CurveChoice;

/// Offers new levels in the style of the pack.
class NewLevelsDialog : public SearchDialog {
    Q_OBJECT

public:
    NewLevelsDialog(const Lab& lab, QWidget* parent);

private:
    void search() override;
    void refresh() override;

    void generateFrom(Pack style, std::optional<Level> favourite);
    void showLevel(const Pack& palettes, const Proposal& level);
    /// Those that are selected and have their figures.
    std::vector<int> chosenLevels() const;
    void addChosen();

    QSpinBox* m_count;
    CurveChoice* m_choice;
    CardList* m_cards;
    QPushButton* m_more;
    QPushButton* m_add;
    Pack m_palettes; ///< Of the levels.
    std::vector<Proposal> m_levels;
    QString m_refusal;
    uint64_t m_round = 0; ///< So that asking again gives other levels.
};

} // namespace carom
