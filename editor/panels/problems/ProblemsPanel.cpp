#include "editor/panels/problems/ProblemsPanel.h"

#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/problems/ButtonDelegate.h"
#include "editor/panels/problems/ProblemsModel.h"

#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>

namespace carom {
namespace {

constexpr int widestLevelColumn = 160;

/// What stays the same about a finding while the designer works on it.
auto identityOf(const Finding& finding)
{
    return std::tuple(finding.problem.level, finding.problem.message.pattern, finding.object,
                      finding.problem.code, finding.problem.key);
}

/// Its level is told in its text, since the pack's levels may have been moved since.
Finding asFinding(Problem warning)
{
    if (const int level = std::exchange(warning.level, 0); level > 0)
        warning.key =
            translated(Message{CAROM_TR("level %1"), {std::to_string(level)}}).toStdString() +
            (warning.key.empty() ? "" : ": " + warning.key);
    return {.problem = std::move(warning), .fix = Fix{CAROM_TR("Dismiss")}};
}

/// What the checks follow through every edit is listed as they find it, with the reader's advice.
std::vector<Finding> withFileWarnings(std::vector<Finding> findings,
                                      const std::vector<Problem>& warnings)
{
    const auto checked = std::ssize(findings);
    for (const Problem& warning : warnings) {
        const bool isKept = warning.code == "unknown-key" || warning.code == "bad-property";
        const bool isFollowed = isKept && warning.key.find("path.") == std::string::npos &&
                                !warning.key.starts_with("propertyTypes.");
        const auto same =
            std::find_if(findings.begin(), findings.begin() + checked, [&](const Finding& finding) {
                return finding.problem.code == "unknown-key" && finding.problem.key == warning.key;
            });
        if (isKept && same != findings.begin() + checked)
            same->problem.message = warning.message;
        else if (!isFollowed)
            findings.push_back(asFinding(warning));
    }
    return findings;
}

/// A fix takes its row away, so the second half of a double click would apply the next row's.
class SingleClickView : public QTreeView {
protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QStackedWidget(parent), m_document(document), m_checks(document),
      m_model(new ProblemsModel(document, this)), m_view(new SingleClickView),
      m_next(makeAction(this,
                        {"problems.next", tr("Ne&xt Problem"),
                         tr("Show the next problem that the level checks have found"), nullptr,
                         Qt::Key_F4},
                        [this] { showNext(); })),
      m_fix(
          makeAction(this,
                     {"problems.fix", tr("&Fix Problem"),
                      tr("Apply the fix of the selected problem"), nullptr, Qt::SHIFT | Qt::Key_F4},
                     [this] { fixCurrent(); }))
{
    setWindowTitle(tr("Problems"));
    auto* none = new QLabel(tr("The level checks have found no problems."));
    none->setAlignment(Qt::AlignCenter);
    none->setForegroundRole(QPalette::PlaceholderText);
    addWidget(none);
    addWidget(m_view);

    m_view->setAccessibleName(tr("Problems"));
    m_view->setModel(m_model);
    m_view->setItemDelegateForColumn(ProblemsModel::FixColumn, new ButtonDelegate(this));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setMinimumHeight(40);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(ProblemsModel::MessageColumn, QHeaderView::Stretch);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addActions(problemActions());

    connect(&m_checks, &LiveChecks::found, this, [this](const std::vector<Finding>& findings) {
        m_checked = findings;
        list();
    });
    connect(&document, &Document::fileWarningsChanged, this, [this] {
        if (upToDate())
            list();
        if (!m_document.fileWarnings().empty())
            emit wanted();
    });
    connect(&document, &Document::changed, this, &ProblemsPanel::updateActions);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_listing)
            showCurrent();
    });
    connect(m_view, &QTreeView::activated, this, &ProblemsPanel::showCurrent);
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        showCurrent();
        if (index.column() == ProblemsModel::FixColumn)
            fixCurrent();
    });
    updateActions();
}

void ProblemsPanel::list()
{
    const std::vector<Finding> findings = withFileWarnings(m_checked, m_document.fileWarnings());
    const QScopedValueRollback listing(m_listing, true);
    const Finding* before = current();
    const auto kept =
        before ? std::ranges::find(findings, identityOf(*before), identityOf) : findings.end();
    const int scrolled = m_view->verticalScrollBar()->value();
    m_model->setFindings(findings);
    if (kept != findings.end())
        m_view->setCurrentIndex(m_model->index(int(kept - findings.begin()), 0));
    m_view->resizeColumnToContents(ProblemsModel::LevelColumn);
    m_view->resizeColumnToContents(ProblemsModel::FixColumn);
    m_view->setColumnWidth(
        ProblemsModel::LevelColumn,
        std::min(m_view->columnWidth(ProblemsModel::LevelColumn) + 10, widestLevelColumn));
    m_view->verticalScrollBar()->setValue(scrolled);
    setCurrentIndex(findings.empty() ? 0 : 1);

    setWindowTitle(findings.empty() ? tr("Problems") : tr("Problems (%L1)").arg(findings.size()));
    updateActions();
}

const Finding* ProblemsPanel::current() const
{
    const QModelIndexList rows = m_view->selectionModel()->selectedRows();
    return !rows.empty() && upToDate() ? &m_model->findings()[rows.front().row()] : nullptr;
}

void ProblemsPanel::showCurrent()
{
    updateActions();
    const Finding* finding = current();
    if (!finding)
        return;
    if (finding->problem.level == 0)
        return;
    m_document.setLevelIndex(finding->problem.level - 1);
    m_document.setOpenGroup({});
    m_document.selectParts(
        {{finding->object.value_or(-1)}, {m_document.level().groupWithId(finding->group)}});
    if (finding->trigger)
        m_document.setCurrentTrigger(finding->trigger);
    if (!finding->cells.empty()) {
        m_document.setLayer(finding->layer);
        m_document.setCursor(finding->cells.front());
    }
    m_document.selectCells(CellMask(m_document.level().layout, finding->cells));
}

void ProblemsPanel::showNext()
{
    emit wanted();
    const int row = current() ? m_view->currentIndex().row() + 1 : 0;
    m_view->setCurrentIndex(m_model->index(row < m_model->rowCount() ? row : 0, 0));
    showCurrent();
}

void ProblemsPanel::fixCurrent()
{
    const Finding* finding = current();
    if (!finding || !finding->fix)
        return;
    if (!finding->fix->apply) {
        std::vector<Problem> warnings = m_document.fileWarnings();
        std::erase_if(warnings, [text = finding->problem.english()](const Problem& warning) {
            return asFinding(warning).problem.english() == text;
        });
        m_document.setFileWarnings(std::move(warnings));
        return;
    }
    const Fix fix = *finding->fix;
    const int level =
        finding->problem.level > 0 ? finding->problem.level - 1 : m_document.levelIndex();
    m_document.edit(translated(fix.name), [&](Pack& pack) { return fix.apply(pack, level); },
                    {.level = level});
    m_document.selectObject(std::nullopt);
    m_document.selectCells({});
}

void ProblemsPanel::updateActions()
{
    const Finding* finding = current();
    m_next->setEnabled(m_model->rowCount() > 0);
    m_fix->setEnabled(finding && finding->fix);
}

} // namespace carom
