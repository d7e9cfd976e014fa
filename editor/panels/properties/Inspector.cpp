#include "editor/panels/properties/Inspector.h"

#include "editor/document/Document.h"
#include "editor/panels/properties/BrickKindPanel.h"
#include "editor/panels/properties/Notes.h"
#include "editor/panels/properties/ObjectPanel.h"
#include "editor/panels/properties/PowerUpPanel.h"

namespace carom {

Inspector::Inspector(Document& document, QWidget* parent) : QStackedWidget(parent)
{
    // In the order of `Layer`, then of `ObjectType`.
    addWidget(new BrickKindPanel(document));
    addWidget(new PowerUpPanel(document));
    const int firstObject = count();
    for (int type = 0; type <= objectTypeProperty().range.high; ++type)
        addWidget(new ObjectPanel(document, ObjectType(type)));

    follow(document, *this, [this, &document, firstObject] {
        const auto object = document.selectedObject();
        setCurrentIndex(object ? firstObject + int(document.level().objects[*object].type)
                               : int(document.layer()));
    });
}

} // namespace carom
