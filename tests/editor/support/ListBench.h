#pragma once

#include "editor/document/Document.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QTest>
#include <QTextDocumentFragment>

namespace carom::test {

/// A list panel in a shown window, beside a text field that can take the focus from it.
template <typename Panel>
struct ListBench {
    ListBench()
    {
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(panel);
        layout->addWidget(field);
        panel->setFixedSize(190, 260);
        window.show();
        window.activateWindow();
        list->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    QModelIndex row(int number) const { return list->model()->index(number, 0); }
    QPoint centreOf(int number) const { return list->visualRect(row(number)).center(); }

    void click(int number, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers, centreOf(number));
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QApplication::processEvents();
    }

    QAction* action(const QString& text) const
    {
        const QList<QAction*> all = list->actions();
        const auto found = std::ranges::find(all, text, &QAction::iconText);
        return found == all.end() ? nullptr : *found;
    }

    QStringList titles() const
    {
        QStringList all;
        for (int number = 0; number < list->model()->rowCount(); ++number)
            all << row(number).data().toString();
        return all;
    }

    QString toolTipAsShown(int number) const
    {
        return QTextDocumentFragment::fromHtml(row(number).data(Qt::ToolTipRole).toString())
            .toPlainText();
    }

    void paint(int level, std::initializer_list<Cell> cells, Tile tile)
    {
        document.edit("Paint", [&](Pack& pack) {
            pack.levels[level].layout = pack.levels[level].layout.painted(cells, tile);
        });
    }

    Document document;
    QWidget window;
    Panel* panel = new Panel(document);
    QListView* list = panel->template findChild<QListView*>();
    QLineEdit* field = new QLineEdit;
};

} // namespace carom::test
