#pragma once

#include <QTreeWidget>

namespace carom {

class Lab;
class Testers;

/// A row for each level, with its games under it, and then the games that are set apart.
class TestersTable : public QTreeWidget {
    Q_OBJECT

public:
    TestersTable(const Testers& testers, const Lab& lab);

    void refresh();
    void refreshEstimates();

signals:
    void levelChosen(int level);
    /// An index into the testers' games.
    void gameChosen(int game);

private:
    enum Column { Title, People, Games, Won, Estimate, Time, Hardness, Fun, GaveUp };

    QTreeWidgetItem* addLevel(int level);
    void addGame(QTreeWidgetItem* parent, int index);

    const Testers& m_testers;
    const Lab& m_lab;
};

} // namespace carom
