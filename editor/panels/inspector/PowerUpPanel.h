#pragma once

#include "editor/panels/inspector/EntryPanel.h"

namespace carom {

/// Edits the power-up that is the document's brush for drops. Its widgets are named `powerUp.` and
/// a key in the file; each effect has an amount of its own, such as `powerUp.amount.split`.
class PowerUpPanel : public EntryPanel<PowerUp> {
    Q_OBJECT

public:
    explicit PowerUpPanel(Document& document, QWidget* parent = nullptr);

private:
    void addEffect();
    void addDrops();
};

} // namespace carom
