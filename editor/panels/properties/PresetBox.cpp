#include "editor/panels/properties/PresetBox.h"

#include "core/level/Presets.h"
#include "editor/document/Document.h"
#include "editor/document/Texts.h"
#include "editor/panels/properties/ScopeSwitch.h"

namespace carom {

PresetBox::PresetBox(Document& document, const ScopeSwitch& scope)
{
    setObjectName("preset");
    setPlaceholderText(tr("Custom"));
    for (const Preset& preset : presets()) {
        addItem(translated(preset.name));
        setItemData(count() - 1, asRichText(translated(preset.help)), Qt::ToolTipRole);
    }

    const auto refresh = [this, &document] {
        const Preset* preset = matchingPreset(document.pack(), document.level());
        const QSignalBlocker blocker(this);
        setCurrentIndex(preset ? int(preset - presets().data()) : -1);
    };
    refresh();
    connect(&document, &Document::changed, this, refresh);
    connect(this, &QComboBox::currentIndexChanged, &document, [this, &document, &scope](int index) {
        if (index < 0)
            return;
        document.edit(tr("Apply Preset %1").arg(itemText(index)), [&](Pack& pack) {
            applyPreset(pack, document.levelIndex(), presets()[index], scope.scope());
        });
    });
}

} // namespace carom
