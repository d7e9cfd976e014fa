#pragma once

#include "editor/document/PresetFolder.h"

#include <QWidget>

class QLabel;

namespace carom {

class ChoiceBox;
class Document;
class ScopeSwitch;

/// Applies a preset, and shows the one that the selected levels play by. Its actions save and
/// delete the designer's own.
class PresetBox : public QWidget {
    Q_OBJECT

public:
    PresetBox(Document& document, const ScopeSwitch& scope);

    /// Says which files are damaged or could not be written, and is hidden while there are none.
    /// It is for the caller to place.
    QWidget* warning() const;

private:
    struct Item {
        SettingValues values;
        const PresetFolder::Entry* own = nullptr;
    };

    QAction* addCommand(const char* name, const char* iconName, const QString& text,
                        const QString& help, void (PresetBox::*run)());
    /// Reads the folder again, after a change of it that may have failed.
    void reload(const Result<void>& changed = {});
    void refresh();
    void apply(int index);
    void save();
    void remove();
    bool confirm(const QString& title, const QString& question);

    Document& m_document;
    const ScopeSwitch& m_scope;
    ChoiceBox* m_choices;
    QLabel* m_warning;
    QAction* m_remove = nullptr;
    PresetFolder m_folder;
    GameMode m_mode = GameMode::Breakout;
    std::vector<Item> m_items; ///< One for each choice; a separator's has no values.
};

} // namespace carom
