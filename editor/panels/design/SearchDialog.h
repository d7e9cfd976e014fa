#pragma once

#include "core/lab/design/Bench.h"
#include "core/lab/design/Proposal.h"
#include "editor/common/Worker.h"

#include <QDialog>

class QBoxLayout;
class QDialogButtonBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace carom {

class Document;
class Lab;

/// A window beside the editor in which a search runs, and whose results wait to be accepted.
class SearchDialog : public QDialog {
    Q_OBJECT

public:
    bool isSearching() const { return m_searching; }
    /// Stops the search too.
    void done(int result) override;

protected:
    /// Runs on the worker's thread, so it has copies of all that it reads.
    using Job = std::function<void(const SearchOptions&, const Worker::Link&)>;

    /// Its widgets' names start with `name`.
    SearchDialog(const Lab& lab, const QString& name, const QString& startText, QWidget* parent);

    void showEvent(QShowEvent* event) override;

    Document& document() const;
    const Lab& lab() const { return m_lab; }
    /// Puts the start button at the end of `request`, and `results` under that.
    void layOut(QBoxLayout* request, QWidget* results);
    QPushButton* addButton(const QString& name, const QString& text);

    /// For the start button.
    virtual void search() = 0;
    /// After each edit, and when a search starts or ends.
    virtual void refresh() = 0;

    void run(Job job, int steps);
    void stop();
    void showStep(int step);
    /// In place of the note on who is playing. Empty brings that back.
    void tell(const QString& text);

    /// The pack that the last search was started on.
    const Pack& searched() const { return m_searched; }
    void setSearched(const Pack& pack) { m_searched = pack; }

    /// Of a level of the pack that was searched.
    QString changesText(const Proposal& proposal) const;

private:
    void setSearching(bool searching);

    const Lab& m_lab;
    QString m_startText;
    QPushButton* m_start;
    QProgressBar* m_progress;
    QLabel* m_status;
    QDialogButtonBox* m_buttons;
    Pack m_searched;
    QString m_player;
    bool m_searching = false;
    Worker m_worker;
};

} // namespace carom
