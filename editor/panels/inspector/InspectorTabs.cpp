#include "editor/panels/inspector/InspectorTabs.h"

#include "editor/panels/custom/CustomRows.h"
#include "editor/panels/inspector/Inspector.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QTabBar>

namespace carom {

InspectorTabs::InspectorTabs(Document& document, QWidget* parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Inspector"));
    addTab(new Inspector(document), tr("Selection"));
    auto* page = new QWidget;
    auto* form = new ScrollingForm(*page);
    form->addSection(tr("Custom properties of the level"))
        .rows()
        .addWidget(new CustomRows(document, Holder::Level));
    form->addSection(tr("Custom properties of the pack"))
        .rows()
        .addWidget(new CustomRows(document, Holder::Pack));
    addTab(page, tr("Level and pack"));
}

} // namespace carom
