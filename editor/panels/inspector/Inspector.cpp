#include "editor/panels/inspector/Inspector.h"

#include "editor/document/Document.h"
#include "editor/fields/LiveRows.h"
#include "editor/panels/inspector/BrickKindPanel.h"
#include "editor/panels/inspector/GroupPanel.h"
#include "editor/panels/inspector/ObjectPanel.h"
#include "editor/panels/inspector/PowerUpPanel.h"

namespace carom {

Inspector::Inspector(Document& document, QWidget* parent) : QStackedWidget(parent)
{
    // In the order of `Layer`, then of `ObjectType`.
    addWidget(new BrickKindPanel(document));
    addWidget(new PowerUpPanel(document));
    const int firstObject = count();
    for (int type = 0; type <= objectTypeProperty().range.high; ++type)
        addWidget(new ObjectPanel(document, ObjectType(type)));
    const int shared = addWidget(new ObjectPanel(document, std::nullopt));

    const int groups = addWidget(new GroupPanel(document));

    // In an open group, a kind that is chosen comes before it.
    const auto ofPalette = std::make_shared<bool>(false);
    connect(&document, &Document::brushChanged, this, [=, this, &document] {
        *ofPalette = true;
        if (document.selectedParts().empty())
            setCurrentIndex(int(document.layer()));
    });
    connect(&document, &Document::selectionChanged, this, [ofPalette] { *ofPalette = false; });

    follow(document, *this, [=, this, &document] {
        std::optional<int> page;
        for (const int object : document.selectedObjects()) {
            const int own = firstObject + int(document.level().objects[object].type);
            page = page.value_or(own) == own ? own : shared;
        }
        if (!page && document.currentGroup() && (!*ofPalette || !document.selectedParts().empty()))
            page = groups;
        setCurrentIndex(page.value_or(int(document.layer())));
    });
}

} // namespace carom
