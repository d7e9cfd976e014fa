#include "editor/document/ShippedPacks.h"
#include "editor/panels/playtest/Lab.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

#include <QAccessible>
#include <QDockWidget>
#include <QScrollArea>
#include <QTabBar>

using namespace carom;
using test::Editor;

namespace {

bool takesTab(const QWidget& widget)
{
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
}

/// What a screen reader would say.
QString spokenName(QWidget* widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString describe(QWidget* widget)
{
    QString text = spokenName(widget);
    for (const QWidget* holder = widget; !holder->isWindow(); holder = holder->parentWidget())
        text += QString(" < ") + holder->metaObject()->className() + ' ' + holder->objectName();
    return text;
}

/// The dock, tool bar or workspace that holds `widget`.
const QWidget* regionOf(const QWidget* widget)
{
    while (!widget->parentWidget()->isWindow())
        widget = widget->parentWidget();
    return widget;
}

/// Its place in the window, as if nothing were scrolled.
QRect placeOf(const QWidget* widget)
{
    QRect place(widget->mapTo(widget->window(), QPoint()), widget->size());
    for (const QWidget* holder = widget->parentWidget(); holder; holder = holder->parentWidget()) {
        if (const auto* area = qobject_cast<const QScrollArea*>(holder))
            place.translate(-area->widget()->pos());
    }
    return place;
}

bool readsAfter(const QRect& next, const QRect& before)
{
    return next.top() > before.center().y() ||
           (next.bottom() > before.top() && next.left() > before.center().x());
}

/// From the grid, until it has the focus again. Empty if it never does.
QWidgetList tabRound(Editor& editor, Qt::Key key)
{
    QApplication::processEvents();
    editor.grid().setFocus();
    QWidgetList visited;
    do {
        if (visited.contains(editor.focusWidget()))
            return {};
        visited << editor.focusWidget();
        QTest::keyClick(editor.focusWidget(), key);
    } while (!editor.grid().hasFocus());
    return visited;
}

/// Of buttons that exclude each other Tab stops at one, and the arrow keys reach the rest.
bool isOneOfAGroup(const QWidget* widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button && (button->group() || button->autoExclusive());
}

QStringList faultsOfTabOrder(Editor& editor)
{
    // Its results enable some buttons.
    if (!QTest::qWaitFor([&] { return !editor.findChild<Lab*>()->isBusy(); }, 60000))
        return {"The lab does not finish"};
    const QWidgetList round = tabRound(editor, Qt::Key_Tab);
    if (round.isEmpty() || tabRound(editor, Qt::Key_Backtab).isEmpty())
        return {"Tab does not return, but sticks at " + describe(editor.focusWidget())};

    QStringList faults;
    for (QWidget* widget : editor.findChildren<QWidget*>()) {
        if (takesTab(*widget) && widget->isVisible() && widget->isEnabled() &&
            editor.rect().intersects(regionOf(widget)->geometry()) && !isOneOfAGroup(widget) &&
            !round.contains(widget))
            faults << "Never reached: " + describe(widget);
    }
    QList<const QWidget*> entered;
    for (qsizetype index = 0; index < round.size(); ++index) {
        QWidget* before = round[index];
        QWidget* next = round[(index + 1) % round.size()];
        const QWidget* region = regionOf(next);
        if (!editor.rect().intersects(region->geometry()))
            faults << "Out of sight: " + describe(next);
        if (region == regionOf(before)) {
            if (!readsAfter(placeOf(next), placeOf(before)))
                faults << "Jumps back from " + spokenName(before) + " to " + describe(next);
        } else {
            if (entered.contains(region))
                faults << "Enters again: " + describe(next);
            entered << region;
        }
    }
    return faults;
}

void verifyNone(const QStringList& faults)
{
    // A failure's own message is cut short.
    for (const QString& fault : faults)
        qWarning().noquote() << fault;
    QVERIFY(faults.isEmpty());
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasAName()
    {
        const Editor editor;
        QStringList nameless;
        int controls = 0;
        for (QWidget* widget : editor.findChildren<QWidget*>()) {
            // A combo box's list belongs to a window of its own, and is spoken of as the box.
            if (widget->window() != &editor || !takesTab(*widget))
                continue;
            // Qt keeps spare ones for docks.
            if (const auto* tabs = qobject_cast<QTabBar*>(widget); tabs && tabs->isHidden())
                continue;
            ++controls;
            if (spokenName(widget).isEmpty())
                nameless << describe(widget);
        }
        QVERIFY(controls > 200);
        verifyNone(nameless);
    }

    void tabReadsEachPanelInOrderAndReturns_data()
    {
        QTest::addColumn<QString>("pack");
        QTest::newRow("Breakout") << "samples";
        QTest::newRow("Helix") << "towers";
    }

    void tabReadsEachPanelInOrderAndReturns()
    {
        QFETCH(const QString, pack);
        Editor editor;
        editor.document().reset(shippedPack(pack));
        QStringList faults = faultsOfTabOrder(editor);
        for (QDockWidget* dock : editor.findChildren<QDockWidget*>()) {
            if (dock->isVisible() && editor.rect().intersects(dock->geometry()))
                continue;
            dock->show();
            dock->raise();
            faults << faultsOfTabOrder(editor);
        }
        faults.removeDuplicates();
        verifyNone(faults);
    }
};

CAROM_TEST(AccessibilityTest)
#include "AccessibilityTest.moc"
