#pragma once

#include "editor/panels/playtest/Lab.h"

#include <QDialog>

namespace carom {

/// Edits the simulated players' skills, and how many games they play.
class PlayersDialog : public QDialog {
    Q_OBJECT

public:
    PlayersDialog(const Lab::Options& options, QWidget* parent);

    const Lab::Options& options() const { return m_options; }

signals:
    void restored();

private:
    Lab::Options m_options;
};

} // namespace carom
