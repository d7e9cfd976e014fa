#pragma once

#include "core/lab/balance/Balance.h"
#include "editor/panels/design/SearchDialog.h"

class QCheckBox;
class QListWidget;
class QTreeWidget;

namespace carom {

class CurveChoice;
class CurveEditor;

/// Brings the pack's levels onto a curve, each if the designer agrees.
class BalanceDialog : public SearchDialog {
    Q_OBJECT

public:
    BalanceDialog(const Lab& lab, QWidget* parent);

private:
    void search() override;
    void refresh() override;

    QWidget* makeResults();
    /// Gives each level a target.
    void followPack();
    /// Edits come first, and then the settings that the pack's games have.
    void listAxes();
    void showProposal(const Proposal& proposal);
    void showRates();
    std::vector<int> tickedLevels() const;
    void acceptTicked();

    CurveChoice* m_choice;
    QCheckBox* m_ofRuns;
    QCheckBox* m_mayReorder;
    CurveEditor* m_curve;
    QListWidget* m_axes;
    QTreeWidget* m_table;
    QPushButton* m_accept;
    std::optional<std::string> m_listedFor; ///< The game that the pack was for then.
    Balanced m_found;
    bool m_stale = false; ///< The pack has changed since those were found.
    bool m_foundOfRuns = false;
    /// Which level is at which place is known only at the end.
    bool m_awaitsOrder = false;
};

} // namespace carom
