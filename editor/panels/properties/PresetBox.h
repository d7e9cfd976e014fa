#pragma once

#include "editor/panels/properties/ChoiceBox.h"

namespace carom {

class Document;
class ScopeSwitch;

/// Applies a preset, and shows the one that the level plays by, or "Custom".
class PresetBox : public ChoiceBox {
    Q_OBJECT

public:
    PresetBox(Document& document, const ScopeSwitch& scope);
};

} // namespace carom
