#include "editor/panels/history/HistoryPanel.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>

using namespace carom;
using test::Editor;

namespace {

QDockWidget* dock(const QWidget& window, const QString& name)
{
    return window.findChild<QDockWidget*>("dock." + name);
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void docksAreRememberedAndReset()
    {
        Editor editor;
        const QSize size = dock(editor, "levels")->size();
        QCOMPARE(size.width(), 190);
        QVERIFY(
            editor.tabifiedDockWidgets(dock(editor, "problems")).contains(dock(editor, "history")));
        dock(editor, "levels")->close();
        dock(editor, "history")->setFloating(true);
        editor.addDockWidget(Qt::RightDockWidgetArea, dock(editor, "palette"));
        QVERIFY(editor.close());

        MainWindow next(GlSupport::None);
        next.show();
        QVERIFY(dock(next, "levels")->isHidden());
        QVERIFY(dock(next, "history")->isFloating());
        QCOMPARE(next.dockWidgetArea(dock(next, "palette")), Qt::RightDockWidgetArea);

        next.resize(editor.size());
        next.findChild<QAction*>("view.resetLayout")->trigger();
        QVERIFY(dock(next, "levels")->isVisible());
        QVERIFY(!dock(next, "history")->isFloating());
        QCOMPARE(next.dockWidgetArea(dock(next, "palette")), Qt::LeftDockWidgetArea);
        QTRY_COMPARE(dock(next, "levels")->width(), size.width());
        QVERIFY2(std::abs(dock(next, "levels")->height() - size.height()) < 20,
                 qPrintable(
                     QString("%1, not %2").arg(dock(next, "levels")->height()).arg(size.height())));
    }

    void theHistoryNamesStepsAndGoesToThem()
    {
        Editor editor;
        dock(editor, "history")->raise();
        const std::string empty = editor.bytes();
        editor.stroke({0, 0}, {3, 0});
        editor.stroke({0, 0}, {0, 0}, Qt::RightButton);
        const std::string drawn = editor.bytes();
        auto* history = editor.findChild<HistoryPanel*>();
        const auto row = [&](int number) { return history->model()->index(number, 0); };
        QVERIFY(row(1).data().toString().startsWith("Paint"));
        QVERIFY(row(2).data().toString().startsWith("Erase"));
        history->setCurrentIndex(row(0));
        QCOMPARE(editor.bytes(), empty);
        history->setCurrentIndex(row(2));
        QCOMPARE(editor.bytes(), drawn);
    }
};

CAROM_TEST(LayoutTest)
#include "LayoutTest.moc"
