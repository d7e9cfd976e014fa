#include "editor/exchange/ProblemList.h"

#include "editor/common/Texts.h"
#include "editor/theme/Icons.h"

namespace carom {

ProblemList::ProblemList(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Warnings and notes"));
    setSelectionMode(NoSelection);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMaximumHeight(7 * fontMetrics().lineSpacing());
}

void ProblemList::list(const std::vector<Problem>& warnings, const std::vector<Problem>& notes)
{
    constexpr int mostShown = 100;
    clear();
    for (const auto* problems : {&warnings, &notes}) {
        for (const Problem& problem : *problems) {
            if (count() < mostShown)
                new QListWidgetItem(problems == &notes ? QIcon() : icon("problem-warning"),
                                    briefly(problem), this);
        }
    }
    if (const int rest = int(warnings.size() + notes.size()) - count(); rest > 0)
        addItem(tr("…and %n more.", nullptr, rest));
    setHidden(count() == 0);
}

} // namespace carom
