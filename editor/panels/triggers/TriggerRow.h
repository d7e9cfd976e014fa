#pragma once

#include "core/level/Pack.h"

#include <QFrame>
#include <functional>

class QHBoxLayout;
class QToolButton;

namespace carom {

class Document;
class Stage;

/// One trigger as a sentence of drop-downs. Its widgets are named like `trigger.0.event` and
/// `trigger.0.do.1.target`.
class TriggerRow : public QFrame {
    Q_OBJECT

public:
    enum class Lamp { Off, Lit, HasFired };

    TriggerRow(Stage& stage, int index, QWidget* parent = nullptr);

    /// Keeps its widgets, and so the focus, unless the sentence needs others.
    void refresh();
    /// If the last action has yet to be told what to say, what is typed next goes there.
    void awaitText();
    void setLamp(Lamp lamp);
    Lamp lamp() const { return m_lamp; }

signals:
    void pickingStarted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    using Change = std::function<void(const Pack&, Level&, Trigger&)>;
    /// A line is the condition's, or an action's by its index.
    static constexpr int condition = -1;

    const Trigger& trigger() const;
    void change(const QString& text, const Change& edit, const QString& mergeKey = {});
    void rebuild();
    void addCondition(QHBoxLayout& line);
    void addAction(QHBoxLayout& line, int action);
    void addTarget(QHBoxLayout& line, int which, const Operands& takes);
    void addSetting(QHBoxLayout& line, int action);
    void addText(QHBoxLayout& line, int action);
    void pickTarget(int which, const Operands& takes);

    QString nameOf(int which, const char* part) const;
    /// `choices` gives the texts, and the one to show.
    void addChoice(QHBoxLayout& line, const QString& name, const QString& title,
                   const std::function<std::pair<QStringList, int>()>& choices,
                   const std::function<void(const Pack&, Level&, Trigger&, int)>& choose);
    void addNumber(QHBoxLayout& line, const QString& name, const PropertyInfo& info,
                   const std::function<double()>& get,
                   const std::function<void(Trigger&, double)>& set);
    QToolButton* addButton(QHBoxLayout& line, const QString& name, const char* iconName,
                           const QString& help);

    Stage& m_stage;
    Document& m_document;
    int m_index;
    QWidget* m_lines = nullptr;
    std::vector<intptr_t> m_shape; ///< All that its widgets depend on.
    std::vector<std::function<void()>> m_refreshers;
    Lamp m_lamp = Lamp::Off;
    bool m_rebuilding = false;
};

/// Silences a widget and deletes it later, since it may be in the middle of its own signal.
void retire(QWidget& widget);

} // namespace carom
