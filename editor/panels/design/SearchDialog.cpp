#include "editor/panels/design/SearchDialog.h"

#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/playtest/AxisRow.h"
#include "editor/panels/playtest/Lab.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace carom {

SearchDialog::SearchDialog(const Lab& lab, const QString& name, const QString& startText,
                           QWidget* parent)
    : QDialog(parent), m_lab(lab), m_startText(startText), m_start(new QPushButton(startText)),
      m_progress(new QProgressBar), m_status(new QLabel),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setObjectName(name);
    m_start->setObjectName(name + ".start");
    m_start->setDefault(true);
    m_status->setObjectName(name + ".status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(120);
    m_progress->hide();
    connect(m_start, &QPushButton::clicked, this, [this] { m_searching ? stop() : search(); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document(), &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(&document(), &Document::packReplaced, this, &QDialog::reject);
}

void SearchDialog::done(int result)
{
    stop();
    QDialog::done(result);
}

void SearchDialog::showEvent(QShowEvent* event)
{
    refresh();
    QDialog::showEvent(event);
}

Document& SearchDialog::document() const
{
    return m_lab.document();
}

void SearchDialog::layOut(QBoxLayout* request, QWidget* results)
{
    request->addStretch(1);
    request->addWidget(m_progress);
    request->addWidget(m_start);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(m_buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(request);
    layout->addWidget(results, 1);
    layout->addLayout(footer);
}

QPushButton* SearchDialog::addButton(const QString& name, const QString& text)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(objectName() + '.' + name);
    button->setAutoDefault(false);
    return button;
}

void SearchDialog::run(Job job, int steps)
{
    m_searched = document().pack();
    m_player = m_lab.nameOf(m_lab.player());
    m_progress->setRange(0, steps);
    m_progress->setValue(0);
    m_worker.start([this, work = std::move(job), trial = m_lab.trial()](const Worker::Link& link) {
        work({trial, Difficulty::Normal, {.stop = link.stop}}, link);
        link.post([this] { setSearching(false); });
    });
    setSearching(true);
}

void SearchDialog::stop()
{
    m_worker.stop();
    setSearching(false);
}

void SearchDialog::showStep(int step)
{
    m_progress->setValue(step);
}

void SearchDialog::tell(const QString& text)
{
    m_status->setForegroundRole(text.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_status->setText(!text.isEmpty()
                          ? text
                          : tr("The figures are estimates from the simulated player “%1”.")
                                .arg(m_player.isEmpty() ? m_lab.nameOf(m_lab.player()) : m_player));
}

QString SearchDialog::changesText(const Proposal& proposal) const
{
    const auto titleOf = [&](const Axis& axis) {
        return AxisRow::titleOf(axis, m_searched, proposal.level).toStdString();
    };
    QStringList texts;
    for (const Message& change : proposal.changes(titleOf))
        texts << translated(change);
    return texts.join("; ");
}

void SearchDialog::setSearching(bool searching)
{
    m_searching = searching;
    m_start->setText(searching ? tr("S&top") : m_startText);
    m_progress->setVisible(searching);
    refresh();
}

} // namespace carom
