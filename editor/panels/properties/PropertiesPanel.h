#pragma once

#include <QWidget>

#include <string_view>

namespace carom {

class Document;
class FanTabs;
class PresetBox;
class PropertyFilter;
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

signals:
    /// For the status bar.
    void told(const QString& text);

private:
    void addHeader();
    void addSettings();
    PropertyBinding bind(const Setting& setting) const;
    QList<QWidget*> widgetsBefore(const Setting& row) const;
    QWidget* sizeRow(bool columns) const;
    QWidget* spinRow() const;

    Document& m_document;
    ScrollingForm* m_form;
    ScopeSwitch* m_scope;
    FanTabs* m_rules;
    PropertyFilter* m_filter;
    PresetBox* m_presets = nullptr;
};

} // namespace carom
