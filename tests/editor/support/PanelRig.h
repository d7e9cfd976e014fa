#pragma once

#include "editor/document/Document.h"
#include "editor/panels/properties/PropertiesPanel.h"

#include <QAction>
#include <QTest>
#include <QWindow>

#include <stdexcept>

namespace carom::test {

/// A panel in an active window of its own, with the main window's shortcut for undo. Input goes in
/// through the window, so that it takes the same way as a designer's.
template <typename Panel>
struct PanelRig {
    Document document;
    Panel panel{document};

    PanelRig()
    {
        QAction* undo = document.undoStack().createUndoAction(&panel);
        undo->setShortcut(QKeySequence::Undo);
        panel.addAction(undo);
        panel.resize(320, 780);
        panel.show();
        panel.activateWindow();
        if (!QTest::qWaitForWindowActive(&panel))
            throw std::runtime_error("the panel's window is not active");
    }

    template <typename Widget = QWidget>
    Widget& find(const QString& name) const
    {
        if (auto* widget = panel.template findChild<Widget*>(name))
            return *widget;
        throw std::runtime_error("no such widget: " + name.toStdString());
    }

    int undoSteps() { return document.undoStack().count(); }

    void press(const QWidget& widget, QPointF point)
    {
        QCoreApplication::processEvents();
        QTest::mousePress(panel.windowHandle(), Qt::LeftButton, {}, pointAt(widget, point));
    }
    void move(const QWidget& widget, QPointF point)
    {
        QTest::mouseMove(panel.windowHandle(), pointAt(widget, point));
    }
    void release() const
    {
        QTest::mouseRelease(panel.windowHandle(), Qt::LeftButton, {}, m_pointer);
    }
    void drag(const QWidget& widget, QPointF from, QPointF to)
    {
        press(widget, from);
        move(widget, (from + to) / 2);
        move(widget, to);
        release();
    }
    void click(const QString& name) const { QTest::mouseClick(&find(name), Qt::LeftButton); }
    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(panel.windowHandle(), code, modifiers);
    }

    /// Replaces a field's text, without pressing Enter.
    void type(const QString& name, const QString& text) const
    {
        QWidget& field = find(name);
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        for (const QChar letter : text)
            QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, letter, {});
    }
    void enter(const QString& name, const QString& text) const
    {
        type(name, text);
        key(Qt::Key_Return);
    }

private:
    QPoint pointAt(const QWidget& widget, QPointF point)
    {
        m_pointer = widget.mapTo(&panel, point.toPoint());
        return m_pointer;
    }

    QPoint m_pointer;
};

struct PropertiesRig : PanelRig<PropertiesPanel> {
    /// What the current level plays by.
    double value(const char* name) const
    {
        return document.pack().value(document.level(), setting(name));
    }
    double packValue(const char* name) const { return document.pack().packValue(setting(name)); }

    /// Changes a setting from outside the panel.
    void set(const char* name, double number)
    {
        document.edit("Set", [&](Pack& pack) { pack.setPackValue(setting(name), number); });
    }
    void paint(Cell cell)
    {
        document.edit("Paint", [&](Pack& pack) {
            pack.levels[0].layout = pack.levels[0].layout.painted({&cell, 1}, 1);
        });
    }
    void addLevel()
    {
        document.edit("Add", [](Pack& pack) { pack.levels.push_back({.layout = {3, 2}}); });
    }
};

} // namespace carom::test
