#include "editor/panels/design/BalanceDialog.h"

#include "core/game/GameList.h"
#include "core/level/GameProfile.h"
#include "core/report/LabPlots.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/design/CurveChoice.h"
#include "editor/panels/design/CurveEditor.h"
#include "editor/panels/playtest/AxisRow.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/widgets/ScreenFit.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>
#include <set>

namespace carom {

BalanceDialog::BalanceDialog(const Lab& lab, QWidget* parent)
    : SearchDialog(lab, "balance", tr("&Balance"), parent),
      m_choice(new CurveChoice("balance", 95, 40)), m_ofRuns(new QCheckBox(tr("Of whole &runs"))),
      m_mayReorder(new QCheckBox(tr("May change the &order"))), m_curve(new CurveEditor),
      m_axes(new QListWidget), m_table(new QTreeWidget),
      m_accept(addButton("accept", tr("&Accept the Ticked")))
{
    setWindowTitle(tr("Balance the Pack"));
    m_ofRuns->setObjectName("balance.runs");
    m_ofRuns->setToolTip(
        tr("The targets are the shares of runs from the first level that pass each level"));
    m_mayReorder->setObjectName("balance.reorder");
    auto* request = new QHBoxLayout;
    request->addWidget(m_choice);
    request->addWidget(m_ofRuns);
    request->addWidget(m_mayReorder);
    layOut(request, makeResults());
    resizeWithinScreen(*this, {980, 680});

    connect(m_choice, &CurveChoice::chosen, this,
            [this] { m_curve->setTargets(m_choice->curve(int(document().pack().levels.size()))); });
    connect(m_ofRuns, &QCheckBox::toggled, this, &BalanceDialog::refresh);
    connect(m_table, &QTreeWidget::itemChanged, this, &BalanceDialog::refresh);
    connect(m_accept, &QPushButton::clicked, this, &BalanceDialog::acceptTicked);
    connect(&lab, &Lab::changed, this, [this] {
        if (isVisible())
            showRates();
    });
}

QWidget* BalanceDialog::makeResults()
{
    m_axes->setObjectName("balance.axes");
    m_axes->setMaximumWidth(fontMetrics().averageCharWidth() * 42);
    m_table->setObjectName("balance.table");
    m_table->setAccessibleName(tr("Proposals"));
    m_table->setRootIsDecorated(false);
    m_table->setHeaderLabels({tr("Level"), tr("Target"), tr("Before"), tr("After"), tr("Changes")});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* title = new QLabel(tr("What may &change"));
    title->setBuddy(m_axes);
    auto* results = new QWidget;
    auto* grid = new QGridLayout(results);
    grid->setContentsMargins({});
    grid->addWidget(m_curve, 0, 0, 2, 1);
    grid->addWidget(title, 0, 1);
    grid->addWidget(m_axes, 1, 1);
    grid->addWidget(m_table, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    grid->setRowStretch(2, 1);
    return results;
}

void BalanceDialog::followPack()
{
    const Pack& pack = document().pack();
    if (m_curve->targets().size() != pack.levels.size()) {
        Curve targets = m_choice->curve(int(pack.levels.size()));
        for (size_t level = 0; level < targets.size(); ++level)
            targets[level] = pack.levels[level].targetWinRate.value_or(targets[level]);
        m_curve->setTargets(std::move(targets));
    }
    listAxes();
}

void BalanceDialog::listAxes()
{
    const Pack& pack = document().pack();
    const auto add = [this](int row, const QString& title, const QString& key, bool ticked) {
        auto* item = new QListWidgetItem(title);
        item->setData(Qt::UserRole, key);
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        m_axes->insertItem(row, item);
    };
    if (std::exchange(m_listedFor, pack.target) != pack.target) {
        m_axes->clear();
        add(0, tr("Bricks, drops and objects"), {}, !levelsMayHaveSettings(pack));
        m_axes->item(0)->setToolTip(
            tr("As Suggest Variants changes them, where the ticked settings do not reach"));
    }
    std::set<GameMode> seen;
    for (const Level& level : pack.levels) {
        if (!seen.insert(modeOf(pack, level)).second)
            continue;
        for (const Axis& axis : settingsToBalance(pack, level)) {
            const QString key = QString::fromStdString(axis.key());
            if (!m_axes->model()
                     ->match(m_axes->model()->index(0, 0), Qt::UserRole, key, 1, Qt::MatchExactly)
                     .empty())
                continue;
            const bool usual =
                std::ranges::count(profileOf(modeOf(pack, level)).balancedBy, axis.key()) > 0;
            add(usual ? 1 : m_axes->count(), AxisRow::titleOf(axis, pack, level), key,
                usual && levelsMayHaveSettings(pack));
        }
    }
}

void BalanceDialog::search()
{
    std::vector<std::string> keys;
    for (int row = 1; row < m_axes->count(); ++row) {
        if (m_axes->item(row)->checkState() == Qt::Checked)
            keys.push_back(m_axes->item(row)->data(Qt::UserRole).toString().toStdString());
    }
    const bool mayEdit = m_axes->item(0)->checkState() == Qt::Checked;
    const Pack& pack = document().pack();
    auto axes = axesToBalance(pack, keys);
    if ((keys.empty() && !mayEdit) || !axes) {
        tell(axes ? tr("Tick at least one thing that may change.") : briefly(axes.error()));
        return;
    }
    if (keys.empty())
        axes->assign(pack.levels.size(), {});
    const BalanceRequest request{m_curve->targets(), *axes, m_ofRuns->isChecked(),
                                 m_mayReorder->isChecked(), mayEdit};
    m_found = {};
    m_foundOfRuns = request.ofRuns;
    m_awaitsOrder = request.mayReorder && !request.ofRuns;
    m_table->clear();
    run(
        [this, pack, request](const SearchOptions& options, const Worker::Link& link) {
            const auto balanced = balance(pack, request, options, [&](const Proposal& proposal) {
                link.post([this, proposal] { showProposal(proposal); });
            });
            if (balanced)
                link.post([this, done = *balanced] {
                    m_found = done;
                    m_awaitsOrder = false;
                });
        },
        0);
}

void BalanceDialog::showProposal(const Proposal& proposal)
{
    m_found.levels.push_back(proposal);
    const QString after = LabPlots::percentText(proposal.after.winRate());
    const QString changes = changesText(proposal);
    auto* row = new QTreeWidgetItem(
        {QString("%1  %2")
             .arg(proposal.index + 1)
             .arg(QString::fromStdString(proposal.level.name).simplified()),
         LabPlots::percentText(proposal.target), LabPlots::percentText(proposal.before.winRate()),
         proposal.reached ? after : tr("%1, out of reach").arg(after),
         changes.isEmpty() ? tr("None") : changes});
    row->setToolTip(4, asRichText(changes));
    row->setCheckState(0, proposal.reached ? Qt::Checked : Qt::Unchecked);
    m_table->addTopLevelItem(row);
    refresh();
}

void BalanceDialog::showRates()
{
    std::vector<QPointF> before;
    std::vector<QPointF> after;
    const auto add = [](std::vector<QPointF>& points, int level, const Summary& summary) {
        if (summary.games > 0)
            points.emplace_back(level + 1, summary.winRate());
    };
    if (m_foundOfRuns == m_ofRuns->isChecked() && !m_stale) {
        for (const Proposal& proposal : m_found.levels) {
            add(before, proposal.index, proposal.before);
            add(after, proposal.index, proposal.after);
        }
    }
    for (int level = int(after.empty() ? 0 : m_found.levels.size());
         level < std::ssize(m_curve->targets()) && !m_ofRuns->isChecked(); ++level)
        add(before, level, lab().levelRates().of(level));
    m_curve->setRates(std::move(before), std::move(after), m_ofRuns->isChecked());
}

std::vector<int> BalanceDialog::tickedLevels() const
{
    std::vector<int> levels;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        if (const QTreeWidgetItem* item = m_table->topLevelItem(row);
            !item->isDisabled() && item->checkState(0) == Qt::Checked)
            levels.push_back(row);
    }
    return levels;
}

void BalanceDialog::refresh()
{
    followPack();
    m_stale = !m_found.levels.empty() && searched() != document().pack();
    showRates();
    m_mayReorder->setEnabled(!m_ofRuns->isChecked());
    m_accept->setEnabled(!m_stale && !m_awaitsOrder && !tickedLevels().empty());
    QStringList order;
    for (const int level : m_found.order)
        order << QString::number(level + 1);
    tell(m_stale         ? tr("The pack has changed since. Balance it again.")
         : order.empty() ? QString()
         : m_found.reordered
             ? tr("Accepting also puts the levels in the order %1.").arg(order.join(", "))
             : tr("It would take smaller changes in the order %1.").arg(order.join(", ")));
}

void BalanceDialog::acceptTicked()
{
    const std::vector<int> ticked = tickedLevels();
    document().edit(tr("Balance the Pack"), [&](Pack& pack) {
        if (m_found.reordered)
            std::ranges::transform(m_found.order, pack.levels.begin(),
                                   [&](int level) { return searched().levels[level]; });
        for (const int level : ticked)
            pack.levels[level] = m_found.levels[level].level;
    });
    // The others can still be accepted.
    setSearched(document().pack());
    if (std::exchange(m_found.reordered, false))
        m_found.order.clear();
    for (const int level : ticked)
        m_table->topLevelItem(level)->setDisabled(true);
    refresh();
}

} // namespace carom
