#pragma once

#include "editor/panels/palette/PalettePanel.h"

namespace carom {

/// The pack's brick kinds.
class BrickPalette : public PalettePanel {
    Q_OBJECT

public:
    explicit BrickPalette(Document& document, QWidget* parent = nullptr);

private:
    void add() override;
    void duplicate(Tile tile) override;
    void remove(Pack& pack, Tile tile) const override;
    QString countText(int uses) const override;
};

} // namespace carom
