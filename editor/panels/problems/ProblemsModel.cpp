#include "editor/panels/problems/ProblemsModel.h"

#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/theme/Icons.h"

namespace carom {

ProblemsModel::ProblemsModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_error(icon("problem-error")),
      m_warning(icon("problem-warning"))
{
}

void ProblemsModel::setFindings(const std::vector<Finding>& findings)
{
    beginResetModel();
    m_findings = findings;
    m_levels.clear();
    for (const Finding& finding : m_findings)
        m_levels << (finding.problem.level > 0
                         ? levelTitle(m_document.pack(), finding.problem.level - 1)
                     : finding.problem.file.empty() ? tr("Pack")
                                                    : tr("File"));
    endResetModel();
}

int ProblemsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_findings.size());
}

int ProblemsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const
{
    const Problem& problem = m_findings[index.row()].problem;
    const bool error = problem.severity == Severity::Error;
    const bool first = index.column() == LevelColumn;
    QString shown = text(index.row(), index.column());
    if (role == Qt::DisplayRole)
        return shown;
    if (role == Qt::DecorationRole && first)
        return error ? m_error : m_warning;
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    if (first)
        shown = (error ? tr("Error in %1") : tr("Warning in %1")).arg(shown);
    else if (index.column() == MessageColumn)
        shown += QString(" [%1]").arg(QString::fromStdString(problem.code));
    return role == Qt::ToolTipRole && !shown.isEmpty() ? asRichText(shown) : shown;
}

QString ProblemsModel::text(int row, int column) const
{
    const Finding& finding = m_findings[row];
    if (column == LevelColumn)
        return m_levels[row];
    if (column == FixColumn)
        return finding.fix ? translated(finding.fix->name) : QString();
    Problem problem = finding.problem;
    problem.level = 0;
    return briefly(problem);
}

} // namespace carom
