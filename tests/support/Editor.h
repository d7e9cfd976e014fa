#pragma once

#include "core/edits/SettingEdits.h"
#include "core/formats/carom/PackText.h"
#include "core/game/breakout/Breakout.h"
#include "editor/grid/GridView.h"
#include "editor/play/PlayController.h"
#include "editor/window/MainWindow.h"
#include "editor/workspace/Workspace.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace carom::test {

/// The whole window, shown and active, with short ways to do what a designer does.
class Editor : public MainWindow {
public:
    explicit Editor(GlSupport gl = GlSupport::None) : MainWindow(withFreshSettings(gl))
    {
        resize(1280, 720); // The offscreen platform has a smaller screen.
        show();
        activateWindow();
        if (!QTest::qWaitForWindowActive(this, 30'000))
            qFatal("The window did not become active");
    }

    GridView& grid() const { return workspace().grid(); }
    std::string bytes() { return writeCarom(document().pack()); }
    const Breakout& game() const { return dynamic_cast<const Breakout&>(*play().game()); }

    void load(std::string_view json) { document().reset(parseCarom(json).value().pack); }
    void run(const char* action) const { findChild<QAction*>(action)->trigger(); }
    void set(const char* key, double value)
    {
        document().edit(key, [&](Pack& pack) {
            changeSetting(pack, document().levelIndex(), setting(key), value, Scope::Pack);
        });
    }

    QPoint pixelOf(Cell cell) const
    {
        const Lattice& lattice = workspace().stage().level().bricks().lattice();
        return grid().pixelOf(lattice.brickBox(cell).centre()).toPoint();
    }
    /// One jump of the mouse, as in a fast stroke.
    void stroke(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mousePress(&grid(), button, {}, pixelOf(from));
        QTest::mouseMove(&grid(), pixelOf(to));
        QTest::mouseRelease(&grid(), button, {}, pixelOf(to));
    }

    /// Between two points of the field.
    void drag(Vec2 from, Vec2 to, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mousePress(&grid(), button, {}, grid().pixelOf(from).toPoint());
        QTest::mouseMove(&grid(), grid().pixelOf(to).toPoint());
        QTest::mouseRelease(&grid(), button, {}, grid().pixelOf(to).toPoint());
    }

    /// Presses the button in the next message box that has it, and keeps its text in `lastMessage`.
    void answerNext(QMessageBox::StandardButton button)
    {
        onNext<QMessageBox>([this, button](QMessageBox* box) {
            if (!box->button(button))
                return false;
            lastMessage = box->text();
            box->button(button)->click();
            return true;
        });
    }
    void chooseNextFile(const QString& path)
    {
        onNext<QFileDialog>([path](QFileDialog* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
            return true;
        });
    }

    /// Calls `act` with each modal dialog of that class until it returns true.
    template <typename Dialog, typename Act>
    void onNext(Act act)
    {
        auto* watch = new QTimer(this);
        connect(watch, &QTimer::timeout, this, [watch, act] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (dialog && act(dialog))
                watch->stop();
        });
        watch->start(10);
    }

    QString lastMessage;

private:
    static GlSupport withFreshSettings(GlSupport gl)
    {
        QSettings().clear();
        // The lab would otherwise take the cores from the other tests.
        QSettings().setValue("playtest/games", 6);
        return gl;
    }
};

} // namespace carom::test
