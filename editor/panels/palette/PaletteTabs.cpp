#include "editor/panels/palette/PaletteTabs.h"

#include "core/level/GameProfile.h"
#include "editor/document/Document.h"
#include "editor/panels/palette/BrickPalette.h"
#include "editor/panels/palette/PowerUpPalette.h"

#include <QTabBar>

namespace carom {

PaletteTabs::PaletteTabs(Document& document, QWidget* parent)
    : QTabWidget(parent), m_palettes{new BrickPalette(document), new PowerUpPalette(document)}
{
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setExpanding(true);
    // In the order of `Layer`.
    setTabToolTip(addTab(m_palettes[0], tr("Bricks")), tr("Paint bricks"));
    setTabToolTip(addTab(m_palettes[1], tr("Power-ups")),
                  tr("Paint what bricks let fall when they break"));

    const auto follow = [this, &document] { setCurrentIndex(int(document.layer())); };
    follow();
    connect(&document, &Document::brushChanged, this, follow);
    const auto offerDrops = [this, &document] {
        const bool offered = profileOf(document.mode()).hasDropsAndObjects;
        if (offered != isTabEnabled(int(Layer::Drops)))
            setTabEnabled(int(Layer::Drops), offered);
    };
    offerDrops();
    connect(&document, &Document::changed, this, offerDrops);
    // The current tab also changes while the tabs are being destroyed.
    connect(this, &QTabWidget::currentChanged, &document, [this, &document](int index) {
        if (count() == m_palettes.size() && Layer(index) != document.layer())
            document.choose(document.brush(Layer(index)), Layer(index));
    });
}

} // namespace carom
