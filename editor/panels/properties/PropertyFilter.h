#pragma once

#include <QWidget>
#include <map>

class QAbstractButton;
class QLineEdit;

namespace carom {

class Document;
class FanTabs;
class Section;
struct Setting;

/// The search field over the properties. It decides which rows show: those of the level's game
/// that match what is typed and, if asked, differ from the pack.
class PropertyFilter : public QWidget {
    Q_OBJECT

public:
    explicit PropertyFilter(Document& document, QWidget* parent = nullptr);

    /// `widget` edits that setting.
    void tie(QWidget* widget, const Setting& setting)
    {
        m_games[widget] = m_settings[widget] = &setting;
    }
    /// `widget` is no setting, but belongs to the games that have this one.
    void limitToGamesOf(QWidget* widget, const Setting& setting) { m_games[widget] = &setting; }
    /// For when the form is complete. `nothing` is shown if no row is.
    void watch(const QList<Section*>& sections, FanTabs& tabs, QWidget& nothing);
    void clear();

private:
    bool passes(QWidget& row, const QString& heading) const;
    void apply();
    /// Turns to the first page with a row that passes.
    bool showPage(const QString& heading);

    Document& m_document;
    QLineEdit* m_search;
    QAbstractButton* m_own;
    QList<Section*> m_sections;
    FanTabs* m_tabs = nullptr;
    QWidget* m_nothing = nullptr;
    std::map<QWidget*, const Setting*> m_settings;
    std::map<QWidget*, const Setting*> m_games;
};

} // namespace carom
