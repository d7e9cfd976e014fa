#pragma once

#include "core/level/Settings.h"

#include <QWidget>

#include <map>
#include <optional>
#include <string_view>

namespace carom {

class Document;
class FanTabs;
class PresetBox;
class ScopeSwitch;
class ScrollingForm;
struct PropertyBinding;
struct Setting;

/// The selected levels' settings, made from the settings table.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document, QWidget* parent = nullptr);

    /// Brings a setting into view and gives it the focus. For a key such as `gravity` or
    /// `bounce.ceiling`, that is the first setting under it.
    void reveal(std::string_view key);
    /// Save and delete, for a menu.
    QList<QAction*> presetActions() const;

private:
    void addHeader();
    void addSettings();
    PropertyBinding bind(const Setting& setting) const;
    QList<QWidget*> widgetsBefore(const Setting& row) const;
    QWidget* sizeRow(bool columns) const;
    QWidget* spinRow() const;
    /// The widget shows in the games that use `row`, and in those given for it before.
    void showWith(const Setting& row, QWidget* widget);
    void followMode();

    Document& m_document;
    ScrollingForm* m_form;
    ScopeSwitch* m_scope;
    FanTabs* m_rules;
    PresetBox* m_presets = nullptr;
    std::map<QWidget*, std::vector<const Setting*>> m_shownWith;
    std::optional<GameMode> m_mode;
};

} // namespace carom
