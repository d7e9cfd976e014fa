#pragma once

#include "core/formats/Import.h"

#include <QTableWidget>

namespace carom {

/// An import's tokens with their counts, each to be made empty or given a kind.
class TokenTable : public QTableWidget {
    Q_OBJECT

public:
    enum Column {
        TokenColumn,
        CountColumn,
        BrickColumn,
        ColorColumn,
        HitsColumn,
        IndestructibleColumn
    };

    explicit TokenTable(QWidget* parent = nullptr);

    /// Gives the kinds what has been chosen for their tokens so far, and lists them. `imported` is
    /// changed by later choices too, and outlives this or the next call.
    void showTokensOf(Imported& imported);

signals:
    void emptinessChosen(const std::string& token, bool empty);
    void kindChanged();

private:
    struct Choices {
        std::optional<Color> color;
        std::optional<int> hits;
        std::optional<bool> indestructible;
    };

    void addRow(int row);
    BrickKind* kindAt(int row) const;
    Choices& choicesAt(int row) { return m_choices[m_imported->tokens[row].text]; }
    /// Applies them, and shows each row's kind.
    void followChoices();
    void showRow(int row);
    /// The cell's widget, named and enabled.
    template <typename Widget>
    Widget& prepared(int row, Column column, bool enabled) const;
    void chooseColor(int row);

    Imported* m_imported = nullptr;
    std::map<std::string, Choices> m_choices; ///< By token.
};

} // namespace carom
