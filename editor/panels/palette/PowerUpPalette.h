#pragma once

#include "editor/panels/palette/PalettePanel.h"

namespace carom {

/// The pack's power-ups. Adding one offers the standard ones to start from.
class PowerUpPalette : public PalettePanel {
    Q_OBJECT

public:
    explicit PowerUpPalette(Document& document, QWidget* parent = nullptr);

private:
    void add() override;
    void duplicate(Tile tile) override;
    void remove(Pack& pack, Tile tile) const override;
    QString countText(int uses) const override;
    void addCopies(const QString& text, std::span<const PowerUp> powerUps);
};

} // namespace carom
